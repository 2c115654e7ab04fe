import { describe, expect, test } from 'vitest';
import { LiquidKind } from '../../src/atlas/geometry.ts';
import { flatDistance } from '../../src/atlas/space.ts';
import { between, chance, seededRandom } from '../../src/runtime/random.ts';
import { BodyMode, Physics } from '../../wasm/physics.ts';
import { atlasOf, box, CELL, enter, RUN, scene, stateOf } from './scenery.ts';

const at = (x, y, z) => ({ x, y, z });

describe('questions', () => {
  const scenery = {
    height: (x) => Math.max(0, 6 - Math.abs(x - 25)) - 4,
    isHole: (x, y) => x > 0 && x < 2 * CELL && y > 0 && y < 2 * CELL,
    solids: [box([-20, -10], [-5, 5], [-1, 0]), box([-30, -29], [-5, 5], [-4, 9])],
  };

  test.each([
    ['over open ground, across tiles', at(-5, -300, -2), at(5, 300, -2), true],
    ['from one surface to another', at(-15, 0, -4), at(-15, 0, -1), true],
    ['to the same point', at(1, 1, 1), at(1, 1, 1), true],
    ['through a hill', at(10, 1, 1), at(40, 1, 1), false],
    ['over a hill', at(10, 1, 2.1), at(40, 1, 2.1), true],
    ['through a wall', at(-25, 0, 2), at(-35, 1, 2), false],
    ['past a wall', at(-25, 5.1, 2), at(-35, 5.1, 2), true],
    ['through a floor, on the seam of its triangles', at(-15, 0, -2), at(-15, 0, 2), false],
    ['down through the terrain', at(-4, -4, 5), at(-4, -4, -9), false],
    ['down a hole', at(4, 4, 5), at(4, 4, -9), true],
    ['to nowhere', at(4, 4, 5), at(Infinity, 4, 5), false],
  ])('line of sight %s', async (_, from, to, isClear) => {
    const physics = await Physics.load(scene(scenery));
    expect([physics.lineOfSight(0, from, to), physics.lineOfSight(0, to, from)]).toEqual([isClear, isClear]);
  });

  test('the floor is the highest surface within a step above', async () => {
    const physics = await Physics.load(scene(scenery));
    expect([50, -1.2, -3, -9].map((z) => physics.floorAt(0, at(-15, 1, z)))).toEqual([0, 0, -4, undefined]);
    expect(physics.floorAt(0, at(4, 4, 50))).toBeUndefined();
    expect(physics.floorAt(1, at(-15, 1, 50))).toBeUndefined();
  });

  test('there is liquid where its level is above the terrain', async () => {
    const physics = await Physics.load(scene({ height: (x) => x, water: -5 }));
    expect(physics.liquidAt(0, -9, 0)).toEqual({ level: -5, kind: LiquidKind.water });
    expect(physics.liquidAt(0, -3, 0)).toBeUndefined();
  });

  test('a missing model is named', async () => {
    const placements = [{ model: 7, basis: [1, 0, 0, 0, 1, 0, 0, 0, 1], origin: at(0, 0, 0) }];
    const physics = await Physics.load(atlasOf([{ map: 0, gridX: 31, gridY: 31, ground: { placements } }]));
    expect(() => physics.floorAt(0, at(1, 1, 1))).toThrow('model 7');
  });
});

describe('bodies', () => {
  test('each keeps its own state as others come and go', async () => {
    const { physics, body, run } = await enter({}, [1, 1, 0], { speed: RUN });
    const others = Array.from({ length: 5000 }, (_, i) => {
      const other = physics.createBody();
      other.place({ map: 0, x: i / 100, y: -5, z: 0 });
      return other;
    });
    others[0].release();
    others[0].release();
    const [first, second] = [physics.createBody(), physics.createBody()];
    others[0].speed = 1;
    second.speed = 2;
    run(20);
    expect(body.x).toBeCloseTo(8);
    expect([first.speed, others[4000].x]).toEqual([0, 40]);
  });

  test('a number that is not finite is refused', async () => {
    const { body } = await enter({}, [1, 1, 0]);
    expect(() => Object.assign(body, { facing: NaN })).toThrow('facing cannot be NaN');
    expect(() => body.knockBack(1, 0, Infinity, 1)).toThrow(RangeError);
    expect(() => body.restore([1, 2])).toThrow(RangeError);
  });
});

describe.each([1, 2, 3, 4])('random walks through rough country %d', (seed) => {
  const random = seededRandom('country', seed);
  const span = (size) => {
    const start = between(random, -30, 30);
    return [start, start + between(random, 0.1, size)];
  };
  const blocks = Array.from({ length: 150 }, () => {
    const bottom = between(random, -9, 7);
    return [span(6), span(6), [bottom, bottom + between(random, 1.5, 6)]];
  });
  const height = (x, y) =>
    4 * Math.sin(x / 4 + seed) * Math.cos(y / 3) +
    3 * Math.sin(x / 9 - y / 7) +
    3 * Math.max(0, Math.hypot(x, y) - 33);
  const turn = seed * 0.3;
  const bare = scene({ height });
  const atlas = scene({ height, water: -2, turn, solids: blocks.map((block) => box(...block)) });

  function isInBlock({ x, y, z }) {
    const core = [x * Math.cos(turn) + y * Math.sin(turn), y * Math.cos(turn) - x * Math.sin(turn), z + 1.41];
    return blocks.some((block) => block.every(([low, high], axis) => core[axis] > low && core[axis] < high));
  }

  function steer(body, whim) {
    if (chance(whim, 0.05)) body.facing = between(whim, 0, 2 * Math.PI);
    if (chance(whim, 0.02)) body.speed = chance(whim, 0.2) ? 0 : between(whim, -4.5, 14);
    if (chance(whim, 0.02)) body.pitch = between(whim, -1.5, 1.5);
    if (chance(whim, 0.01)) body.jump();
    if (chance(whim, 0.002) && body.mode !== BodyMode.falling) {
      body.knockBack(Math.cos(body.facing), Math.sin(body.facing), 30, 12);
    }
  }

  function drop(physics, whim) {
    const body = physics.createBody();
    body.place({ map: 0, x: between(whim, -20, 20), y: between(whim, -20, 20), z: 20 });
    return body;
  }

  test('never enter a solid, sink under the terrain, outrun their speed or fall for ever', async () => {
    const [physics, terrain] = await Promise.all([Physics.load(atlas), Physics.load(bare)]);
    const whim = seededRandom('whim', seed);
    const bodies = Array.from({ length: 40 }, () => drop(physics, whim));
    const modes = new Set();
    const faults = [];
    for (let frame = 0; frame < 2000; frame++) {
      for (const body of bodies) steer(body, whim);
      const before = bodies.map((body) => ({ ...stateOf(body), snapshot: body.snapshot() }));
      physics.step();
      for (const [i, body] of bodies.entries()) {
        const flew = before[i].mode === BodyMode.falling || body.mode === BodyMode.falling;
        const speed = Math.max(Math.abs(body.speed), flew ? Math.max(body.launch.horizontalSpeed, 2.5) : 0);
        const fault =
          (isInBlock(body) && 'inside') ||
          (body.z < terrain.floorAt(0, at(body.x, body.y, 999)) - 0.05 && 'under') ||
          (flatDistance(before[i], body) > speed * 0.05 + 1e-5 && 'fast') ||
          (body.fallMs > 15_000 && 'endless');
        if (fault) faults.push(`${fault} after ${before[i].snapshot}`);
        modes.add(body.mode);
      }
    }
    expect(faults.slice(0, 3)).toEqual([]);
    expect(modes.size).toBe(3);
  });

  test('are the same when restored at every frame in a kernel that keeps no tile', async () => {
    const [kept, forgetful] = await Promise.all([Physics.load(atlas), Physics.load(atlas)]);
    const whims = [seededRandom(seed), seededRandom(seed)];
    const body = drop(kept, whims[0]);
    let twin = drop(forgetful, whims[1]);
    for (let frame = 0; frame < 300; frame++) {
      const saved = JSON.stringify(twin.snapshot());
      twin.release();
      twin = forgetful.createBody();
      twin.restore(JSON.parse(saved));
      steer(body, whims[0]);
      steer(twin, whims[1]);
      kept.step();
      forgetful.dispose();
      forgetful.step();
      expect(JSON.stringify(twin.snapshot())).toBe(JSON.stringify(body.snapshot()));
    }
    expect(kept.cache.reloads).toBe(0);
    expect(forgetful.cache.reloads).toBeGreaterThan(50);
  });
});

test.each([7, 2 ** 16, 2 ** 31 - 1, 2 ** 31, 2 ** 32 - 1])(
  'on map %d, which the atlas lacks, a body stays put',
  async (map) => {
    const physics = await Physics.load(scene());
    const body = physics.createBody();
    body.place({ map, x: 1, y: 2, z: 3 });
    physics.step();
    expect([body.x, body.y, body.z]).toEqual([1, 2, 3]);
  },
);
