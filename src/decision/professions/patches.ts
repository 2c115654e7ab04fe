import type { Atlas } from '../../atlas/atlas.ts';
import type { GameObject, Spawn } from '../../atlas/content.ts';
import { GridIndex } from '../../atlas/grid-index.ts';
import { atlasIndex } from '../../atlas/indexes.ts';
import { focusOf, resourceNodes } from '../../atlas/professions.ts';
import type { Place } from '../../atlas/space.ts';
import { placeOf } from '../../travel/passages.ts';

const PATCH_YARDS = 300;

/** The spawns of one kind of creature or node that lie together. Its place is that of one of them. */
export interface Patch extends Place {
  spawns: number;
}

const isOutdoors = (atlas: Atlas, { map }: Spawn): boolean => atlas.find('maps', map)?.kind === 'continent';

export const entriesOf = ({ entry, otherEntries = [] }: Spawn): number[] => [entry, ...otherEntries];

function patchesAmong(spawns: Spawn[]): Map<number, Patch[]> {
  const byEntry = new Map<number, Map<string, Patch>>();
  for (const spawn of spawns) {
    const key = `${spawn.map} ${Math.floor(spawn.x / PATCH_YARDS)} ${Math.floor(spawn.y / PATCH_YARDS)}`;
    for (const entry of entriesOf(spawn)) {
      const patches = byEntry.get(entry) ?? new Map<string, Patch>();
      const patch = patches.get(key) ?? { spawns: 0, ...placeOf(spawn) };
      patch.spawns++;
      byEntry.set(entry, patches.set(key, patch));
    }
  }
  return new Map([...byEntry].map(([entry, patches]) => [entry, [...patches.values()]]));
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
export const workplacesOf = atlasIndex((atlas) => {
  const byFocus = new Map<number, (Place & { yards: number })[]>();
  for (const spawn of atlas.table('gameObjectSpawns')) {
    const object = atlas.find('gameObjects', spawn.entry);
    const found = object && focusOf(object);
    if (!found || !isOutdoors(atlas, spawn)) continue;
    if (!byFocus.has(found.focus)) byFocus.set(found.focus, []);
    byFocus.get(found.focus)?.push({ yards: found.yards, ...placeOf(spawn) });
  }
  return byFocus;
});
