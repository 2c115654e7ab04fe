import { groupBy } from '../../../runtime/lists.ts';
import type { CreatureLink, CreatureSpawn } from '../../content.ts';
import { flatDistance } from '../../space.ts';
import type { Sources } from '../emulator.ts';
import { byId } from '../rows.ts';
import { GroupType, type SpawnGroup } from './spawn-groups.ts';

const LinkFlag = { helps: 0x1, calls: 0x2, revives: 0x4, follows: 0x200 } as const;
const GroupFlag = { fightTogether: 0x1, respawnTogether: 0x2 } as const;

/** Ties between spawns, between all spawns of two creatures on a map, and within spawn groups. */
export async function readLinks(
  { tables, leaveOut }: Sources,
  spawns: CreatureSpawn[],
  groups: SpawnGroup[],
): Promise<CreatureLink[]> {
  const present = byId(spawns);
  const links = new Map<string, CreatureLink>();
  function tie(spawn: number, leader: number | undefined, flags: number): void {
    if (spawn === leader || !present.has(spawn)) return;
    if (!leader || !present.has(leader)) {
      leaveOut('links to a leader that is not spawned');
      return;
    }
    const before = links.get(`${spawn}/${leader}`);
    const has = (name: keyof typeof LinkFlag): boolean => before?.[name] || (flags & LinkFlag[name]) !== 0;
    const ties = {
      helps: has('helps'),
      calls: has('calls'),
      follows: has('follows'),
      revives: has('revives'),
    };
    if (Object.values(ties).includes(true)) links.set(`${spawn}/${leader}`, { spawn, leader, ...ties });
  }

  for (const row of await tables.rows('creature_linking', 'guid master_guid flag'))
    tie(row.guid, row.master_guid, row.flag);

  const ofEntry = groupBy(spawns, (spawn) => spawn.entry);
  for (const row of await tables.rows(
    'creature_linking_template',
    'entry map master_entry flag search_range',
  )) {
    const onMap = (entry: number): CreatureSpawn[] =>
      ofEntry.get(entry)?.filter(({ map }) => map === row.map) ?? [];
    const leaders = onMap(row.master_entry);
    for (const spawn of onMap(row.entry)) {
      const leader = leaders.find(
        (leader) => !row.search_range || flatDistance(spawn, leader) < row.search_range,
      );
      // With a range, the row is meant only for the spawns that stand near a leader.
      if (leader || !row.search_range) tie(spawn.id, leader?.id, row.flag);
    }
  }

  for (const { Flags, formation, members } of groups.filter(({ Type }) => Type === GroupType.creature)) {
    const [leader, ...others] = members.filter((row) => present.has(row.Guid));
    const shared =
      (Flags & GroupFlag.fightTogether ? LinkFlag.helps | LinkFlag.calls : 0) |
      (Flags & GroupFlag.respawnTogether ? LinkFlag.revives : 0);
    for (const row of others)
      tie(row.Guid, leader.Guid, shared | (formation && row.SlotId >= 0 ? LinkFlag.follows : 0));
  }
  return [...links.values()];
}

/** A follower is met wherever its leader walks, so it is given that patrol. */
export function withLeadersPatrols(spawns: CreatureSpawn[], links: CreatureLink[]): CreatureSpawn[] {
  const present = byId(spawns);
  const leaderOf = new Map(
    links.filter((link) => link.follows).map((link) => [link.spawn, present.get(link.leader)]),
  );
  return spawns.map((spawn) => {
    const patrol = leaderOf.get(spawn.id)?.patrol;
    return patrol?.length ? { ...spawn, wanderYards: 0, patrol } : spawn;
  });
}
