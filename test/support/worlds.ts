import { loadWorld } from '../../harness/world/load-world.ts';
import { plotsOf } from '../../harness/world/plots.ts';
import { assembleWorld, generateLayouts } from '../../harness/world/world.ts';
import { HOME_GRID } from '../../harness/world/zone/cells.ts';
import { boxModel, type Pose, placementOf } from '../../harness/world/zone/shapes.ts';
import { Atlas, type AtlasSource } from '../../src/atlas/atlas.ts';
import type { Tile } from '../../src/atlas/geometry.ts';
import { WORLD_CACHE } from './world-cache.ts';

export { harbourLayout, uplandLayout, zoneLayout } from '../../harness/world/landmarks.ts';
export { boxModel, WORLD_CACHE };

export type WorldSource = AtlasSource<Tile[]>;

/** Start zones only: levels 1 to 10, with their towns. It has every level's creatures and goods all the same. */
export const testWorld = (worldSeed = 1, bots = 1) =>
  loadWorld({ worldSeed, bots, cacheFolder: WORLD_CACHE, startOnly: true });

/** With the zones up to level 60, as the commands make it. */
export const wholeWorld = (worldSeed = 1, bots = 1) =>
  loadWorld({ worldSeed, bots, cacheFolder: WORLD_CACHE });

/** A private copy of a one-zone world, with the cached bake. */
export async function worldSource(worldSeed = 1): Promise<WorldSource> {
  const atlas = await testWorld(worldSeed);
  const navmesh = atlas.navmesh(0, HOME_GRID, HOME_GRID) as Uint8Array;
  atlas.close();
  const plots = plotsOf(1, { startOnly: true });
  const source = assembleWorld(worldSeed, plots, generateLayouts(worldSeed, plots), [navmesh]);
  return structuredClone({ ...source, tiles: [...source.tiles] });
}

/** `await alteredWorld((world) => { world.content.creatureSpawns = []; })` */
export async function alteredWorld(alter: (world: WorldSource) => void, worldSeed = 1) {
  const world = await worldSource(worldSeed);
  alter(world);
  return Atlas.inMemory(world);
}

/** A wall across `pose.facing` that is solid but not in the navmesh. It goes as far down as up, for slopes. */
export function addWall(world: WorldSource, pose: Pose, { widthYards = 12, heightYards = 6 } = {}) {
  const model = world.models.push(boxModel(1, widthYards, 2 * heightYards)) - 1;
  world.tiles[0].ground?.placements.push(placementOf(model, { ...pose, z: pose.z - heightYards }));
}
