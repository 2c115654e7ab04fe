import { randomBytes } from 'node:crypto';
import { join, resolve } from 'node:path';
import { summariseAudit } from '../../actors/drain.ts';
import { Fleet } from '../../actors/fleet.ts';
import type { FleetOptions } from '../../actors/fleet-options.ts';
import type { Notice } from '../../actors/notice.ts';
import { completeRoster, generateRoster, type RosterEntry } from '../../actors/roster.ts';
import type { Realm } from '../../harness/realm/realm.ts';
import { type Geometry, loadGeometry } from '../../wasm/geometry.ts';
import type { Atlas } from '../atlas/atlas.ts';
import { realmRoster } from '../operator/realm-roster.ts';
import { summoner } from '../operator/summoner.ts';
import { WrongPasswords } from '../operator/wrong-passwords.ts';
import { labelOf, Recorder } from '../recording/recorder.ts';
import { type Address, formatAddress } from '../runtime/link.ts';
import { MemoryNetwork } from '../runtime/memory-network.ts';
import { TcpNetwork } from '../runtime/tcp-network.ts';
import type { Shelf } from '../store/shelf.ts';
import type { Store } from '../store/store.ts';
import { LOGON_PORT, LOOPBACK } from './flags.ts';
import { mixOn } from './mix.ts';
import { RunHistory } from './run-history.ts';
import { type Settings, slotsForBots } from './settings.ts';
import { DEFAULT_SEED, openWorld } from './world.ts';

/** A fleet with all that it stands on: the embedded realm if it plays there, its recorder and its history. */
export interface Run {
  fleet: Fleet;
  realm: Realm | undefined;
  recorder: Recorder;
  history: RunHistory;
}

type Character = Pick<RosterEntry, 'name' | 'race' | 'class'>;
type Shelves = <Value>(name: string) => Shelf<Value>;
type Venue = Pick<FleetOptions, 'network' | 'realm' | 'roster'> & Partial<FleetOptions>;

/** Generated worlds share their characters, since any of them suits any other. */
function realmKeyOf({ realm, realmName = '', atlas }: Settings): string {
  if (realm) return `${formatAddress(realm)}/${realmName}`.toLowerCase();
  return atlas === undefined ? 'embedded' : `embedded/${resolve(atlas)}`;
}

function operatorsRealm(settings: Settings, realm: Address, atlas: Atlas, known: Shelf<Character>): Venue {
  // What the config says of a character wins over what was stored, and so does what `botsys accounts` made.
  const accounts = settings.accounts.map((listed) =>
    listed.name || listed.class || listed.race || listed.password === undefined
      ? listed
      : { ...listed, ...known.get(listed.account.toUpperCase()) },
  );
  const wrong = new WrongPasswords(settings.data, realm);
  return {
    network: new TcpNetwork(),
    realm,
    realmName: settings.realmName,
    roster: realmRoster({ ...settings, accounts }, atlas),
    slots: slotsForBots(settings),
    loginsPerSecond: settings.loginsPerSecond,
    refusalOf: (entry) =>
      wrong.has(entry) ? `the realm has refused this password before; ${wrong.advice}` : undefined,
    onRefused: (entry, { blame }) => blame === 'password' && wrong.add(entry),
  };
}

/** The stored characters first, so that another `--seed` names only the bots that are new. */
function embeddedRoster(
  { bots, seed, activity, profiles }: Settings,
  atlas: Atlas,
  known: Shelf<Character>,
): RosterEntry[] {
  const taken = new Set(Array.from(known.values(), ({ name }) => name));
  const listed = generateRoster({ bots, seed, atlas, activity }).map((entry) => ({
    ...entry,
    spec: undefined,
    ...(known.get(entry.account) ?? { name: taken.has(entry.name) ? undefined : entry.name }),
  }));
  return completeRoster(listed, { atlas, activity, profiles });
}

async function startRealm(
  { seed }: Settings,
  atlas: Atlas,
  geometry: Geometry,
  network: MemoryNetwork,
  shelves: Shelves,
): Promise<Realm> {
  const [{ Realm }, { charactersOn }] = await Promise.all([
    import('../../harness/realm/realm.ts'),
    import('../../harness/realm/saving/shelved-characters.ts'),
  ]);
  const address = { host: LOOPBACK, port: LOGON_PORT };
  return Realm.start({
    atlas,
    geometry,
    network,
    address,
    seed,
    secrets: randomBytes,
    characters: charactersOn(shelves('characters')),
  });
}

export async function createRun(
  settings: Settings,
  store: Store,
  onNotice: (notice: Notice) => void,
): Promise<Run> {
  const shelves: Shelves = (name) => store.shelf(realmKeyOf(settings), name);
  const atlas = await openWorld(settings, settings.bots);
  const mix = mixOn(atlas, settings.auto);
  const geometry = await loadGeometry(atlas);
  const known = shelves<Character>('roster');
  let realm: Realm | undefined;
  let venue: Venue;
  if (settings.realm) venue = operatorsRealm(settings, settings.realm, atlas, known);
  else {
    const network = new MemoryNetwork();
    realm = await startRealm(settings, atlas, geometry, network, shelves);
    venue = { network, realm: realm.address, roster: embeddedRoster(settings, atlas, known) };
  }
  for (const { account, name, race, class: className } of venue.roster)
    known.set(account.toUpperCase(), { name, race, class: className });

  const recorder = new Recorder({
    atlas: labelOf(atlas, { ...settings, worldSeed: settings.worldSeed ?? DEFAULT_SEED }),
    file: settings.record,
    flightFolder: settings.flightRecorder ? join(settings.data, 'flights') : undefined,
    onNotice,
  });
  const history = new RunHistory(shelves('runs'));
  const fleet: Fleet = await Fleet.create({
    ...venue,
    atlas,
    geometry,
    mix,
    market: settings.market,
    masters: settings.masters,
    onTeleport:
      settings.realm && settings.console && settings.summonTeleports
        ? summoner({
            console: settings.console,
            mindOf: (bot) => fleet.bots.get(bot.toLowerCase())?.mind,
            onNotice,
          })
        : undefined,
    groupsWith: settings.groupsWith,
    localMinutes: () => Date.now() / 60_000 - new Date().getTimezoneOffset(),
    seed: settings.seed,
    secretsFor: () => randomBytes,
    shelves: { duties: shelves('duties'), loader: shelves('loader'), notes: shelves('dungeons') },
    tapsFor: (entry) => recorder.tapsFor(entry),
    onNotice: (notice) => {
      onNotice(notice);
      recorder.heed(notice);
    },
    onAudit: (audit) => {
      history.add(audit);
      onNotice({ bot: '', level: audit.left > 0 ? 'warn' : 'info', text: summariseAudit(audit) });
    },
  });
  return { fleet, realm, recorder, history };
}
