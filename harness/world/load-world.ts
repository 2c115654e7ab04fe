import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { Atlas, type AtlasSource, writeAtlas } from '../../src/atlas/atlas.ts';
import { openSections, type Section, writeSections } from '../../src/atlas/atlas-file.ts';
import { BAKE_SOURCE, bake } from './bake.ts';
import { cached } from './cache.ts';
import type { Dungeon } from './dungeon/dungeon.ts';
import { DUNGEONS, generateDungeon } from './dungeon/generated.ts';
import { bakeCavern, GROUND_SOURCE } from './dungeon/ground.ts';
import { fingerprintOf } from './fingerprint.ts';
import { plotsOf, zoneCountFor } from './plots.ts';
import { assembleWorld, generateLayouts } from './world.ts';
import type { Scene } from './zone/zone.ts';

export interface WorldOptions {
  worldSeed: number;
  /** Decides the number of zones. */
  bots: number;
  /** Leaves only the start zones, which both teams then share. That spares a small world three bakes. */
  startOnly?: boolean;
  /** Where bakes and atlases are kept. */
  cacheFolder: string;
  onProgress?: (message: string) => void;
}

/** Named after the ground and the bake's source alone, so that a change of content bakes nothing. */
function bakeNameOf(source: string, ground: (NodeJS.ArrayBufferView | string)[]): string {
  const hash = createHash('sha256').update(fingerprintOf(source));
  for (const part of ground) hash.update(part);
  return `ground-${hash.digest('hex').slice(0, 16)}.navmesh`;
}

const groundOf = ({ terrain, models, placements }: Scene): (NodeJS.ArrayBufferView | string)[] => [
  terrain.heights,
  terrain.holes,
  ...models.flatMap(Object.values),
  JSON.stringify(placements),
];

async function cachedBake<Baked>(folder: string, name: string, make: () => Promise<Baked>): Promise<Baked> {
  async function* baked(): AsyncIterable<Section> {
    yield ['navmesh', await make()];
  }
  const file = openSections(await cached(folder, name, (own) => writeSections(own, baked())));
  const result = file.read('navmesh') as Baked;
  file.close();
  return result;
}

function generatedDungeons({ worldSeed, startOnly, cacheFolder }: WorldOptions): Promise<Dungeon[]> {
  return Promise.all(
    (startOnly ? [] : DUNGEONS).map((kind) =>
      generateDungeon(worldSeed, kind, (cavern, map) => {
        const name = bakeNameOf(GROUND_SOURCE, [JSON.stringify([map, ...cavern.values()])]);
        return cachedBake(cacheFolder, name, () => bakeCavern(cavern, map));
      }),
    ),
  );
}

/**
 * Generates a world, baking the layouts that the cache lacks. Its tiles can be taken once. `dungeons` take the place
 * of its own.
 */
export async function generateWorld(options: WorldOptions, dungeons?: Dungeon[]): Promise<AtlasSource> {
  const { worldSeed, bots, cacheFolder, onProgress } = options;
  const plots = plotsOf(zoneCountFor(bots), options);
  const layouts = generateLayouts(worldSeed, plots);
  const navmeshes: Uint8Array[] = [];
  for (const [i, layout] of layouts.entries()) {
    const navmesh = await cachedBake(cacheFolder, bakeNameOf(BAKE_SOURCE, groundOf(layout)), async () => {
      onProgress?.(`baking navmesh ${i + 1} of ${layouts.length} for world ${worldSeed}`);
      // Lets the message out before the bake takes the thread.
      await setImmediate();
      return bake(layout);
    });
    navmeshes.push(navmesh);
  }
  return assembleWorld(worldSeed, plots, layouts, navmeshes, dungeons ?? (await generatedDungeons(options)));
}

/**
 * The atlas of a generated world, made on first use and kept in `cacheFolder`.
 *
 *     const atlas = await loadWorld({ worldSeed: 1, bots: 20, cacheFolder: 'data/worlds' });
 */
export async function loadWorld(options: WorldOptions): Promise<Atlas> {
  const { worldSeed, bots, cacheFolder, startOnly } = options;
  const size = `${plotsOf(zoneCountFor(bots), options).length}${startOnly ? 'start' : ''}`;
  const name = `world-${worldSeed}-${size}-${fingerprintOf(import.meta.url)}.atlas`;
  return Atlas.open(
    await cached(cacheFolder, name, async (own) => writeAtlas(own, await generateWorld(options))),
  );
}
