import type { Content } from '../../../../src/atlas/content.ts';

/** Above the spawns and pools of any generated world, and within the 24 bits that a spawn's id has. */
const FIRST_ID = 10_000_000;

type Spawned = Pick<Content, 'creatureSpawns' | 'gameObjectSpawns' | 'creatureLinks' | 'spawnPools'>;

function numbering(rows: { id: number }[]): (id: number) => number {
  const places = new Map(rows.map(({ id }, place) => [id, FIRST_ID + place]));
  return (id) => places.get(id) ?? 0;
}

/** The same under ids that the world around them does not use. */
export function renumbered({
  creatureSpawns,
  gameObjectSpawns,
  creatureLinks,
  spawnPools,
}: Spawned): Spawned {
  const idOf = {
    creature: numbering(creatureSpawns),
    gameObject: numbering(gameObjectSpawns),
    pool: numbering(spawnPools),
  };
  return {
    creatureSpawns: creatureSpawns.map((spawn) => ({ ...spawn, id: idOf.creature(spawn.id) })),
    gameObjectSpawns: gameObjectSpawns.map(({ id, openers, ...spawn }) => ({
      id: idOf.gameObject(id),
      ...(openers && {
        openers: openers.map((each) =>
          each.by === 'use' ? { ...each, id: idOf.gameObject(each.id) } : each,
        ),
      }),
      ...spawn,
    })),
    creatureLinks: creatureLinks.map((link) => ({
      ...link,
      spawn: idOf.creature(link.spawn),
      leader: idOf.creature(link.leader),
    })),
    spawnPools: spawnPools.map(({ id, limit, members }) => ({
      id: idOf.pool(id),
      limit,
      members: members.map((member) => ({ ...member, id: idOf[member.kind](member.id) })),
    })),
  };
}
