import { expect, test } from 'vitest';
import { gridEdge } from '../../src/atlas/space.ts';
import { between, seededRandom } from '../../src/runtime/random.ts';
import { Physics } from '../../wasm/physics.ts';
import { atlasOf, box } from './scenery.ts';

const UPRIGHT = [1, 0, 0, 0, 1, 0, 0, 0, 1];
const modelOf = (corners) => ({
  vertices: Float32Array.from(corners),
  triangles: Uint32Array.from({ length: corners.length / 3 }, (_, i) => i),
});
const tileOf = (placements, gridX = 31, gridY = 31) => ({ map: 0, gridX, gridY, ground: { placements } });

test.each([1, 2])(
  'tilted, scaled and mirrored placements answer as their world triangles do (seed %d)',
  async (seed) => {
    const random = seededRandom('placements', seed);
    const any = (reach) => between(random, -reach, reach);
    // Far out, where single precision is coarsest.
    const corner = gridEdge(1) + 100;
    const somewhere = () => ({ x: corner + any(30), y: corner + any(30), z: any(10) });
    const shards = () =>
      Array.from({ length: 40 }, () => [any(6), any(6), any(6)]).flatMap((centre) =>
        [0, 1, 2].flatMap(() => centre.map((value) => value + any(3))),
      );
    const models = [shards(), shards(), []].map(modelOf);
    const placements = Array.from({ length: 60 }, (_, i) => ({
      model: i % 3,
      basis: UPRIGHT.map(() => any(1.5)),
      origin: somewhere(),
    }));
    const flattened = placements.flatMap(({ model, basis, origin }) =>
      [...models[model].triangles].flatMap((vertex) => {
        const [x, y, z] = models[model].vertices.subarray(3 * vertex);
        return Object.values(origin).map(
          (offset, row) => basis[3 * row] * x + basis[3 * row + 1] * y + basis[3 * row + 2] * z + offset,
        );
      }),
    );
    const whole = { model: 0, basis: UPRIGHT, origin: { x: 0, y: 0, z: 0 } };
    const shared = await Physics.load(atlasOf([tileOf(placements, 0, 0)], models));
    const flat = await Physics.load(atlasOf([tileOf([whole], 0, 0)], [modelOf(flattened)]));
    const seen = new Set();
    for (let i = 0; i < 1000; i++) {
      if (i % 50 === 0) shared.dispose();
      const from = somewhere();
      const to = { x: from.x + any(15), y: from.y + any(15), z: from.z + any(15) };
      const [answer, expected] = [shared, flat].map((physics) => [
        physics.lineOfSight(0, from, to),
        physics.floorAt(0, from),
      ]);
      expect(answer).toEqual(expected);
      seen.add(`${answer[0]} ${answer[1] === undefined}`);
    }
    expect(seen.size).toBe(4);
  },
);

const slab = modelOf(box([-200, 200], [-200, 200], [-1, 0]));
const inTile = (gridX) => ({ map: 0, x: gridEdge(gridX) - 250, y: 250, z: 0 });
const slabs = () =>
  atlasOf(
    Array.from({ length: 20 }, (_, gridX) =>
      tileOf([{ model: 0, basis: UPRIGHT, origin: inTile(gridX) }], gridX),
    ),
    [slab],
  );

test('a model is loaded once for all its tiles, and only when it is touched', async () => {
  const physics = await Physics.load(slabs());
  expect(physics.floorAt(0, { ...inTile(0), y: 10 })).toBeUndefined();
  expect(physics.cache.loads).toBe(1);
  expect([0, 1, 2].map((gridX) => physics.floorAt(0, inTile(gridX)))).toEqual([0, 0, 0]);
  expect(physics.cache.loads).toBe(4);
});

test('tiles under moving bodies stay beyond the budget, and go when the bodies have', async () => {
  const physics = await Physics.load(slabs(), { budgetBytes: 0 });
  const bodies = Array.from({ length: 20 }, (_, gridX) => {
    const body = physics.createBody();
    body.place(inTile(gridX));
    body.speed = 7;
    return body;
  });
  for (let frame = 0; frame < 400; frame++) physics.step();
  expect(bodies[0].x - inTile(0).x).toBeCloseTo(140);
  expect(physics.cache.reloads).toBe(0);
  for (const body of bodies) body.release();
  for (let frame = 0; frame < 200; frame++) physics.step();
  expect(physics.cache.bytes).toBe(0);
});
