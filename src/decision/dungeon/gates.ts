import type { Atlas } from '../../atlas/atlas.ts';
import type { CreatureSpawn, GameObjectSpawn, LootTable } from '../../atlas/content.ts';
import { type Door, doorsOn } from '../../atlas/doors.ts';
import { GameObjectFlag } from '../../protocol/constants/game-objects.ts';

/** Something that opens a door, or yields its `key`. */
export type Opener =
  { by: 'kill'; creature: number; key?: number } | { by: 'use'; object: GameObjectSpawn; key?: number };

/** A door, with all that the atlas knows of how to get through it. */
export interface Gate {
  door: Door;
  /** It can be worked by hand, with a key or a skill if it has a lock. */
  isHandled: boolean;
  openers: Opener[];
  /** What opens it does so only for a while, and may not work twice. */
  isTimed: boolean;
}

/** Nobody farms a door's key. */
const SURE_PERCENT = 50;
/** A door that is open for longer outlasts a run. */
const BRIEF_SECONDS = 1800;

function yields(atlas: Atlas, table: LootTable | undefined, item: number, depth = 0): boolean {
  return (table?.drops ?? []).some(
    ({ id, reference, percent }) =>
      (percent === 0 || percent >= SURE_PERCENT) &&
      (reference
        ? depth < 2 && yields(atlas, atlas.find('referenceLoot', id), item, depth + 1)
        : id === item),
  );
}

export function gatesOf(atlas: Atlas, map: number, creatures: CreatureSpawn[]): Gate[] {
  const objects = atlas.table('gameObjectSpawns').filter((spawn) => spawn.map === map);
  const entries = [...new Set(creatures.map(({ entry }) => entry))];
  const sourcesOf = (key: number): Opener[] => [
    ...entries
      .filter((id) => yields(atlas, atlas.find('creatureLoot', atlas.find('creatures', id)?.loot ?? 0), key))
      .map((creature): Opener => ({ by: 'kill', creature, key })),
    ...objects
      .filter(({ entry }) =>
        yields(atlas, atlas.find('gameObjectLoot', atlas.find('gameObjects', entry)?.loot ?? 0), key),
      )
      .map((object): Opener => ({ by: 'use', object, key })),
  ];
  return doorsOn(atlas, map).map((door) => {
    const { spawn, template } = door;
    const fromAfar = (spawn.openers ?? []).flatMap(({ by, id }): Opener | [] => {
      const object = by === 'use' && objects.find((each) => each.id === id);
      return object ? { by: 'use', object } : by === 'death' ? { by: 'kill', creature: id } : [];
    });
    const { flags = 0, lock = 0 } = template;
    const isUsable = (flags & GameObjectFlag.notUsable) === 0;
    const ways = (isUsable && atlas.find('locks', lock)?.ways) || [];
    // A lock with no way to open it is how the game's own doors say that something else does.
    const isHandled = isUsable && (ways.length > 0 || (flags & GameObjectFlag.locked) === 0);
    const isTimed = (spawn.openers ?? []).some(({ openSeconds }) => openSeconds < BRIEF_SECONDS);
    const byKey = ways.flatMap((way) => ('key' in way ? sourcesOf(way.key) : []));
    return { door, isHandled, isTimed, openers: [...fromAfar, ...byKey] };
  });
}
