import { expect, test } from 'vitest';
import { BodyMode } from '../../wasm/physics.ts';
import { box, enter, modesOf, RUN, SWIM } from './scenery.ts';

const FLOATING = -1.3;
const shore = (slope) => ({ height: (x) => Math.max(-20, -x * slope), water: 0 });
const sea = { height: () => -20, water: 0 };

test.each([0.03, 0.3, 1.2])('a body wades in and out of a shore that falls by %d a yard', async (slope) => {
  const { body, run } = await enter(shore(slope), [-1, 1, slope], { speed: SWIM });
  const trace = run(300);
  const firstStroke = trace.findIndex(({ mode }) => mode === BodyMode.swimming);
  expect(trace[firstStroke - 1].x * slope).toBeLessThan(1.5);
  expect(trace[firstStroke].x * slope).toBeGreaterThanOrEqual(1.5);
  body.facing = Math.PI;
  trace.push(...run(300));
  expect(modesOf(trace)).toEqual(['grounded', 'swimming', 'grounded']);
  expect(body.x).toBeCloseTo(-1);
});

test('a cliff keeps it in the water without flicker', async () => {
  const { body, run } = await enter(shore(3), [4, 1, FLOATING], { speed: SWIM, facing: 2.8 });
  expect(modesOf(run(200)).length).toBeLessThanOrEqual(2);
  expect(body.z).toBeLessThanOrEqual(1.34);
});

test.each([
  [1.07, BodyMode.grounded],
  [1.6, BodyMode.swimming],
])('at a quay %d above the water it ends in mode %d', async (top, mode) => {
  const solids = [box([3, 30], [-9, 9], [-20, top])];
  const { body, run } = await enter({ ...sea, solids }, [0, 1, FLOATING], { speed: SWIM });
  run(40);
  expect(body.mode).toBe(mode);
});

test('a wader that loses its footing at a quay is seen to swim before it climbs out', async () => {
  const solids = [box([3, 30], [-9, 9], [-20, 1])];
  const { run } = await enter({ ...shore(0.55), solids }, [0, 1, 0], { speed: RUN });
  expect(modesOf(run(15))).toEqual(['grounded', 'swimming', 'grounded']);
});

test('a short body swims in shallower water, and floats higher', async () => {
  const { body, run } = await enter(shore(0.3), [-1, 1, 0.3], { speed: SWIM, swimDepth: 0.75 });
  expect(Math.min(...run(100).map(({ z }) => z))).toBeGreaterThanOrEqual(-0.85);
  expect(body.mode).toBe(BodyMode.swimming);
});

test('a short body crosses planks just over the water', async () => {
  const solids = Array.from({ length: 20 }, (_, i) => box([i, i + 0.6], [-2, 2], [0.1, 0.2]));
  const { run } = await enter({ ...sea, solids }, [0.1, 0, 0.2], { speed: RUN, swimDepth: 0.75 });
  expect(modesOf(run(50))).toEqual(['grounded']);
});

test('it dives by its pitch, holds its depth when still, and rises no higher than it floats', async () => {
  const { body, run } = await enter(sea, [0, 1, FLOATING], { speed: SWIM, pitch: -0.5 });
  run(20);
  expect(body.x).toBeCloseTo(SWIM * Math.cos(0.5));
  const depth = FLOATING - SWIM * Math.sin(0.5);
  body.speed = 0;
  body.jump();
  run(20);
  expect(body.z).toBeCloseTo(depth);
  Object.assign(body, { speed: SWIM, pitch: -Math.PI / 2 });
  run(100);
  expect(body.z).toBe(-20);
  body.pitch = 1.2;
  expect(modesOf(run(200))).toEqual(['swimming']);
  expect(body.z).toBe(FLOATING);
});

test('a sunken roof keeps it down', async () => {
  const solids = [box([-9, 9], [-9, 9], [-6, -5])];
  const { body, run } = await enter({ ...sea, solids }, [0, 1, -12], { speed: SWIM, pitch: Math.PI / 2 });
  run(60);
  expect(body.z).toBeCloseTo(-7.48);
});

test('water ends a fall near the surface, and a jump leaves it', async () => {
  const { body, run } = await enter(sea, [0, 1, 200]);
  expect(modesOf(run(120))).toEqual(['falling', 'swimming']);
  expect(body.z).toBeCloseTo(-1.5);
  body.jump();
  expect(modesOf(run(20))).toEqual(['falling', 'swimming']);
});

test.each([
  [3, 'grounded'],
  [FLOATING, 'swimming'],
])('at a bridge it passes at height %d, %s', async (z, mode) => {
  const solids = [box([-9, 9], [-9, 9], [2.5, 3])];
  const { body, run } = await enter({ ...sea, solids }, [-8, 1, z], { speed: SWIM });
  expect(modesOf(run(60))).toEqual([mode]);
  expect(body.z).toBe(z);
});

test('a cave under a lake is dry', async () => {
  const { run } = await enter({ ...sea, solids: [box([-9, 9], [-9, 9], [-31, -30])] }, [0, 1, -30]);
  expect(modesOf(run(3))).toEqual(['grounded']);
});

test('water walking holds it on the surface while it lasts', async () => {
  const { body, run } = await enter(shore(0.5), [-2, 1, 1], { speed: RUN, waterWalk: true });
  expect(modesOf(run(40))).toEqual(['grounded']);
  body.jump();
  run(20);
  expect(body).toMatchObject({ mode: BodyMode.grounded, z: 0 });
  Object.assign(body, { speed: 0, waterWalk: false });
  expect(modesOf(run(20))).toEqual(['falling', 'swimming']);
});
