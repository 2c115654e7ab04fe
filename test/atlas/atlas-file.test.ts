import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Atlas, writeAtlas } from '../../src/atlas/atlas.ts';
import { writeSections } from '../../src/atlas/atlas-file.ts';
import { InputError } from '../../src/runtime/input-error.ts';
import { scratchFolder } from '../cli/botsys.ts';
import { gridMesh } from '../wasm/grid-mesh.ts';

const terrain = { heights: Uint16Array.of(1, 2, 3), base: 5, scale: 0.5, holes: new Uint16Array() };
const placements = [{ model: 0, basis: [1, 0, 0, 0, 1, 0, 0, 0, 1], origin: { x: 1.5, y: 2, z: 3 } }];
const meshAt = (gridX, gridY) => gridMesh(gridX, gridY, 1, [{ z: 0, flagAt: () => 1 }]).navmesh;
const navmesh = meshAt(30, 31);
const source = (name = 'Wolf') => ({
  content: { creatures: [{ id: 7, name }] },
  models: [{ vertices: Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0), triangles: Uint32Array.of(0, 1, 2) }],
  tiles: [
    { map: 0, gridX: 30, gridY: 31, ground: { terrain, placements }, navmesh },
    { map: 1, gridX: 2, gridY: 3, navmesh: meshAt(2, 3) },
  ],
});

async function written(name) {
  const path = join(scratchFolder(), 'realm.atlas');
  await writeAtlas(path, source(name));
  return path;
}

function opened(path) {
  const atlas = Atlas.open(path);
  onTestFinished(() => atlas.close());
  return atlas;
}

function edit(path, change) {
  const bytes = readFileSync(path);
  change(bytes);
  writeFileSync(path, bytes);
}

test('what is read is what was written, and later reads leave it alone', async () => {
  const atlas = opened(await written());
  const { models, tiles } = source();
  const read = [
    atlas.ground(0, 30, 31),
    atlas.navmesh(0, 30, 31),
    atlas.model(0),
    atlas.find('creatures', 7),
  ];
  expect(atlas.borrowNavmesh(1, 2, 3)).toEqual(tiles[1].navmesh);
  expect(read).toEqual([tiles[0].ground, tiles[0].navmesh, models[0], { id: 7, name: 'Wolf' }]);
  expect(atlas.tiles()).toEqual(tiles.map(({ map, gridX, gridY }) => ({ map, gridX, gridY })));
  expect([atlas.ground(1, 2, 3), atlas.navmesh(0, 2, 3), atlas.model(1)]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('the fingerprint follows the content', async () => {
  const [wolf, again, bear] = await Promise.all(['Wolf', 'Wolf', 'Bear'].map(written));
  expect(opened(again).fingerprint).toBe(opened(wolf).fingerprint);
  expect(opened(bear).fingerprint).not.toBe(opened(wolf).fingerprint);
});

test.each([
  ['is not an atlas', (path) => writeFileSync(path, 'realm: here')],
  ['is a version 99 atlas', (path) => edit(path, (bytes) => bytes.writeUInt32LE(99, 8))],
  ['is cut short', (path) => truncateSync(path, readFileSync(path).length - 1)],
  ['is damaged in its index', (path) => edit(path, (bytes) => bytes[bytes.length - 1]++)],
])('a file that %s is refused by that name', async (cause, spoil) => {
  const path = await written();
  spoil(path);
  expect(() => Atlas.open(path)).toThrow(InputError);
  expect(() => Atlas.open(path)).toThrow(cause);
});

test('a damaged section is refused each time, and the others are still read', async () => {
  const path = await written();
  edit(path, (bytes) => bytes[bytes.indexOf(navmesh)]++);
  const atlas = opened(path);
  expect(() => atlas.navmesh(0, 30, 31)).toThrow('is damaged in navmesh/0/30/31');
  expect(() => atlas.borrowNavmesh(0, 30, 31)).toThrow('is damaged in navmesh/0/30/31');
  expect(atlas.navmesh(1, 2, 3)).toEqual(meshAt(2, 3));
});

test('a file that shrinks while it is open never yields stale bytes', async () => {
  const path = await written();
  const atlas = opened(path);
  atlas.borrowNavmesh(1, 2, 3);
  truncateSync(path, 40);
  expect(() => atlas.borrowNavmesh(1, 2, 3)).toThrow('is cut short');
});

test('a write that fails leaves the old atlas, and nothing else', async () => {
  const path = await written();
  function* tiles() {
    yield* source().tiles;
    throw new Error('no more');
  }
  await expect(writeAtlas(path, { ...source('Bear'), tiles: tiles() })).rejects.toThrow('no more');
  expect(opened(path).find('creatures', 7).name).toBe('Wolf');
  expect(readdirSync(dirname(path))).toEqual(['realm.atlas']);
});

test('an open atlas goes on reading its own file when another replaces it', async () => {
  const path = await written();
  const atlas = opened(path);
  await writeAtlas(path, source('Bear'));
  expect([atlas, opened(path)].map((one) => one.find('creatures', 7).name)).toEqual(['Wolf', 'Bear']);
});

test('a cached bake is not taken for an atlas', async () => {
  const path = join(scratchFolder(), 'ground.navmesh');
  await writeSections(path, [['navmesh', new Uint8Array(64)]]);
  expect(() => Atlas.open(path)).toThrow(new InputError(`${path} is not an atlas: it has no tables`));
});

test('rows are read with the same fields in the same order, and with their own values', async () => {
  const path = join(scratchFolder(), 'realm.atlas');
  const spells = [
    { id: 1, castMs: 500, effects: [{ kind: 2 }] },
    { effects: [{ aura: 3, kind: 6 }], id: 2, 'odd "name': true },
  ];
  await writeAtlas(path, { ...source(), content: { creatures: [], spells } });
  const rows = opened(path).table('spells');
  expect(rows).toEqual(spells);
  expect(Object.keys(rows[0])).toEqual(Object.keys(rows[1]));
  expect(Object.keys(rows[0].effects[0])).toEqual(Object.keys(rows[1].effects[0]));
});
