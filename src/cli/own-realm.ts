import type { Atlas } from '../atlas/atlas.ts';
import { explain } from '../operator/remedies.ts';
import { Refusal } from '../operator/visit.ts';
import { Visits } from '../operator/visits.ts';
import { WrongPasswords } from '../operator/wrong-passwords.ts';
import { InputError } from '../runtime/input-error.ts';
import type { Address } from '../runtime/link.ts';
import { TcpNetwork } from '../runtime/tcp-network.ts';
import { readSetUp } from './set-up.ts';
import { type Settings, type StartFlags, settle } from './settings.ts';

export type RealmSettings = Settings & { realm: Address; atlas: string };

/** For a command that has no meaning on the embedded realm. Scripts are run, since a bot's spec may be theirs. */
export async function realmSettings({
  config,
  bots,
  data,
  realm,
  atlas,
}: StartFlags): Promise<RealmSettings> {
  const given = Object.entries({ config, bots, data, realm, atlas }).filter(
    ([, value]) => value !== undefined,
  );
  const { file, scripts } = await readSetUp({ config });
  const settings = settle(Object.fromEntries(given), file, scripts);
  if (settings.realm) return settings as RealmSettings;
  throw new InputError('this is for your own realm; run botsys init, or set realm and atlas in the config');
}

export const openVisits = ({ realm, realmName, data }: RealmSettings, atlas: Atlas): Promise<Visits> =>
  Visits.open({
    atlas,
    realm,
    realmName,
    network: new TcpNetwork(),
    wrongPasswords: new WrongPasswords(data, realm),
  });

/** A refusal that ends the work comes out with its remedy. */
export async function withVisits<T>(
  settings: RealmSettings,
  atlas: Atlas,
  work: (visits: Visits) => Promise<T>,
): Promise<T> {
  const visits = await openVisits(settings, atlas);
  try {
    return await work(visits);
  } catch (error) {
    throw error instanceof Refusal ? new Error(explain(error, visits.access)) : error;
  } finally {
    visits.close();
  }
}
