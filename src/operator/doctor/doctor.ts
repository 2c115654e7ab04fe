import type { RosterEntry } from '../../../actors/roster.ts';
import type { ProfileText } from '../../../profiles/profile.ts';
import { Atlas } from '../../atlas/atlas.ts';
import { emptyContent } from '../../atlas/content.ts';
import { gridOf } from '../../atlas/space.ts';
import { InputError } from '../../runtime/input-error.ts';
import type { ConsoleSettings } from '../console/server-console.ts';
import { knownAccounts, type RosterSettings, realmRoster } from '../realm-roster.ts';
import { runningBots } from '../running-bots.ts';
import type { Visits } from '../visits.ts';
import { checkConsole, checkSlots } from './check-console.ts';
import { checkDungeons } from './check-dungeons.ts';
import { checkProfiles } from './check-profiles.ts';
import { checkLogonServer, checkLogons, checkWorld } from './check-realm.ts';
import { type Finding, fail, note, ok, warn } from './finding.ts';

interface DoctorSettings extends RosterSettings {
  atlas?: string;
  console?: ConsoleSettings;
  playerLimit: number;
  freeSlots: number;
}

const blankAtlas = (): Atlas =>
  Atlas.inMemory({
    content: { ...emptyContent(), realm: { source: '', experienceToNext: [] } },
    models: [],
    tiles: [],
  });

function faultOf(error: unknown): string {
  if (error instanceof InputError) return error.message;
  throw error;
}

export function checkAtlas(path: string): { finding: Finding; atlas?: Atlas } {
  const remedy = 'run botsys import';
  try {
    const atlas = Atlas.open(path);
    const starts = atlas.table('origins').flatMap((origin) => origin.starts);
    const unmapped = starts.filter(({ map, x, y }) => !atlas.navmesh(map, gridOf(x), gridOf(y)));
    if (unmapped.length === 0)
      return { atlas, finding: ok('atlas', `${path}, from ${atlas.table('realm').source}`) };
    const verdict = unmapped.length === starts.length ? fail : warn;
    const text = `${path} has no navmesh where ${unmapped.length} of ${starts.length} kinds of character start`;
    return { atlas, finding: verdict('atlas', text, `generate the emulator's mmaps, then ${remedy}`) };
  } catch (error) {
    return { finding: fail('atlas', faultOf(error), remedy) };
  }
}

function checkRoster(settings: RosterSettings, atlas: Atlas): { finding: Finding; roster: RosterEntry[] } {
  try {
    const roster = realmRoster(settings, atlas);
    return { roster, finding: ok('accounts', `${roster.length} on the roster`) };
  } catch (error) {
    return { roster: [], finding: fail('accounts', faultOf(error)) };
  }
}

/** Checks an atlas that the embedded realm is to run. */
export function* examineAtlas(
  { finding, atlas }: { finding?: Finding; atlas?: Atlas },
  profiles: ProfileText[],
): Generator<Finding> {
  if (finding) yield finding;
  if (atlas) yield* checkProfiles(atlas, profiles);
  atlas?.close();
}

/** Checks all that `start` needs on the operator's realm, going on past a fault wherever it can. */
export async function* examine(
  settings: DoctorSettings,
  openVisits: (atlas: Atlas) => Promise<Visits>,
): AsyncGenerator<Finding> {
  const { finding, atlas } = checkAtlas(settings.atlas as string);
  yield finding;
  if (atlas) yield* checkProfiles(atlas, settings.profiles);
  const { findings, limits, emulator: running } = await checkConsole(settings.console);
  yield* findings;
  const imported = atlas?.table('realm').emulator;
  if (running && imported && running !== imported) {
    yield warn('atlas', `it was imported from ${imported}, and the realm is ${running}`, 'run botsys import');
  }
  yield checkSlots(settings.botsAskedFor ?? knownAccounts(settings).length, settings, limits);

  const { finding: accounts, roster = [] } = atlas ? checkRoster(settings, atlas) : {};
  yield accounts ?? warn('accounts', 'not tried without the atlas');
  if (atlas) yield* checkDungeons(atlas, roster, running ?? imported);
  if ((running ?? imported) === 'vMaNGOS') {
    const text = 'vMaNGOS reports bots in its log unless told not to, which cannot be seen from here';
    yield note('anticheat', text, 'set Anticheat.Botting.Enable = 0 in mangosd.conf');
  }
  const visits = await openVisits(atlas ?? blankAtlas());
  try {
    if (roster.length === 0) return yield await checkLogonServer(visits, `${settings.accountPrefix}1`);
    const { findings, admitted } = await checkLogons(visits, roster);
    yield* findings;
    if (!admitted) return;
    const inUse = runningBots(settings.data);
    if (inUse)
      yield warn('world', `not entered, since ${inUse}`, 'stop it to check Warden and the atlas too');
    else yield* await checkWorld(visits, admitted, running ?? imported);
  } catch (error) {
    // A tile is checked only when it is first read.
    yield fail('atlas', faultOf(error), 'run botsys import');
  } finally {
    visits.close();
    atlas?.close();
  }
}
