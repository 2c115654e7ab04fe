import type { SpawnPool } from '../../../src/atlas/content.ts';
import { between, integerBetween, type Random } from '../../../src/runtime/random.ts';

type Member = SpawnPool['members'][number];

/** Takes one out: by its chance if the roll falls on one that has any, or else one of those that have none. */
function draw(random: Random, members: Member[]): void {
  let roll = between(random, 0, 100);
  const chosen = members.findIndex(({ percent }) => {
    roll -= percent;
    return roll < 0;
  });
  const equals = members.flatMap(({ percent }, index) => (percent === 0 ? index : []));
  members.splice(chosen >= 0 ? chosen : (equals[integerBetween(random, 0, equals.length - 1)] ?? 0), 1);
}

/** The spawns that their pools leave empty. The emulators draw again at each death; the realm draws once. */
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
