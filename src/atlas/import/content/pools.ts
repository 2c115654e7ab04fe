import { groupBy } from '../../../runtime/lists.ts';
import type { Content, Spawn, SpawnPool } from '../../content.ts';
import type { Sources } from '../emulator.ts';
import { byId } from '../rows.ts';
import { GroupType, limitOf, type SpawnGroup } from './spawn-groups.ts';

/** Above every id of `pool_template`, which has 24 bits. */
const FIRST_GROUP_POOL = 0x100_0000;

type Member = SpawnPool['members'][number];

export async function readPools(
  { tables }: Sources,
  { creatureSpawns, gameObjectSpawns }: Pick<Content, 'creatureSpawns' | 'gameObjectSpawns'>,
  groups: SpawnGroup[],
): Promise<SpawnPool[]> {
  const limits = await tables.rows('pool_template', 'entry max_limit');
  const members = new Map(limits.map((row): [number, Member[]] => [row.entry, []]));
  const groupPools: SpawnPool[] = [];

  async function gather(table: keyof typeof GroupType, kind: Member['kind'], spawns: Spawn[]): Promise<void> {
    const present = byId(spawns);
    const ofEntry = groupBy(spawns, (spawn) => spawn.entry);
    for (const row of await tables.rows(`pool_${table}`, 'guid pool_entry chance')) {
      if (present.has(row.guid))
        members.get(row.pool_entry)?.push({ kind, id: row.guid, percent: row.chance });
    }
    for (const row of await tables.rows(`pool_${table}_template`, 'id pool_entry chance')) {
      for (const { id } of ofEntry.get(row.id) ?? [])
        members.get(row.pool_entry)?.push({ kind, id, percent: row.chance });
    }
    for (const group of groups.filter(({ Type }) => Type === GroupType[table])) {
      const own = group.members
        .filter((row) => present.has(row.Guid))
        .map((row) => ({ kind, id: row.Guid, percent: 0 }));
      const limit = limitOf(group);
      if (limit < own.length) groupPools.push({ id: FIRST_GROUP_POOL + group.Id, limit, members: own });
    }
  }
  await gather('creature', 'creature', creatureSpawns);
  await gather('gameobject', 'gameObject', gameObjectSpawns);

  // A pool is kept if some spawn lies below it. A set's loop also visits what is added during it.
  const mothers = groupBy(await tables.rows('pool_pool', 'pool_id mother_pool chance'), (row) => row.pool_id);
  const filled = new Set([...members].filter(([, own]) => own.length > 0).map(([id]) => id));
  for (const id of filled) {
    for (const row of mothers.get(id) ?? []) {
      members.get(row.mother_pool)?.push({ kind: 'pool', id, percent: row.chance });
      filled.add(row.mother_pool);
    }
  }
  const pools = limits.map((row) => ({
    id: row.entry,
    limit: row.max_limit,
    members: members.get(row.entry) ?? [],
  }));
  return [...pools.filter((pool) => filled.has(pool.id)), ...groupPools];
}
