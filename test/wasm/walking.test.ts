import { describe, expect, test } from 'vitest';
import { flatDistance, TILE_YARDS } from '../../src/atlas/space.ts';
import { box, CELL, enter, illegalClimbs, modesOf, quad, RUN, ramp, tan } from './scenery.ts';

const running = { speed: RUN };
const hill = (degrees) => ({ height: (x) => Math.max(0, x) * tan(degrees) });
const wall = box([5, 5.3], [-50, 50], [0, 4]);
const stairs = (rise, tread, count) =>
  Array.from({ length: count }, (_, i) => box([i * tread, 30], [-2, 2], [0, (i + 1) * rise]));

describe('on terrain', () => {
  test.each([7, -4.5, 14])('a body covers %d yards a second along its facing', async (speed) => {
    const { body, run } = await enter({}, [-2, -2, 0], { speed, facing: 1 });
    run(20);
    expect(body.x).toBeCloseTo(-2 + speed * Math.cos(1), 9);
    expect(body.y).toBeCloseTo(-2 + speed * Math.sin(1), 9);
  });

  test.each([20, 52])('it keeps to a slope of %d°, up and down, at full speed', async (degrees) => {
    const { body, run } = await enter(hill(degrees), [-3, 1, 0], running);
    const trace = run(60);
    expect(body.x).toBeCloseTo(18);
    body.facing = Math.PI;
    trace.push(...run(60));
    expect(modesOf(trace)).toEqual(['grounded']);
    for (const { x, z } of trace) expect(z).toBeCloseTo(Math.max(0, x) * tan(degrees), 4);
  });

  test.each([56, 70, 88])('a slope of %d° stops it', async (degrees) => {
    const { body, run } = await enter(hill(degrees), [-3, 1, 0], running);
    const trace = run(60);
    expect(body.z).toBeLessThanOrEqual(0.5);
    expect(body.blocked).toBe(true);
    expect(modesOf(trace)).toEqual(['grounded']);
    expect(illegalClimbs(trace)).toEqual([]);
  });

  test('it slides along a steep slope that it meets at an angle', async () => {
    const { body, run } = await enter(hill(65), [-1, 0, 0], { ...running, facing: 1.2 });
    run(60);
    expect(body.y).toBeCloseTo(21 * Math.sin(1.2), 1);
    expect(body.z).toBeLessThanOrEqual(1.34);
    expect(body.blocked).toBe(false);
  });

  test('it stops at the edge of the atlas, jump as it may', async () => {
    const { body, run } = await enter({}, [TILE_YARDS - 3, 9, 0], running);
    run(30);
    body.jump();
    run(30);
    expect(body.x).toBeCloseTo(TILE_YARDS, 0);
    expect(body.z).toBeCloseTo(0, 1);
    expect(body.blocked).toBe(true);
  });

  test('it keeps its height where the atlas has nothing', async () => {
    const { body, run } = await enter({}, [2000, 0, 12], running);
    run(20);
    body.jump();
    expect(modesOf(run(20))).toEqual(['falling', 'grounded']);
    expect(body.x).toBeCloseTo(2014);
    expect(body.z).toBe(12);
  });

  test.each([-3, -0.4, 0.8])('placed %d yards above the ground, it settles on it', async (z) => {
    const { run } = await enter({}, [3, 3, z]);
    expect(run(1)).toMatchObject([{ z: 0, mode: 0 }]);
  });

  test('a hole leads under the terrain, and out again', async () => {
    const isHole = (x, y) => x > 0 && x < 4 * CELL && Math.abs(y) < 2 * CELL;
    const solids = [ramp([0, 15], [-4, 4], [0, -6]), box([15, 60], [-4, 4], [-7, -6])];
    const { body, run } = await enter({ isHole, solids }, [-3, 1, 0], running);
    const trace = run(120);
    expect(body.z).toBe(-6);
    body.facing = Math.PI;
    trace.push(...run(120));
    expect(body.x).toBeCloseTo(-3);
    expect(body.z).toBe(0);
    expect(modesOf(trace)).toEqual(['grounded']);
  });
});

describe('among models', () => {
  test.each([0.3, 1.07, 1.3])('a body climbs a step of %d yards', async (rise) => {
    const { body, run } = await enter({ solids: stairs(rise, 1, 1) }, [-3, 0, 0], running);
    run(20);
    expect(body.x).toBeCloseTo(4);
    expect(body.z).toBeCloseTo(rise, 5);
  });

  test('a higher one is a wall, until it jumps', async () => {
    const { body, run } = await enter({ solids: stairs(1.5, 1, 1) }, [-3, 0, 0], running);
    run(20);
    expect(body).toMatchObject({ z: 0, blocked: true });
    body.jump();
    run(20);
    expect(body.z).toBe(1.5);
  });

  test.each([
    [1.8, true],
    [2.05, true],
    [2.15, false],
  ])('a jump gains a ledge of %d yards: %s', async (rise, isGained) => {
    const { body, run } = await enter({ solids: stairs(rise, 1, 1) }, [-1, 0, 0], running);
    body.jump();
    run(20);
    expect(body.z).toBeCloseTo(isGained ? rise : 0);
  });

  test('on steps steeper than vMaNGOS allows, it waits for its next mark', async () => {
    const { body, run } = await enter({ solids: stairs(0.9, 0.36, 6) }, [-0.3, 0, 0], running);
    const marks = run(1);
    while (marks.length < 10) {
      body.mark(body);
      marks.push(run(10)[9]);
    }
    expect(body.z).toBeCloseTo(5.4);
    expect(marks.slice(1).flatMap((mark, i) => illegalClimbs([marks[i], mark]))).toEqual([]);
  });

  test('held up by its rim alone, it stands on what holds it', async () => {
    const solids = [box([-9, 0], [-9, 9], [0, 5]), box([-2, 30], [0.2, 1], [0, 6])];
    const { body, run } = await enter({ solids }, [-1, 0, 5], running);
    run(20);
    expect(body).toMatchObject({ z: 6, mode: 0 });
  });

  test.each([
    [0.25, 0.3],
    [0.5, 0.5],
    [1, 0.9],
  ])('it keeps to stairs of %d by %d, up and down', async (rise, tread) => {
    const { body, run } = await enter({ solids: stairs(rise, tread, 8) }, [-2.01, 0, 0], running);
    const trace = run(40);
    expect(body.x).toBeCloseTo(11.99);
    body.facing = Math.PI;
    trace.push(...run(40));
    expect(modesOf(trace)).toEqual(['grounded']);
    for (const { x, z } of trace) expect(z).toBe(rise * Math.min(8, Math.max(0, Math.ceil(x / tread))));
  });

  test.each([
    [50, true],
    [60, false],
  ])('a ramp of %d° can be climbed: %s', async (degrees, isClimbed) => {
    const solids = [ramp([0, 20], [-3, 3], [0, 20 * tan(degrees)])];
    const { body, run } = await enter({ solids }, [-2, 0, 0], running);
    run(40);
    expect(body.z > 1.34).toBe(isClimbed);
  });

  test.each([7, 70, 300])('a wall of no thickness stops it at %d yards a second', async (speed) => {
    const solids = [quad([5, -9, 0], [5, 9, 0], [5, 9, 3], [5, -9, 3])];
    const { body, run } = await enter({ solids }, [0, 0, 0], { speed });
    run(30);
    expect(body.x).toBeCloseTo(4.74);
    expect(body.blocked).toBe(true);
  });

  test.each([0, 0.4, Math.PI / 4])('it slides along a wall of many panels, turned by %d', async (turn) => {
    const solids = Array.from({ length: 40 }, (_, i) => box([1, 2], [i - 5, i - 4], [0, 3]));
    const { body, run } = await enter({ solids, turn }, [0, 0, 0], { ...running, facing: turn + 1 });
    const trace = run(60);
    expect(body.y * Math.cos(turn) - body.x * Math.sin(turn)).toBeCloseTo(21 * Math.sin(1), 1);
    expect(trace.some(({ blocked }) => blocked)).toBe(false);
  });

  test('it slides uphill along a wall that leans over it', async () => {
    const solids = Array.from({ length: 30 }, (_, i) =>
      quad([i, 8, 0], [i + 1, 8, 0], [i + 1, 0, 20], [i, 0, 20]),
    );
    const { body, run } = await enter({ ...hill(25), solids }, [1, 6, 0.5], { ...running, facing: 0.3 });
    run(70);
    expect(body.x).toBeGreaterThan(18);
    expect(body.y).toBeLessThan(8 - 0.4 * (body.z + 1.34));
  });

  test('it comes to rest in a corner', async () => {
    const solids = [wall, box([-50, 50], [4, 5], [0, 4])];
    const { run } = await enter({ solids }, [0, 0, 0], { ...running, facing: 0.5 });
    const trace = run(60);
    expect(flatDistance(trace[59], { x: 4.74, y: 3.74 })).toBeLessThan(0.02);
    expect(trace[59]).toEqual(trace[50]);
  });

  test.each([
    [0.8, 1.5, true],
    [0.45, 3, false],
    [2, 1.4, false],
  ])('a doorway %d wide and %d high lets it through: %s', async (width, height, isOpen) => {
    const solids = [
      box([5, 6], [-9, -width / 2], [0, 4]),
      box([5, 6], [width / 2, 9], [0, 4]),
      box([5, 6], [-9, 9], [height, 4]),
    ];
    const { body, run } = await enter({ solids }, [0, 0, 0], running);
    run(40);
    expect(body.x > 6).toBe(isOpen);
  });

  test('it does not step up where there is no headroom', async () => {
    const solids = [box([2, 9], [-9, 9], [0, 1]), box([-9, 9], [-9, 9], [2, 2.2])];
    const { body, run } = await enter({ solids }, [0, 0, 0], running);
    run(20);
    expect(body).toMatchObject({ z: 0, blocked: true });
  });

  test.each([0, 3])('it stays on the floor at %d of two', async (z) => {
    const { run } = await enter({ solids: [box([-9, 9], [-9, 9], [2.8, 3])] }, [-8, 0, z], running);
    for (const state of run(40)) expect(state.z).toBe(z);
  });

  test('it crosses the gaps between planks', async () => {
    const solids = Array.from({ length: 20 }, (_, i) => box([i, i + 0.6], [-2, 2], [9.9, 10]));
    const { run } = await enter({ solids }, [0.1, 0, 10], running);
    for (const { z } of run(50)) expect(z).toBeCloseTo(10, 5);
  });
});
