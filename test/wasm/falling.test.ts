import { expect, test } from 'vitest';
import { flatDistance } from '../../src/atlas/space.ts';
import { BodyMode } from '../../wasm/physics.ts';
import { box, CELL, enter, modesOf, quad, RUN, ramp, tan } from './scenery.ts';

const GRAVITY = 19.29110527;
const JUMP = 7.955547;

test('a jump follows the closed form, whatever the body does meanwhile', async () => {
  const { body, run } = await enter({}, [1, 1, 0], { speed: -4.5 });
  run(1);
  const start = body.x;
  body.jump();
  Object.assign(body, { facing: 2, speed: 0 });
  expect(body.launch).toMatchObject({ upwardSpeed: JUMP, cos: -1, horizontalSpeed: 4.5 });
  for (let frame = 1; frame <= 16; frame++) {
    run(1);
    body.jump();
    const t = frame * 0.05;
    expect(body.z).toBeCloseTo(JUMP * t - (GRAVITY * t * t) / 2, 9);
    expect(body.x).toBeCloseTo(start - 4.5 * t, 9);
  }
  run(1);
  expect(body).toMatchObject({ mode: BodyMode.grounded, z: 0, fallMs: 850 });
});

test('a ceiling cuts a jump short', async () => {
  const { body, run } = await enter({ solids: [box([-9, 9], [-9, 9], [2, 3])] }, [1, 1, 0]);
  body.jump();
  const trace = run(10);
  expect(Math.max(...trace.map(({ z }) => z))).toBeCloseTo(0.51);
  expect(modesOf(trace)).toEqual(['falling', 'grounded']);
});

test.each([1.2, 1.37, 1.44])(
  'put with a sheet %d above its feet, it ends on the sheet or the ground',
  async (gap) => {
    const { body, run } = await enter({ solids: [ramp([-9, 9], [-9, 9], [5, 5])] }, [1, 1, 5 - gap]);
    run(20);
    expect(body.z).toBe(gap < 1.34 ? 5 : 0);
  },
);

test('off a ledge it keeps its speed', async () => {
  const { body, run } = await enter({ solids: [box([-9, 0], [-9, 9], [0, 20])] }, [-2, 1, 20], {
    speed: RUN,
  });
  const trace = run(50);
  expect(modesOf(trace)).toEqual(['grounded', 'falling', 'grounded']);
  expect(body.launch).toMatchObject({ upwardSpeed: 0, cos: 1, sin: 0, horizontalSpeed: RUN });
  expect(body.fallMs).toBe(50 * Math.ceil(Math.sqrt(40 / GRAVITY) / 0.05));
  expect(body.x).toBeCloseTo(15.5, 0);
});

test.each([
  [false, 60.148003],
  [true, 7],
])('with slow fall %s it nears %d yards a second, and a thin sheet stops it', async (slowFall, terminal) => {
  const { body, run } = await enter({ solids: [ramp([-9, 9], [-9, 9], [30, 30])] }, [0, 0, 300], {
    slowFall,
  });
  const trace = run(800);
  expect((trace[79].z - trace[80].z) / 0.05).toBeCloseTo(terminal, 6);
  expect(body).toMatchObject({ mode: BodyMode.grounded, z: 30 });
});

test.each([0.3, 0.6, 0.9, 1.2])('the corner of a post that is turned by %d ends no fall', async (turn) => {
  for (let aside = -0.3; aside <= 0.3; aside += 0.1) {
    const { body, run } = await enter({ solids: [box([0, 1], [0, 1], [0, 9])], turn }, [-2, aside, 0]);
    body.knockBack(1, 0, RUN, JUMP);
    expect(run(30).filter(({ mode, z }) => mode === BodyMode.grounded && z > 0)).toEqual([]);
  }
});

test('a knock-back flies its arc, and passes through no wall', async () => {
  const solids = [quad([20, -9, 0], [20, 9, 0], [20, 9, 30], [20, -9, 30])];
  const { body, run } = await enter({ solids }, [0, 1, 0]);
  body.knockBack(1, 0, 90, 10);
  const trace = run(30);
  expect(trace[1].x).toBeCloseTo(9);
  expect(trace[9].z).toBeCloseTo(5 - GRAVITY / 8);
  expect(body.x).toBeCloseTo(19.74);
  expect(body).toMatchObject({ mode: BodyMode.grounded, z: 0 });
});

test('a knock-back does not pass through a ridge of terrain', async () => {
  const { body, run } = await enter({ height: (x) => (Math.abs(x) < 1 ? 30 : 0) }, [-20, 1, 0]);
  body.knockBack(1, 0, 200, 8);
  run(100);
  expect(body.x).toBeLessThan(0);
  expect(body).toMatchObject({ mode: BodyMode.grounded });
  expect(body.z).toBeLessThan(1);
});

test.each([58, 70, 85])('it slides to the foot of a %d° slope in one fall', async (degrees) => {
  const height = (x) => Math.max(0, x) * tan(degrees);
  const { body, run } = await enter({ height }, [6, 1, height(6)]);
  const trace = run(200);
  expect(modesOf(trace)).toEqual(['falling', 'grounded']);
  expect(body.z).toBeLessThan(0.05);
  for (let i = 1; i < trace.length; i++) expect(flatDistance(trace[i - 1], trace[i])).toBeLessThan(0.126);
});

test.each([58, 70, 85])('it runs off a %d° cliff in one fall', async (degrees) => {
  const height = (x) => Math.min(Math.max(0, x), 2 * CELL) * tan(degrees);
  const { body, run } = await enter({ height }, [12, 1, height(12)], { speed: RUN, facing: Math.PI });
  expect(modesOf(run(120))).toEqual(['grounded', 'falling', 'grounded']);
  expect(body.z).toBe(0);
});

test('jumping does not climb steep ground', async () => {
  const { body, run } = await enter({ height: (x) => Math.max(0, x) * tan(60) }, [-2, 1, 0], { speed: RUN });
  for (let frame = 0; frame < 300; frame++) {
    body.jump();
    expect(run(1)[0].z).toBeLessThan(2.2);
  }
});

test.each([
  ['terrain', { height: (x) => Math.abs(x) * tan(70) }],
  ['models', { height: null, solids: [ramp([0, 9], [-50, 50], [0, 25]), ramp([0, -9], [-50, 50], [0, 25])] }],
])('a crease of steep %s ends a fall, and can be walked along', async (_, scenery) => {
  const { body, run } = await enter(scenery, [3, 1, 20]);
  expect(modesOf(run(100))).toEqual(['falling', 'grounded']);
  expect(body.z).toBeLessThan(1);
  Object.assign(body, { speed: RUN, facing: Math.PI / 2 });
  expect(modesOf(run(20))).toEqual(['grounded']);
  expect(body.y).toBeCloseTo(8, 0);
});
