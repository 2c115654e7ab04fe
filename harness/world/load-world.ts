import { createHash, randomUUID } from 'node:crypto';
import { mkdir, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Atlas, type AtlasSource, writeAtlas } from '../../src/atlas/atlas.ts';
import { openSections, type Section, writeSections } from '../../src/atlas/atlas-file.ts';
import { InputError, messageOf } from '../../src/runtime/input-error.ts';
import { BAKE_SOURCE, bake } from './bake.ts';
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

/** An atlas checks a section only as it reads it, which would be in mid-run. */
function isIntact(path: string): boolean {
  try {
    const sections = openSections(path);
    try {
      for (const name of sections.names()) sections.read(name);
    } finally {
      sections.close();
    }
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** The path of a file in the cache, which `write` makes if it is absent or damaged. */
async function cached(folder: string, name: string, write: (path: string) => Promise<void>): Promise<string> {
  const path = join(folder, name);
  if (isIntact(path)) return path;
  await mkdir(folder, { recursive: true }).catch((error) => {
    throw new InputError(`cannot keep worlds in ${folder}: ${messageOf(error)}`);
  });
  // Whoever else is making this file writes the same bytes under another name; the last rename stays.
  const own = `${path}.${randomUUID()}`;
  await write(own);
  await rename(own, path);
  return path;
}

/** Named after the ground and the bake's source alone, so that a change of content bakes nothing. */
function bakeNameOf({ terrain, models, placements }: Scene): string {
  const hash = createHash('sha256').update(fingerprintOf(BAKE_SOURCE));
  for (const numbers of [terrain.heights, terrain.holes, ...models.flatMap(Object.values)])
    hash.update(numbers);
  return `ground-${hash.update(JSON.stringify(placements)).digest('hex').slice(0, 16)}.navmesh`;
}

async function navmeshOf(layout: Scene, cacheFolder: string, announce: () => void): Promise<Uint8Array> {
  async function* baked(): AsyncIterable<Section> {
    announce();
    // Lets the message out before the bake takes the thread.
    await setImmediate();
    yield ['navmesh', await bake(layout)];
  }
  const file = openSections(
    await cached(cacheFolder, bakeNameOf(layout), (own) => writeSections(own, baked())),
  );
  const navmesh = file.read('navmesh') as Uint8Array;
  file.close();
  return navmesh;
}

/** Generates a world, baking the layouts that the cache lacks. Its tiles can be taken once. */
export async function generateWorld(options: WorldOptions): Promise<AtlasSource> {
  const { worldSeed, bots, cacheFolder, onProgress } = options;
  const plots = plotsOf(zoneCountFor(bots), options);
  const layouts = generateLayouts(worldSeed, plots);
  const navmeshes: Uint8Array[] = [];
  for (const [i, layout] of layouts.entries()) {
    const message = `baking navmesh ${i + 1} of ${layouts.length} for world ${worldSeed}`;
    navmeshes.push(await navmeshOf(layout, cacheFolder, () => onProgress?.(message)));
  }
  return assembleWorld(worldSeed, plots, layouts, navmeshes);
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
