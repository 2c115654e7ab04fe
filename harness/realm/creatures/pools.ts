import type { Atlas } from '../../../src/atlas/atlas.ts';
import type { SpawnPool } from '../../../src/atlas/content.ts';
import { between, pick, type Random } from '../../../src/runtime/random.ts';
import { remembered } from '../../../src/runtime/remembered.ts';
import type { World } from '../world.ts';

type Member = SpawnPool['members'][number];

const hasNoChance = ({ percent }: Member): boolean => percent === 0;

/** Takes one out: by its chance if the roll falls on one that has any, or else one of those that have none. */
function draw(random: Random, members: Member[]): Member {
  let roll = between(random, 0, 100);
  const byChance = members.find(({ percent }) => {
    roll -= percent;
    return roll < 0;
  });
  const chosen = byChance ?? pick(random, members.filter(hasNoChance)) ?? members[0];
  members.splice(members.indexOf(chosen), 1);
  return chosen;
}

/** The spawns that their pools leave empty. The emulators draw again at each death; the realm does only for objects. */
export function vacantSpawns(pools: SpawnPool[], random: Random): Record<Member['kind'], Set<number>> {
  const vacant = { creature: new Set<number>(), gameObject: new Set<number>(), pool: new Set<number>() };
  for (const { members, limit } of pools) {
    const left = [...members];
    for (let drawn = 0; drawn < limit && left.length > 0; drawn++) draw(random, left);
    for (const { kind, id } of left) vacant[kind].add(id);
  }
  const byId = new Map(pools.map((pool) => [pool.id, pool]));
  // A set is walked to its end even as it grows, so this reaches pools within pools.
  for (const pool of vacant.pool)
    for (const { kind, id } of byId.get(pool)?.members ?? []) vacant[kind].add(id);
  return vacant;
}

/** By kind and id, the pool that each member is in. */
const poolsOfMembers = remembered((atlas: Atlas) => {
  const pools = {
    creature: new Map<number, SpawnPool>(),
    gameObject: new Map<number, SpawnPool>(),
    pool: new Map<number, SpawnPool>(),
  };
  for (const pool of atlas.table('spawnPools'))
    for (const { kind, id } of pool.members) pools[kind].set(id, pool);
  return pools;
});

/** Draws some of a pool's vacant members, and gives the object spawns that this fills. */
function fill(world: World, vacant: World['vacant'], { members }: SpawnPool, count: number): number[] {
  const { atlas, random } = world;
  const left = members.filter(({ kind, id }) => kind !== 'creature' && vacant[kind].has(id));
  const filled: number[] = [];
  for (let drawn = 0; drawn < count && left.length > 0; drawn++) {
    const { kind, id } = draw(random, left);
    vacant[kind].delete(id);
    const inner = kind === 'pool' && atlas.find('spawnPools', id);
    if (inner) filled.push(...fill(world, vacant, inner, inner.limit));
    else if (kind === 'gameObject') filled.push(id);
  }
  return filled;
}

/**
 * The object spawns that take the place of one that was used up; nothing if it is in no pool. A pool of one
 * within another is a spot where one of several things grows, and then the spot is drawn again too.
 */
export function drawAgain(world: World, vacant: World['vacant'], spawn: number): number[] | undefined {
  const pools = poolsOfMembers(world.atlas);
  const pool = pools.gameObject.get(spawn);
  if (!pool) return undefined;
  vacant.gameObject.add(spawn);
  const outer = pool.limit === 1 && pools.pool.get(pool.id);
  if (outer) vacant.pool.add(pool.id);
  return fill(world, vacant, outer || pool, 1);
}
