import type { RosterEntry } from '../../../actors/roster.ts';
import { BUILT_IN } from '../../../profiles/catalog.ts';
import type { Atlas } from '../../atlas/atlas.ts';
import { RaceId, teamOf } from '../../atlas/classes.ts';
import type { EmulatorName } from '../../atlas/content.ts';
import { gridOf } from '../../atlas/space.ts';
import { type Dungeon, dungeonsOf } from '../../decision/dungeon/directory.ts';
import { lineUp, openingsFor } from '../../decision/party/line-up.ts';
import { Fitness } from '../../decision/party/roles.ts';
import { counted } from '../../gateway/counting.ts';
import { PARTY_SIZE } from '../../protocol/constants/group.ts';
import { type Finding, note, ok, someOf, warn } from './finding.ts';

const HOURLY_LIMITS: Partial<Record<EmulatorName, string>> = {
  CMaNGOS: 'An account may enter five new instances an hour, whatever the settings',
  vMaNGOS: 'An account may enter only Instance.PerHourLimit new instances an hour, five unless it is changed',
};

/** The server extracted no mesh where a party arrives, or where a boss stands. */
function isUnmapped(atlas: Atlas, { map }: Dungeon): boolean {
  const { entrances = [], bosses = [] } = atlas.find('instances', map) ?? {};
  const places = [
    ...entrances.flatMap((id) => atlas.find('areaTriggers', id)?.teleport ?? []),
    ...atlas.table('creatureSpawns').filter((spawn) => spawn.map === map && bosses.includes(spawn.entry)),
  ];
  return places.some(({ x, y }) => !atlas.navmesh(map, gridOf(x), gridOf(y)));
}

function checkMeshes(atlas: Atlas): Finding {
  const dungeons = dungeonsOf(atlas);
  if (dungeons.length === 0)
    return warn('dungeons', 'the atlas has no dungeon with an entrance and a boss', 'run botsys import');
  const unmapped = dungeons.filter((dungeon) => isUnmapped(atlas, dungeon));
  if (unmapped.length === 0) return ok('dungeons', `${dungeons.length} in the atlas, each with its navmesh`);
  return warn(
    'dungeons',
    `the atlas lacks a navmesh in ${someOf(unmapped.map(({ name }) => name))}`,
    `generate the emulator's mmaps for map ${unmapped.map(({ map }) => map).join(', ')}, then run botsys import`,
  );
}

/** Lines up one team's bots, party by party, as if they were of one level and in one town. */
function leftOver(roster: RosterEntry[]): RosterEntry[] {
  let left = roster.map((entry) => {
    const profile =
      entry.profile ?? BUILT_IN.find((each) => each.class === entry.class && each.spec === entry.spec);
    return { entry, class: entry.class, role: profile?.role, level: 0, minutes: 0 };
  });
  for (;;) {
    const { taken, unfilled } = lineUp(left, {
      openings: openingsFor(PARTY_SIZE),
      level: 0,
      least: Fitness.able,
    });
    if (unfilled.length > 0) return left.map(({ entry }) => entry);
    left = left.filter((each) => !taken.includes(each));
  }
}

function checkLineUps(seekers: RosterEntry[]): Finding {
  const left = ['alliance', 'horde'].flatMap((team) =>
    leftOver(seekers.filter(({ race }) => teamOf(RaceId[race]) === team)),
  );
  const parties = (seekers.length - left.length) / PARTY_SIZE;
  const text = `${seekers.length} bots for dungeons fill ${counted(parties, 'party', 'parties')}`;
  if (left.length === 0) return ok('parties', text);
  return warn(
    'parties',
    `${text}, without ${someOf(left.map(({ name }) => name))}`,
    'have five of one team for each party, with one who can tank and one who can heal',
  );
}

/** What would keep the roster's parties out of dungeons. Nothing if no bot is to go on runs. */
export function checkDungeons(
  atlas: Atlas,
  roster: RosterEntry[],
  emulator: EmulatorName | undefined,
): Finding[] {
  const seekers = roster.filter(({ activity }) => activity.type === 'dungeon');
  const mayGo = roster.some(({ activity }) => activity.type === 'auto') && dungeonsOf(atlas).length > 0;
  if (seekers.length === 0 && !mayGo) return [];
  const unseen =
    'without its own meshes and lines of sight, which cannot be seen from here, the server lets creatures through walls';
  return [
    checkMeshes(atlas),
    ...(seekers.length > 0 ? [checkLineUps(seekers)] : []),
    note(
      'instances',
      [unseen, (emulator && HOURLY_LIMITS[emulator]) ?? []].flat().join('. '),
      "leave mmaps and vmaps on in mangosd.conf, for every dungeon's map",
    ),
  ];
}
