import { mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { fingerprintOf } from '../../harness/world/fingerprint.ts';
import { loadWorld } from '../../harness/world/load-world.ts';
import { BOTS_PER_ZONE, zoneCountFor } from '../../harness/world/plots.ts';
import type { Terrain } from '../../src/atlas/geometry.ts';
import { flatDistance, gridOf, pointOf } from '../../src/atlas/space.ts';
import { InputError } from '../../src/runtime/input-error.ts';
import { Navigation } from '../../wasm/navigation.ts';
import { testWorld, zoneLayout } from '../support/worlds.ts';

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'botsys-world-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Whether the load had to bake. */
async function bakes(cacheFolder: string) {
  let baked = false;
  const onProgress = () => {
    baked = true;
  };
  (await loadWorld({ worldSeed: 1, bots: 20, startOnly: true, cacheFolder, onProgress })).close();
  return baked;
}

test('a world is baked once, and again to the same bytes when its file is damaged', async () => {
  const folder = scratchFolder();
  expect([await bakes(folder), await bakes(folder)]).toEqual([true, false]);
  const [navmesh, atlas] = readdirSync(folder).map((name) => join(folder, name));
  const intact = readFileSync(atlas);
  const damage = (path) => writeFileSync(path, readFileSync(path).fill(0xaa, 1000, 1010));
  damage(atlas);
  expect(await bakes(folder)).toBe(false);
  for (const path of [navmesh, atlas]) damage(path);
  expect(await bakes(folder)).toBe(true);
  expect(readFileSync(atlas).equals(intact)).toBe(true);
});

test('making a file clears the cache of those unused for 30 days, and of nothing else', async () => {
  const folder = scratchFolder();
  await bakes(folder);
  const [navmesh, atlas] = readdirSync(folder);
  rmSync(join(folder, atlas));
  const daysUnused = {
    [navmesh]: 31,
    'ground-0123456789abcdef.navmesh': 31,
    [atlas.replace('world-1', 'world-2')]: 31,
    [atlas.replace('world-1', 'world-3')]: 29,
    'world-of-my-own.atlas': 31,
  };
  for (const [name, days] of Object.entries(daysUnused)) {
    if (name !== navmesh) writeFileSync(join(folder, name), '');
    const usedAt = new Date(Date.now() - days * 24 * 3600_000);
    utimesSync(join(folder, name), usedAt, usedAt);
  }
  await bakes(folder);
  expect(readdirSync(folder)).toEqual([
    navmesh,
    atlas,
    atlas.replace('world-1', 'world-3'),
    'world-of-my-own.atlas',
  ]);
});

test('loads at the same time leave one good bake and one good atlas', async () => {
  const folder = scratchFolder();
  await Promise.all([bakes(folder), bakes(folder)]);
  expect(readdirSync(folder)).toHaveLength(2);
  expect(await bakes(folder)).toBe(false);
});

test('a cache folder that cannot be made, and too many bots, are bad input', async () => {
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  await expect(bakes(join(file, 'worlds'))).rejects.toThrow(InputError);
  expect(() => zoneCountFor(1e6)).toThrow(InputError);
});

test('the fingerprint follows imports, but not those of types alone', () => {
  const folder = scratchFolder();
  const write = (name: string, text: string) => writeFileSync(join(folder, name), text);
  const fingerprint = () => fingerprintOf(pathToFileURL(join(folder, 'top.ts')).href);
  write('top.ts', "import type { T } from './absent.ts';\nimport {\n  a,\n} from './middle.ts';");
  write('middle.ts', "export { a } from './bottom.ts';");
  write('bottom.ts', 'export const a = 1;');
  const before = fingerprint();
  write('bottom.ts', 'export const a = 2;');
  expect(fingerprint()).not.toBe(before);
});

test('seeds give different zones', () => {
  expect(flatDistance(zoneLayout(1).caveMouth, zoneLayout(2).caveMouth)).toBeGreaterThan(10);
});

test('more bots get more zones, each whole on its own tile with a matching edge', async () => {
  const atlas = await testWorld(1, 4 * BOTS_PER_ZONE + 1);
  onTestFinished(() => atlas.close());
  const navigation = await Navigation.load(atlas);
  const { starts } = atlas.table('origins')[0];
  expect(new Set(starts.map(({ map, x, y }) => `${map} ${gridOf(x)} ${gridOf(y)}`)).size).toBe(5);
  const edges = starts.flatMap((start, zone) => {
    const layout = zoneLayout(1, zone);
    expect(pointOf(start)).toEqual(pointOf(layout.start));
    expect(navigation.findPath(start.map, start, layout.upperFloor).status).toBe('complete');
    expect(atlas.spawnsNear(layout.spiritHealer, 1)).toHaveLength(1);
    const terrain = atlas.ground(start.map, gridOf(start.x), gridOf(start.y))?.terrain as Terrain;
    return [0, 128].map((row) => terrain.heights.subarray(129 * row, 129 * (row + 1)).join());
  });
  expect(new Set(edges).size).toBe(1);
});
