import { completeEntry, type RosterEntry, rosterCompleter } from '../../../actors/roster.ts';
import { withOwn } from '../../../profiles/catalog.ts';
import type { Atlas } from '../../atlas/atlas.ts';
import { RaceId, teamOf } from '../../atlas/classes.ts';
import { inSlices } from '../../gateway/console/slices.ts';
import { counted } from '../../gateway/counting.ts';
import type { Spawning, Traits } from '../../gateway/operations.ts';
import { ServerConsole } from '../../operator/console/server-console.ts';
import { createAccounts } from '../../operator/create-accounts.ts';
import { MadeAccounts } from '../../operator/made-accounts.ts';
import {
  accountsAskedFor,
  type ConfiguredAccount,
  knownAccounts,
  loginReader,
} from '../../operator/realm-roster.ts';
import { WrongPasswords } from '../../operator/wrong-passwords.ts';
import { InputError, messageOf } from '../../runtime/input-error.ts';
import type { Address } from '../../runtime/link.ts';
import { TcpNetwork } from '../../runtime/tcp-network.ts';
import { type RealmSettings, withVisits } from '../own-realm.ts';
import { type Settings, slotsForBots } from '../settings.ts';
import { keyOf, type Register } from './register.ts';
import type { Levy, Venue } from './venue.ts';

type Visiting = typeof withVisits;

/** What the config says of a character wins over what was stored, and so does what `botsys accounts` made. */
function withCharacters(settings: Settings, register: Register): Settings {
  const accounts = settings.accounts.map((listed) =>
    listed.name || listed.class || listed.race || listed.password === undefined
      ? listed
      : { ...listed, ...register.characterOf(listed.account) },
  );
  return { ...settings, accounts };
}

function rosterFor(settings: Settings, atlas: Atlas, register: Register): Promise<RosterEntry[]> {
  const { activity, profiles } = settings;
  const known = new Map(knownAccounts(settings).map((account) => [keyOf(account), account]));
  const spawned = new Map(register.spawned(profiles).map((traits) => [keyOf(traits), traits]));
  const playing = new Set([...accountsAskedFor(settings).map(keyOf), ...spawned.keys()]);
  const [loginOf, complete] = [loginReader(settings), rosterCompleter({ atlas, activity, profiles })];
  return inSlices(
    [...playing].flatMap((key) => known.get(key) ?? []),
    (account) => {
      const [login, traits] = [loginOf(account), spawned.get(keyOf(account))];
      const isSameClass = (login.class ?? '') === register.characterOf(login.account)?.class;
      const spec = login.spec ?? (isSameClass ? traits?.spec : undefined);
      return complete({ ...login, spec, activity: traits?.activity ?? login.activity });
    },
  );
}

function checkRoom({ count, fleet, settings }: Levy): void {
  const { connected, waiting } = fleet.loader.describe();
  const lacking = connected + waiting + count - slotsForBots(settings);
  if (lacking <= 0) return;
  const { playerLimit, freeSlots } = settings;
  throw new InputError(
    `playerLimit (${playerLimit}) less freeSlots (${freeSlots}) leaves room for ${Math.max(0, count - lacking)} more; raise PlayerLimit in mangosd.conf and playerLimit in the config to ${playerLimit + lacking}, then reload`,
  );
}

/** Of the accounts that are ready and are not in the fleet, those whose character is of the kind that is wanted. */
async function spareEntries({ traits, settings, fleet }: Levy, atlas: Atlas): Promise<RosterEntry[]> {
  const { activity, profiles } = settings;
  const [made, loginOf] = [new MadeAccounts(settings.data), loginReader(settings)];
  const playing = new Set(fleet.roster.map(keyOf));
  const specs = withOwn(profiles).filter(({ spec }) => (traits.spec ?? spec) === spec);
  const complete = rosterCompleter({ atlas, activity, profiles });
  const found = await inSlices(knownAccounts(settings), (account) => {
    if (playing.has(keyOf(account)) || !(account.password ?? made.find(account.account)?.ready)) return [];
    const login = { ...loginOf(account), ...(traits.activity && { activity: traits.activity }) };
    const { name, race, class: className } = completeEntry(login, { atlas, activity, profiles });
    const is: Traits = {
      race,
      class: className,
      side: teamOf(RaceId[race]),
      spec: login.spec ?? traits.spec,
    };
    const fits =
      (['class', 'spec', 'race', 'side'] as const).every((key) => (traits[key] ?? is[key]) === is[key]) &&
      specs.some((text) => text.class === className) &&
      !fleet.bots.has(name.toLowerCase());
    return fits ? complete({ ...login, race, class: className, spec: is.spec }) : [];
  });
  return found.flat();
}

async function makeAccounts(levy: Levy, count: number, atlas: Atlas, visiting: Visiting): Promise<void> {
  const { settings, traits, onAccountMade: onProgress } = levy;
  const known = new Set(knownAccounts(settings).map(keyOf));
  const isParticular = Boolean(traits.class ?? traits.spec ?? traits.race ?? traits.side);
  if (!settings.console) {
    const remedy = isParticular
      ? `list ${count} of that kind under accounts, run botsys accounts --bots ${known.size + count} and reload`
      : `run botsys accounts --bots ${known.size + count}, and spawn again`;
    throw new InputError(
      `that needs ${counted(count, 'more account')}, and the config has no console to make any; ${remedy}`,
    );
  }
  const made = new MadeAccounts(settings.data);
  const playing = new Set(levy.fleet.roster.map(keyOf));
  const only = (account: ConfiguredAccount): ConfiguredAccount | undefined => {
    if (!known.has(keyOf(account))) return { ...account, ...traits };
    const isUnfinished = !playing.has(keyOf(account)) && made.find(account.account)?.ready === false;
    return isUnfinished && !isParticular && account.password === undefined ? account : undefined;
  };
  let serverConsole: ServerConsole | undefined;
  try {
    serverConsole = await ServerConsole.open(settings.console);
    await serverConsole.checkAccountRights();
    await visiting(settings as RealmSettings, atlas, (visits) =>
      createAccounts({ settings, bots: count, visits, serverConsole, only, onProgress }),
    );
  } catch (error) {
    throw new InputError(`no bot was spawned, though any account that was made is kept: ${messageOf(error)}`);
  } finally {
    serverConsole?.close();
  }
}

async function recruit(levy: Levy, atlas: Atlas, visiting: Visiting): Promise<Spawning> {
  const { count, traits, settings } = levy;
  if (traits.level !== undefined)
    throw new InputError(
      `level works only on the embedded realm; on yours, stop botsys and run botsys provision --level ${traits.level}`,
    );
  checkRoom(levy);
  // It refuses traits that no character can have.
  completeEntry({ account: settings.accountPrefix, password: '', ...traits }, { ...settings, atlas });
  let entries = await spareEntries(levy, atlas);
  const accountsMade = Math.max(0, count - entries.length);
  if (accountsMade > 0) {
    await makeAccounts(levy, accountsMade, atlas, visiting);
    entries = await spareEntries(levy, atlas);
  }
  return { entries: entries.slice(0, count), accountsMade, remarks: [] };
}

/** The operator's own emulator, where a bot needs an account. */
export function operatorsVenue(
  started: Settings,
  realm: Address,
  atlas: Atlas,
  register: Register,
  visiting: Visiting = withVisits,
): Venue {
  const wrong = new WrongPasswords(started.data, realm);
  return {
    options: {
      network: new TcpNetwork(),
      realm,
      realmName: started.realmName,
      refusalOf: (entry) =>
        wrong.has(entry) ? `the realm has refused this password before; ${wrong.advice}` : undefined,
      onRefused: (entry, { blame }) => blame === 'password' && wrong.add(entry),
    },
    rosterFor: async (settings) => rosterFor(withCharacters(settings, register), atlas, register),
    recruit: (levy) =>
      recruit({ ...levy, settings: withCharacters(levy.settings, register) }, atlas, visiting),
  };
}
