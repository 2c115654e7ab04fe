import { expect, test } from 'vitest';
import { NavFlag } from '../../src/atlas/geometry.ts';
import { flatDistance, pathLength, TILE_YARDS } from '../../src/atlas/space.ts';
import { between, seededRandom } from '../../src/runtime/random.ts';
import { moveTile } from '../../wasm/detour-tile.ts';
import { Navigation } from '../../wasm/navigation.ts';
import { gridMesh } from './grid-mesh.ts';
import { atlasOf } from './scenery.ts';

const { ground, steep, water, harmful } = NavFlag;
const at = (x, y, z = 0) => ({ x, y, z });
const floor = (z, flagAt = () => ground) => ({ z, flagAt });

/** The tile whose x and y run from 0 to 533, in squares of 8⅓ yards. */
const oneTile = (...floors) => Navigation.load(atlasOf([gridMesh(31, 31, 64, floors)]));

/** `rows` × `columns` tiles from the origin towards +x and +y. */
const tilesOf = (rows, columns, make) =>
  Array.from({ length: rows * columns }, (_, i) => make(31 - (i % rows), 31 - Math.floor(i / rows)));

function plain(rows, columns, side) {
  const { navmesh } = gridMesh(31, 31, side, [floor(0)]);
  const copy = (gridX, gridY) => ({
    map: 0,
    gridX,
    gridY,
    navmesh: moveTile(navmesh, gridX - 31, gridY - 31),
  });
  return atlasOf(tilesOf(rows, columns, copy));
}

test.each([
  [water, 'complete'],
  [steep, 'partial'],
  [harmful, 'partial'],
])('a path across a band with flag %d is %s', async (flag, status) => {
  const navigation = await oneTile(floor(0, (x) => (x > 100 && x < 125 ? flag : ground)));
  const path = navigation.findPath(0, at(80, 54), at(150, 54));
  expect(path.status).toBe(status);
  expect(path.points.at(-1).x).toBeCloseTo(status === 'complete' ? 150 : 100, 2);
});

test('a start on steep ground leads off it', async () => {
  const navigation = await oneTile(floor(0, (x) => (x < 100 ? steep : ground)));
  const { status, points } = navigation.findPath(0, at(90, 54), at(150, 54));
  expect(status).toBe('complete');
  expect(points.map(({ x }) => Math.round(x))).toEqual([90, 100, 150]);
});

test('a goal overhead is not reached by standing beneath it', async () => {
  const navigation = await oneTile(
    floor(0),
    floor(3, (x) => (x < 100 ? ground : 0)),
  );
  const statusOf = (goal) => navigation.findPath(0, at(120, 54), goal).status;
  expect([at(50, 54, 0), at(50, 54, 3), at(150, 54, 3)].map(statusOf)).toEqual([
    'complete',
    'partial',
    'partial',
  ]);
  expect([-9, 1, 2, 90].map((z) => navigation.heightAt(0, at(50, 54, z)))).toEqual([0, 0, 3, 3]);
});

test('a lake bed leads to the surface, but a cave beneath it does not', async () => {
  const inLake = (x) => (x > 100 ? ground : 0);
  const navigation = await oneTile(
    floor(0, (x) => (x > 100 ? water : ground)),
    floor(-10, inLake),
    floor(-30, inLake),
  );
  const pathTo = (z) => navigation.findPath(0, at(50, 54), at(150, 54, z));
  expect([-1.3, -6, -10, -30].map((z) => pathTo(z).status)).toEqual([
    'complete',
    'complete',
    'complete',
    'partial',
  ]);
  expect(pathTo(-10).points.at(-1)).toEqual(at(150, 54));
});

test('where there is no mesh there is no answer', async () => {
  const navigation = await oneTile(floor(0));
  const failed = { status: 'failed', points: [] };
  expect(navigation.findPath(1, at(50, 50), at(60, 50))).toEqual(failed);
  expect(navigation.findPath(0, at(-300, 50), at(60, 50))).toEqual(failed);
  expect(navigation.findPath(0, at(1e9, 50), at(60, 50))).toEqual(failed);
  expect(navigation.findPath(0, at(50, 50), at(NaN, 50))).toEqual(failed);
  expect(navigation.heightAt(0, at(-1, 50))).toBeUndefined();
  expect(navigation.nearestPoint(0, at(-3, 54, 3), 4)).toBeUndefined();
  expect(navigation.nearestPoint(0, at(-3, 54, 3), 5)).toEqual(at(0, 54));
});

test('a path crosses several tiles of 8,100 polygons', async () => {
  const navigation = await Navigation.load(plain(4, 1, 90));
  const { status, points } = navigation.findPath(0, at(20, 200), at(1700, 200));
  expect(status).toBe('complete');
  expect(pathLength(points)).toBeCloseTo(1680, 0);
});

test('a goal beyond one search is reached in stages', async () => {
  const navigation = await Navigation.load(plain(12, 1, 16));
  const goal = at(6000, 200);
  const statuses = [];
  for (let from = at(20, 200); flatDistance(from, goal) > 1 && statuses.length < 9; ) {
    const { status, points } = navigation.findPath(0, from, goal);
    statuses.push(status);
    from = points.at(-1);
  }
  expect(statuses).toEqual(['partial', 'partial', 'partial', 'complete']);
});

test('a search that runs out of nodes is partial', async () => {
  const walled = floor(0, (x, y) => (x > 250 && x < 260 && y < 520 ? 0 : ground));
  const navigation = await Navigation.load(atlasOf([gridMesh(31, 31, 128, [walled])]));
  const { status, points } = navigation.findPath(0, at(240, 20), at(270, 20));
  expect(status).toBe('partial');
  expect(points.at(-1).x).toBeCloseTo(250, 2);
});

/** Walls across x every 200 yards, open only at a gap that wanders over the tiles. */
const maze = (x, y) => (x % 200 < 34 && (y + 3 * x - 3 * (x % 200)) % 1300 > 100 ? 0 : ground);

test('a way round through another tile is found', async () => {
  const flagAt = (x, y) => (x > 200 && x < 234 && y < 700 ? 0 : ground);
  const navigation = await Navigation.load(
    atlasOf(tilesOf(1, 2, (gridX, gridY) => gridMesh(gridX, gridY, 16, [floor(0, flagAt)]))),
  );
  const { status, points } = navigation.findPath(0, at(150, 300), at(280, 300));
  expect(status).toBe('complete');
  expect(Math.max(...points.map(({ y }) => y))).toBeCloseTo(700, 1);
});

test('no answer depends on which tiles are loaded', async () => {
  const atlas = atlasOf(tilesOf(14, 14, (gridX, gridY) => gridMesh(gridX, gridY, 16, [floor(0, maze)])));
  const [kept, forgetful] = await Promise.all([
    Navigation.load(atlas),
    Navigation.load(atlas, { budgetBytes: 0 }),
  ]);
  const random = seededRandom('cache');
  const statuses = new Set();
  for (let i = 0; i < 400; i++) {
    const from = at(between(random, 400, 13 * TILE_YARDS), between(random, 400, 13 * TILE_YARDS));
    const to = at(from.x + between(random, -400, 400), from.y + between(random, -400, 400));
    const path = kept.findPath(0, from, to);
    expect(forgetful.findPath(0, from, to)).toEqual(path);
    statuses.add(path.status);
  }
  expect([...statuses].sort()).toEqual(['complete', 'partial']);
  expect(forgetful.cache.loads).toBeGreaterThan(4 * kept.cache.loads);
});

test('a tile is loaded once, until it is disposed of', async () => {
  const navigation = await oneTile(floor(0));
  for (const x of [200, 250, 300]) navigation.findPath(0, at(x, 200), at(x, 300));
  expect(navigation.cache.loads).toBe(1);
  navigation.dispose();
  navigation.heightAt(0, at(200, 200));
  expect(navigation.cache.loads).toBe(2);
});
