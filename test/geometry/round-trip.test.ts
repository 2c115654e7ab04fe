import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { bytesOf } from '../../harness/world/export/geometry/bytes.ts';
import { hierarchyOf } from '../../harness/world/export/geometry/hierarchy.ts';
import { MapSpawns } from '../../harness/world/export/geometry/spawn-files.ts';
import { terrainFile } from '../../harness/world/export/geometry/terrain-file.ts';
import { isRoofed, trianglesOfModel } from '../../harness/world/export/geometry/triangles.ts';
import { writeGeometry } from '../../harness/world/export/geometry/write-geometry.ts';
import { bridgeModel } from '../../harness/world/zone/bridge.ts';
import { buildingModel } from '../../harness/world/zone/building.ts';
import { digCave } from '../../harness/world/zone/cave.ts';
import { ByteReader } from '../../src/atlas/import/geometry/byte-reader.ts';
import { readTileSpawns } from '../../src/atlas/import/geometry/spawn-file.ts';
import { readTerrain } from '../../src/atlas/import/geometry/terrain-file.ts';
import { seededRandom } from '../../src/runtime/random.ts';
import { normaliseTile } from '../../wasm/detour-tile.ts';
import { emulatorFile, hasEmulatorFiles } from '../support/emulator-files.ts';
import { boxModel, testWorld } from '../support/worlds.ts';
import { folderOf, readFolder, spawn, spawnsFile } from './files.ts';

/** A vmap holds a place in single precision, counted from the map's corner. */
const nearly = ({ basis, origin: { x, y, z } }) => ({
  basis: basis.map((value) => expect.closeTo(value, 4)),
  origin: { x: expect.closeTo(x, 2), y: expect.closeTo(y, 2), z: expect.closeTo(z, 2) },
});

test.each([
  ['cmangos', 'CMaNGOS'],
  ['vmangos', 'vMaNGOS'],
])('a world written for %s reads back the same', async (emulator, name) => {
  const atlas = await testWorld(1);
  onTestFinished(() => atlas.close());
  const folder = folderOf();
  await writeGeometry(atlas, emulator, folder);
  const back = await readFolder(folder, [0, 1, ...atlas.table('maps').map(({ id }) => id)]);

  expect([back.emulator, back.leftOut]).toEqual([name, {}]);
  expect(back.tiles.filter(({ ground, navmesh }) => ground || navmesh)).toHaveLength(atlas.tiles().length);
  for (const { map, gridX, gridY } of atlas.tiles()) {
    const { terrain, placements } = atlas.ground(map, gridX, gridY);
    const { ground, navmesh } = back.tileAt(map, gridX, gridY);
    expect(ground.terrain).toEqual(terrain);
    expect(ground.placements).toMatchObject(placements.map(nearly));
    expect(ground.placements.map(({ model }) => back.models[model])).toEqual(
      placements.map(({ model }) => atlas.model(model)),
    );
    // But for the areas of ground that looks steep.
    const unpriced = normaliseTile(navmesh, gridX, gridY, (_, flags) => flags);
    expect(Buffer.compare(unpriced, atlas.navmesh(map, gridX, gridY))).toBe(0);
  }
  // The servers look for these before they boot.
  expect(readdirSync(join(folder, 'maps'))).toContain('0004832.map');
  expect(readdirSync(join(folder, 'vmaps'))).toEqual(
    expect.arrayContaining(['000_32_48.vmtile', '001.vmtree']),
  );
});

test.skipIf(!hasEmulatorFiles).each(['0004832', '0004831', '0363232', '0013339'])(
  'the sample terrain %s survives being written',
  (name) => {
    const terrain = readTerrain(readFileSync(emulatorFile('navdata', 'maps', `${name}.map`)));
    expect(readTerrain(terrainFile(terrain))).toEqual(terrain);
  },
);

test('any rotation and scale survives being written', () => {
  const angle = fc.oneof(fc.integer({ min: -360, max: 360 }), fc.constantFrom(-90, 90, 180));
  fc.assert(
    fc.property(fc.tuple(angle, angle, angle), fc.integer({ min: 1, max: 20 }), (degrees, quarters) => {
      const [{ pose }] = readTileSpawns(
        spawnsFile([spawn(1, 'M', [-9000, 40, 5], { degrees, scale: quarters / 4 })]),
      );
      const placement = { model: 0, basis: pose.basis, origin: pose.origin };
      const [again] = readTileSpawns(new MapSpawns(() => boxModel(1, 2, 3)).tileFile([placement]));
      expect(again.pose).toMatchObject(nearly(placement));
    }),
    { seed: 1 },
  );
});

test('a model that two tiles list is one spawn', () => {
  const spawns = new MapSpawns(() => boxModel(1, 1, 1));
  const at = (x) => ({ model: 0, basis: [1, 0, 0, 0, 1, 0, 0, 0, 1], origin: { x, y: 0, z: 0 } });
  const idsOf = (...placements) => readTileSpawns(spawns.tileFile(placements)).map(({ id }) => id);
  expect([idsOf(at(5), at(0)), idsOf(at(0), at(-5))]).toEqual([
    [1, 2],
    [2, 3],
  ]);
});

test('a house and a cave are indoors, and a bridge is not', () => {
  const models = [
    buildingModel(),
    digCave(seededRandom(1, 'cave')).model,
    bridgeModel(110),
    boxModel(9, 9, 1),
  ];
  expect(models.map((model) => isRoofed(trianglesOfModel(model)))).toEqual([true, true, false, false]);
});

/** The boxes that a server would try for a point. */
function candidatesIn(hierarchy, point) {
  const file = new ByteReader(bytesOf(hierarchy), 24);
  const words = file.array(Uint32Array, file.u32());
  const order = file.array(Uint32Array, file.u32());
  const floats = new Float32Array(words.buffer);
  const under = (node) => {
    const [axis, at] = [words[node] >>> 30, words[node] & 0x1fffffff];
    if (axis === 3) return [...order.subarray(at, at + words[node + 1])];
    return [
      ...(point[axis] <= floats[node + 1] ? under(at) : []),
      ...(point[axis] >= floats[node + 2] ? under(at + 3) : []),
    ];
  };
  return under(0);
}

const boxOf = ([x, y, z, size]) => ({ low: { x, y, z }, high: { x: x + size, y: y + size, z: z + size } });

test('a hierarchy leads to each box from its corners', () => {
  const box = fc.tuple(fc.nat(300), fc.nat(300), fc.nat(30), fc.nat(60)).map(boxOf);
  fc.assert(
    fc.property(fc.array(box, { maxLength: 60, size: 'max' }), (boxes) => {
      const hierarchy = hierarchyOf(boxes);
      for (const [i, { low, high }] of boxes.entries()) {
        for (const corner of [low, high]) expect(candidatesIn(hierarchy, Object.values(corner))).toContain(i);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a hierarchy leads to few others', () => {
  const row = hierarchyOf(Array.from({ length: 1000 }, (_, i) => boxOf([0, 10 * i, 0, 5])));
  expect(candidatesIn(row, [1, 5001, 1]).length).toBeLessThanOrEqual(3);
});
