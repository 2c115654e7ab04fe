import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LiquidKind, NavFlag } from '../../src/atlas/geometry.ts';
import { readModel } from '../../src/atlas/import/geometry/model-file.ts';
import { GENERATORS, readNavmesh } from '../../src/atlas/import/geometry/navmesh-file.ts';
import { readGlobalSpawns, readTileSpawns } from '../../src/atlas/import/geometry/spawn-file.ts';
import { NO_GROUND } from '../../src/atlas/import/geometry/terrain-file.ts';
import { readZeroTile } from '../../src/atlas/import/geometry/zero-tile-file.ts';
import { InputError } from '../../src/runtime/input-error.ts';
import { layoutAt, Polygon, surfaceOf } from '../../wasm/detour-tile.ts';
import { emulatorFile, hasEmulatorFiles } from '../support/emulator-files.ts';
import {
  CORNERS,
  EMPTY_ROOM,
  folderOf,
  modelFile,
  navmeshFile,
  readFolder,
  room,
  spawn,
  spawnsFile,
  terrainFile,
  treeFile,
  ZERO_BATHHOUSE,
  ZERO_ROCK,
  zeroTileFile,
} from './files.ts';

const gate = spawn(1, 'Gate.wmo', [100, 530, 7], { degrees: [0, 90, 0], scale: 2 });

const FILES = {
  'maps/0003131.map': terrainFile(),
  'mmaps/0003130.mmtile': navmeshFile(),
  'mmaps/0003131.mmtile': navmeshFile(),
  'mmaps/0363131.mmtile': navmeshFile(),
  'vmaps/000.vmtree': treeFile(),
  'vmaps/000_31_31.vmtile': spawnsFile([gate, spawn(2, 'Stool.m2\0', [100, 600, 0])]),
  'vmaps/000_30_31.vmtile': spawnsFile([gate]),
  'vmaps/036.vmtree': treeFile([spawn(1, 'Gate.wmo', [0, 0, 0]), spawn(2, 'Stool.m2\0', [50, 50, 0])]),
  'vmaps/Gate.wmo.vmo': modelFile([room({ pool: true }), EMPTY_ROOM, room()]),
  'vmaps/Stool.m2': modelFile(),
};

const ZERO_FILES = {
  'mmaps/00003031.mmtile': navmeshFile({ version: 5, gridX: 31, gridY: 30 }),
  'tiles/t_0_31_30.tile': zeroTileFile({
    wet: { 0: 1, [9 * 128 + 17]: 2, [128 * 128 - 1]: 3 },
    models: [ZERO_ROCK, ZERO_BATHHOUSE],
    spawns: [
      [1, 100, 600],
      [0, 100, 100],
      [0xffffffff, 100, 600],
    ],
  }),
  'tiles/w_36.tile': zeroTileFile({ hasTerrain: false, models: [ZERO_BATHHOUSE], spawns: [[0, 0, 100]] }),
};

const read = (changes = {}, files = FILES) => readFolder(folderOf({ ...files, ...changes }));
const modelsOn = (tile) => tile.ground.placements.map(({ model }) => model);
const closeTo = (values) => values.map((value) => expect.closeTo(value, 2));

describe('buildings', () => {
  test('a model is listed once in each tile that it reaches into, and in no other', async () => {
    const { tileAt, found } = await read();
    expect([tileAt(0, 31, 31), tileAt(0, 31, 30)].map(modelsOn)).toEqual([[0], [0, 1]]);
    expect(found).toEqual({ terrainTiles: 1, navmeshTiles: 3, models: 2, placements: 8 });
  });

  test('a map of one building has it, and its furniture, on tiles without terrain', async () => {
    const { tileAt } = await read();
    expect([tileAt(36, 31, 31), tileAt(36, 32, 32)].map(modelsOn)).toEqual([[0, 1], [0]]);
    expect(tileAt(36, 31, 31).ground.terrain).toBeUndefined();
  });

  test("a spawn is turned from the vmaps' axes to the world's", async () => {
    const [{ basis, origin }] = (await read()).tileAt(0, 31, 31).ground.placements;
    expect(basis).toEqual(closeTo([0, 2, 0, -2, 0, 0, 0, 0, 2]));
    expect(Object.values(origin)).toEqual(closeTo([100, 530, 7]));
  });

  test("a model's rooms become one mesh", async () => {
    expect((await read()).models[0]).toEqual({
      vertices: Float32Array.of(...CORNERS, ...CORNERS),
      triangles: Uint32Array.of(0, 1, 2, 3, 4, 5),
    });
  });

  test('what is left out is counted', async () => {
    const { leftOut } = await read({
      'maps/7773131.map': terrainFile(),
      'mmaps/go3015.mmtile': navmeshFile(),
      'vmaps/001_31_31.vmtile': spawnsFile([gate]),
      'vmaps/000_30_30.vmtile': spawnsFile([spawn(3, '../maps/0003131.map\0', [0, 0, 0])]),
      'vmaps/Door.m2.vmo': modelFile(),
    });
    expect(leftOut).toEqual({
      '.map files that are no tile of a known map': 1,
      '.mmtile files that are no tile of a known map': 1,
      '.vmtile files of a map that has no .vmtree': 1,
      'placed models whose file is missing': 1,
      'models that no map places': 1,
      'liquids inside buildings': 1,
    });
  });

  test('a folder needs no vmaps', async () => {
    const files = Object.entries(FILES).filter(([name]) => !name.startsWith('vmaps'));
    expect((await read({}, Object.fromEntries(files))).found).toMatchObject({ terrainTiles: 1, models: 0 });
  });
});

describe('navmesh', () => {
  const { ground, steep, water, harmful } = NavFlag;

  test.each([
    ['CMaNGOS', 8, { 11: ground, 10: steep, 9: water, 8: harmful, 63: ground }],
    ['vMaNGOS', 6, { 1: ground, 3: steep, 5: ground, 6: water, 7: harmful, 8: harmful, 63: ground }],
    ['MaNGOS Zero', 5, { 1: ground, 2: harmful, 4: harmful, 8: water }],
  ])("%s is told by its tiles' version, and its areas become flags", async (name, version, flags) => {
    for (const [area, flag] of Object.entries(flags)) {
      const navmesh = navmeshFile({ version, areas: [Number(area)] });
      const { emulator, tiles } = await read(
        { 'maps/0003131.map': terrainFile() },
        { 'mmaps/0003131.mmtile': navmesh },
      );
      const marked = Object.values(NavFlag).filter((each) => surfaceOf(tiles[0].navmesh, each).length > 0);
      expect([emulator, area, marked]).toEqual([name, area, [flag]]);
    }
  });

  test.each([
    [12, ground],
    [14, steep],
  ])('ground that rises %i yards in 9 stays ground, with the area %i', (riseYards, area) => {
    const tile = readNavmesh(
      navmeshFile({ version: 5, riseYards }),
      { gridX: 31, gridY: 31 },
      GENERATORS.zero,
    );
    const polygon = layoutAt(new DataView(tile.buffer), 0).polygons.start;
    expect([tile[polygon + Polygon.flags], tile[polygon + Polygon.areaAndType]]).toEqual([ground, area]);
  });

  test.skipIf(!hasEmulatorFiles).each([
    ['cmangos', 'CMaNGOS'],
    ['vmangos', 'vMaNGOS'],
  ])("the samples from %s's own generator are read", async (folder, name) => {
    const sample = (...path) => readFileSync(emulatorFile('navdata', ...path));
    const { emulator, tileAt } = await read(
      { 'maps/0004832.map': sample('maps', '0004832.map') },
      { 'mmaps/0004832.mmtile': sample(folder, '0004832.mmtile') },
    );
    const { navmesh, ground: land } = tileAt(0, 48, 32);
    const triangles = [ground, water, harmful].map((flag) => surfaceOf(navmesh, flag).length > 0);
    expect([emulator, triangles, land.terrain.liquid.kinds.includes(LiquidKind.water)]).toEqual([
      name,
      [true, true, false],
      true,
    ]);
  });
});

describe('MaNGOS Zero', () => {
  test('terrain and liquid come from its own tiles', async () => {
    const { heights, holes, liquid } = (await read({}, ZERO_FILES)).tileAt(0, 31, 30).ground.terrain;
    expect([heights[129 * 129 - 1], heights[129 * 129], holes[0]]).toEqual([1, 2, 3]);
    expect([0, 1, 16 + 2, 255].map((chunk) => liquid.kinds[chunk])).toEqual([
      LiquidKind.water,
      0,
      LiquidKind.ocean | LiquidKind.deep,
      LiquidKind.magma,
    ]);
    expect([0, 1, 9 * 128 + 17].map((cell) => liquid.levels[cell])).toEqual([0.5, NO_GROUND, 17.5]);
  });

  test('a model that several tiles hold is imported once', async () => {
    const { tileAt, models, leftOut } = await read({}, ZERO_FILES);
    const sizesOn = (tile) => modelsOn(tile).map((id) => models[id].vertices[3]);
    expect([tileAt(0, 31, 30), tileAt(36, 31, 31), tileAt(36, 32, 31)].map(sizesOn)).toEqual([[5], [5], [5]]);
    expect(tileAt(0, 31, 30).ground.placements[0].basis).toEqual([0, -2, 0, 2, 0, 0, 0, 0, 2]);
    expect([models.length, leftOut]).toEqual([2, { 'liquids inside buildings': 1 }]);
  });

  test.each(['mmaps/0003130.mmtile', 'mmaps/0003031.mmtile', 'mmaps/00003031.mmtile'])(
    'an older folder is read, with a tile named %s',
    async (name) => {
      const { emulator, tileAt } = await read(
        { [name]: navmeshFile({ version: 4, gridX: 31, gridY: 30 }) },
        {
          'maps/0003130.map': terrainFile({ version: 'z1.5' }),
          'vmaps/036.vmtree': treeFile([gate], 'VMAP_4.0'),
          'vmaps/Gate.wmo.vmo': modelFile([room()], 'VMAP_4.0'),
        },
      );
      expect([emulator, modelsOn(tileAt(36, 31, 31))]).toEqual(['MaNGOS Zero', [0]]);
      expect(tileAt(0, 31, 30)).toMatchObject({
        ground: { terrain: { base: 40 } },
        navmesh: expect.any(Uint8Array),
      });
    },
  );
});

describe('a fault', () => {
  async function expectRefusal(files, name, bytes, cause) {
    const folder = folderOf({ ...files, [name]: bytes });
    const error = await readFolder(folder).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(`cannot import ${join(folder, name)}: ${cause}`);
  }

  test.each([FILES, ZERO_FILES].flatMap((files) => Object.keys(files).map((name) => [name, files])))(
    'in %s, cut short or of another kind, is named',
    async (name, files) => {
      await expectRefusal(files, name, files[name].subarray(0, -1), 'it is cut short');
      await expectRefusal(files, name, Buffer.alloc(99, 'x'), 'it is not a');
    },
  );

  test.each([
    ['maps/0003131.map', terrainFile({ version: 'z1.3' }), 'its terrain version is "z1.3"'],
    ['mmaps/0003130.mmtile', navmeshFile({ version: 7 }), 'its navmesh version is 7, and botsys reads 8'],
    ['mmaps/0003130.mmtile', navmeshFile({ version: 6 }), 'its navmesh version is 6, unlike'],
    ['mmaps/0363131.mmtile', navmeshFile({ version: 6 }), 'its navmesh version is 6, unlike'],
    ['vmaps/000.vmtree', treeFile([], 'VMAP_5.0'), 'its vmap version is "VMAP_5.0"'],
    ['vmaps/000_30_31.vmtile', spawnsFile([], 'VMAP_5.0'), 'its vmap version is "VMAP_5.0"'],
    [
      'vmaps/000_30_31.vmtile',
      spawnsFile([spawn(9, 'Gate.wmo', [Number.NaN, 0, 0])]),
      'it places a model at',
    ],
    ['vmaps/Stool.m2', modelFile([], 'VMAP_5.0'), 'its vmap version is "VMAP_5.0"'],
    [
      'vmaps/Stool.m2',
      modelFile([room({ triangle: [0, 1, 3] })]),
      'it has a triangle on a vertex that is not',
    ],
    ['tiles/w_36.tile', zeroTileFile({ version: 2 }), 'its tile version is 2'],
  ])('in %s is told (%#)', (name, bytes, cause) =>
    expectRefusal(name in FILES ? FILES : ZERO_FILES, name, bytes, cause),
  );

  test('a folder without navmesh tiles is refused', async () => {
    await expect(read({}, { 'mmaps/000.mmap': Buffer.alloc(28) })).rejects.toThrow(/has no .mmtile tiles/);
  });

  test.each([
    ['vmaps/036.vmtree', readGlobalSpawns],
    ['vmaps/000_31_31.vmtile', readTileSpawns],
    ['vmaps/Gate.wmo.vmo', readModel],
    ['tiles/w_36.tile', readZeroTile],
    ['mmaps/0003131.mmtile', (bytes) => readNavmesh(bytes, { gridX: 31, gridY: 31 }, GENERATORS.cmangos)],
  ])('anywhere in %s is an input error or none', (name, parse) => {
    const whole = { ...FILES, ...ZERO_FILES }[name];
    fc.assert(
      fc.property(fc.nat(whole.length - 1), fc.constantFrom(0, 1, 0x80, 0xff), (at, value) => {
        try {
          parse(Buffer.from(whole).fill(value, at, at + 1));
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});
