import { expect, test } from 'vitest';
import { NavFlag } from '../../src/atlas/geometry.ts';
import { gridEdge } from '../../src/atlas/space.ts';
import { between, fraction, seededRandom } from '../../src/runtime/random.ts';
import { layoutAt, layoutFor, moveTile, writeCounts } from '../../wasm/detour-tile.ts';
import { LoadBudget } from '../../wasm/load-budget.ts';
import { Navigation } from '../../wasm/navigation.ts';
import { gridMesh } from './grid-mesh.ts';
import { atlasOf } from './scenery.ts';

const at = (x, y, z = 0) => ({ x, y, z });
const floor = (z, flagAt = () => NavFlag.ground) => ({ z, flagAt });
const shuffled = (random, items) =>
  items
    .map((item) => [fraction(random), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);

test.each([1, 2])(
  'answers are the same in any order of loading and with any budget (seed %d)',
  async (seed) => {
    const random = seededRandom('purity', seed);
    // A way round a lake may lie just outside a search. And the world is the same on both sides of its diagonal,
    // so a path along that has a twin of equal cost, and only the order of links chooses between them.
    const flagAt = (x, y) => {
      const [low, high] = [Math.min(x, y), Math.max(x, y)];
      if (fraction(seededRandom(seed, Math.round(low), Math.round(high))) < 0.15) return 0;
      const isLake = fraction(seededRandom(seed, Math.floor(low / 130), Math.floor(high / 130))) < 0.5;
      return isLake ? NavFlag.water : NavFlag.ground;
    };
    const tiles = [31, 32].flatMap((gridX) =>
      [31, 32].map((gridY) => gridMesh(gridX, gridY, 64, [floor(0, flagAt)])),
    );
    const any = (yards) => between(random, -yards, yards);
    const questions = Array.from({ length: 200 }, (_, index) => {
      const [x, along] = [any(index % 2 ? 400 : 100), any(250)];
      const from = at(x, index % 2 ? any(400) : x);
      return { index, from, to: at(from.x + along, from.y + (index % 2 ? any(60) : along)) };
    });
    const answer = async (budgetBytes, order) => {
      const navigation = await Navigation.load(atlasOf(tiles), { budgetBytes });
      const answers = [];
      for (const { index, from, to } of order) {
        answers[index] = [
          navigation.findPath(0, from, to),
          navigation.nearestPoint(0, to, 20),
          navigation.heightAt(0, from),
        ];
      }
      return { answers, reloads: navigation.cache.reloads };
    };
    const kept = await answer(undefined, questions);
    expect(kept.reloads).toBe(0);
    expect(new Set(kept.answers.map(([{ status }]) => status))).toEqual(new Set(['complete', 'partial']));
    for (const budgetBytes of [undefined, 400_000, 0]) {
      const { answers, reloads } = await answer(budgetBytes, shuffled(random, questions));
      expect(answers).toEqual(kept.answers);
      expect(reloads > 0).toBe(budgetBytes !== undefined);
    }
  },
);

test('a short path keeps a fraction of its tile, and is charged to the frame', async () => {
  const tile = gridMesh(31, 31, 90, [floor(0)]);
  const loads = new LoadBudget(tile.navmesh.length);
  const navigation = await Navigation.load(atlasOf([tile]), { loads });
  const frame = () =>
    loads.share(2, (_, isHeld) => isHeld || navigation.findPath(0, at(90, 90), at(120, 100)));
  frame();
  frame();
  expect({ loads: navigation.cache.loads, held: loads.held }).toEqual({ loads: 1, held: 1 });
  expect(navigation.cache.bytes).toBeLessThan(tile.navmesh.length / 3);
});

test("more pieces than Detour's references can name are visited", async () => {
  const { navmesh } = gridMesh(0, 0, 1, [floor(7)]);
  const tiles = Array.from({ length: 2 ** 14 + 100 }, (_, i) => {
    const [gridX, gridY] = [i % 64, (i >> 6) % 64];
    return { map: i >> 12, gridX, gridY, navmesh: moveTile(navmesh, gridX, gridY) };
  });
  const navigation = await Navigation.load(atlasOf(tiles));
  const heightOf = ({ map, gridX, gridY }) =>
    navigation.heightAt(map, at(gridEdge(gridX) - 9, gridEdge(gridY) - 9));
  expect(new Set([...tiles, tiles[0]].map(heightOf))).toEqual(new Set([7]));
  expect(navigation.cache.reloads).toBe(1);
});

test('hundreds of floors over one spot are all there', async () => {
  const corner = (x, y) => (x < 100 && y < 100 ? NavFlag.ground : 0);
  const floors = Array.from({ length: 600 }, (_, i) => floor(3 * i, corner));
  const navigation = await Navigation.load(atlasOf([gridMesh(31, 31, 4, floors)]));
  for (const { z } of floors) expect(navigation.heightAt(0, at(50, 50, z + 1))).toBe(z);
});

test.each([
  [1.9, 'complete'],
  [2.1, 'partial'],
])('with a climb of 1, a path over a step of %d between tiles is %s', async (z, status) => {
  const navigation = await Navigation.load(
    atlasOf([gridMesh(31, 31, 16, [floor(0)]), gridMesh(32, 31, 24, [floor(z)])]),
  );
  expect(navigation.findPath(0, at(50, 50), at(-50, 50, z)).status).toBe(status);
  expect(navigation.findPath(0, at(-50, 50, z), at(50, 50)).status).toBe(status);
});

/** The tile with an off-mesh connection that leads one way. */
function withConnection(tile, from, to) {
  const old = layoutAt(new DataView(tile.navmesh.buffer), 0);
  const more = { vertices: 2, polygons: 1, links: 4, connections: 1 };
  const layout = layoutFor(
    Object.fromEntries(Object.entries(old).map(([name, { count }]) => [name, count + (more[name] ?? 0)])),
  );
  const bytes = Buffer.alloc(layout.connections.end);
  bytes.set(tile.navmesh.subarray(0, old.vertices.start));
  for (const [name, { start, end }] of Object.entries(old))
    bytes.set(tile.navmesh.subarray(start, end), layout[name].start);
  writeCounts(new DataView(bytes.buffer), 0, layout);
  const ends = new Uint8Array(Float32Array.of(from.y, from.z, from.x, to.y, to.z, to.x).buffer);
  bytes.set(ends, layout.vertices.at(old.vertices.count));
  const polygon = layout.polygons.at(old.polygons.count);
  for (const end of [0, 1]) bytes.writeUInt16LE(old.vertices.count + end, polygon + 4 + 2 * end);
  bytes.set([NavFlag.ground, 0, 2, 0x40 | NavFlag.ground], polygon + 28);
  const { start } = layout.connections;
  bytes.set(ends, start);
  bytes.writeFloatLE(2.5, start + 24);
  bytes.writeUInt16LE(old.polygons.count, start + 28);
  bytes[start + 31] = 0xff;
  return { ...tile, navmesh: bytes };
}

test('an off-mesh connection leads from one piece to another, its own way only', async () => {
  const chasm = gridMesh(31, 31, 32, [floor(0, (x) => (x > 250 && x < 283 ? 0 : NavFlag.ground))]);
  const navigation = await Navigation.load(atlasOf([withConnection(chasm, at(245, 140), at(290, 140))]));
  const { status, points } = navigation.findPath(0, at(200, 100), at(330, 100));
  expect(status).toBe('complete');
  expect(points.filter(({ x }) => x > 240 && x < 295)).toEqual([at(245, 140), at(290, 140)]);
  expect(navigation.findPath(0, at(330, 100), at(200, 100)).status).toBe('partial');
  expect(navigation.nearestPoint(0, at(266, 140), 5)).toBeUndefined();
});
