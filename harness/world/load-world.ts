import { randomUUID } from 'node:crypto';
import { mkdir, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Atlas, type AtlasSource, writeAtlas } from '../../src/atlas/atlas.ts';
import { openSections } from '../../src/atlas/atlas-file.ts';
import { InputError, messageOf } from '../../src/runtime/input-error.ts';
import { bake } from './bake.ts';
import { fingerprintOf } from './fingerprint.ts';
import { assembleWorld, generateLayouts, zoneCountFor } from './world.ts';

export interface WorldOptions {
  worldSeed: number;
  /** Decides the number of zones. */
  bots: number;
  onProgress?: (message: string) => void;
}

/** Generates and bakes a world, with no cache. Its tiles can be taken once. */
export async function generateWorld({ worldSeed, bots, onProgress }: WorldOptions): Promise<AtlasSource> {
  const zoneCount = zoneCountFor(bots);
  const layouts = generateLayouts(worldSeed, zoneCount);
  const navmeshes: Uint8Array[] = [];
  for (const [i, layout] of layouts.entries()) {
    onProgress?.(`baking navmesh ${i + 1} of ${layouts.length} for world ${worldSeed}`);
    // Lets the message out before the bake takes the thread.
    await setImmediate();
    navmeshes.push(await bake(layout));
  }
  return assembleWorld(worldSeed, zoneCount, layouts, navmeshes);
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

/**
 * The atlas of a generated world, baked on first use and kept in `cacheFolder`.
 *
 *     const atlas = await loadWorld({ worldSeed: 1, bots: 20, cacheFolder: 'data/worlds' });
 */
export async function loadWorld(options: WorldOptions & { cacheFolder: string }): Promise<Atlas> {
  const { worldSeed, bots, cacheFolder } = options;
  const path = join(
    cacheFolder,
    `world-${worldSeed}-${zoneCountFor(bots)}-${fingerprintOf(import.meta.url)}.atlas`,
  );
  if (!isIntact(path)) {
    await mkdir(cacheFolder, { recursive: true }).catch((error) => {
      throw new InputError(`cannot keep worlds in ${cacheFolder}: ${messageOf(error)}`);
    });
    // Whoever else is baking this world writes the same bytes under another name; the last rename stays.
    const own = `${path}.${randomUUID()}`;
    await writeAtlas(own, await generateWorld(options));
    await rename(own, path);
  }
  return Atlas.open(path);
}
