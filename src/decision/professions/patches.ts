import type { Atlas } from '../../atlas/atlas.ts';
import { entriesOf, type GameObject, type Spawn } from '../../atlas/content.ts';
import { GridIndex } from '../../atlas/grid-index.ts';
import { atlasIndex } from '../../atlas/indexes.ts';
import { focusOf, resourceNodes } from '../../atlas/professions.ts';
import type { Place } from '../../atlas/space.ts';
import { groupBy, listsOf } from '../../runtime/lists.ts';
import { placeOf } from '../../travel/passages.ts';
import { byEntry } from '../quests/whereabouts.ts';

const PATCH_YARDS = 300;

/** The spawns of one kind of creature or node that lie together. Its place is that of one of them. */
export interface Patch extends Place {
  spawns: number;
}

const isOutdoors = (atlas: Atlas, { map }: Spawn): boolean => atlas.find('maps', map)?.kind === 'continent';

const patchKeyOf = ({ map, x, y }: Spawn): string =>
  `${map} ${Math.floor(x / PATCH_YARDS)} ${Math.floor(y / PATCH_YARDS)}`;

function patchesAmong(spawns: Spawn[]): Map<number, Patch[]> {
  return listsOf((add) => {
    for (const [entry, own] of byEntry(spawns))
      for (const [{ map, x, y, z }, ...others] of groupBy(own, patchKeyOf).values())
        add(entry, { map, x, y, z, spawns: 1 + others.length });
  });
}

export const creaturePatchesOf = atlasIndex((atlas) =>
  patchesAmong(atlas.table('creatureSpawns').filter((spawn) => isOutdoors(atlas, spawn))),
);

/** By `GameObject`, the herbs and veins, without those that hold something only for a quest. */
export const nodesOf = atlasIndex((atlas) => {
  const bears = ({ loot = 0 }: GameObject): boolean =>
    atlas.find('gameObjectLoot', loot)?.drops.some(({ questOnly }) => !questOnly) ?? false;
  return new Map([...resourceNodes(atlas)].filter(([, { object }]) => bears(object)));
});

/** Where they grow. */
export const nodeSpawnsOf = atlasIndex((atlas) => {
  const spawns = atlas
    .table('gameObjectSpawns')
    .filter((spawn) => entriesOf(spawn).some((id) => nodesOf(atlas).has(id)) && isOutdoors(atlas, spawn));
  return { grid: new GridIndex(spawns), patches: patchesAmong(spawns) };
});

/** By kind of focus: the forges, the anvils, the fires. */
export const workplacesOf = atlasIndex((atlas) =>
  listsOf<number, Place & { yards: number }>((add) => {
    for (const spawn of atlas.table('gameObjectSpawns')) {
      const object = atlas.find('gameObjects', spawn.entry);
      const found = object && focusOf(object);
      if (found && isOutdoors(atlas, spawn)) add(found.focus, { yards: found.yards, ...placeOf(spawn) });
    }
  }),
);
