import { expect, test, vi } from 'vitest';
import { Solids } from '../../harness/realm/referee/solids.ts';
import { between, seededRandom } from '../../src/runtime/random.ts';
import { block, course, Runner } from './referee-course.ts';

test('a terrain height lies on the triangle that gives footing there', () => {
  const random = seededRandom('rough');
  const solids = new Solids(course({ height: () => between(random, 0, 4) }));
  for (let n = 0; n < 500; n++) {
    const [x, y] = [between(random, 1, 530), between(random, 1, 530)];
    expect(solids.terrainHeight(0, x, y)).toBeCloseTo(solids.footing(0, { x, y, z: 9, reachYards: 1e-4 }), 2);
  }
});

test('a hole takes away two cells by two, and leads into a cave', () => {
  // Chunk 12, 13 and its first block: x from 125 to 133.3, y from 91.7 to 100.
  const holes = new Uint16Array(256).fill(1, 12 * 16 + 13, 12 * 16 + 14);
  const atlas = course({ holes, blocks: [block([120, 85, -3.4], [40, 20, 1])] });
  const solids = new Solids(atlas);
  expect([124, 126, 133, 134].map((x) => solids.terrainHeight(0, x, 95))).toEqual([0, NaN, NaN, 0]);
  expect(new Runner(atlas, { x: 131, y: 95, z: -2.4 }).start().run(4).breaches).toEqual([]);
});

test('sight is blocked by a turned model and not beside it', () => {
  const solids = new Solids(course({ blocks: [block([110, 100, 0], [20, 1, 5], Math.PI / 2)] }));
  const seen = (y, z) => solids.inSight(0, { x: 100, y, z }, { x: 130, y, z });
  expect([seen(110, 2), seen(99, 2), seen(110, 6)]).toEqual([false, true, true]);
});

test('a tile is built once, and again only after the budget has pushed it out', () => {
  const atlas = course();
  const reads = vi.spyOn(atlas, 'ground');
  const visit = (solids) => [100, -100, 100].map((x) => solids.terrainHeight(0, x, 100));
  expect(visit(new Solids(atlas))).toEqual([0, NaN, 0]);
  expect(reads).toHaveBeenCalledTimes(2);
  expect(visit(new Solids(atlas, 1))).toEqual([0, NaN, 0]);
  expect(reads).toHaveBeenCalledTimes(5);
});
