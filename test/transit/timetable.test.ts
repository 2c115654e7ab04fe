import { describe, expect, test } from 'vitest';
import { distance } from '../../src/atlas/space.ts';
import {
  crossingMs,
  dueInMs,
  liftTimetable,
  shipTimetable,
  stayLeftMs,
  stopAt,
  toDeck,
  toWorld,
} from '../../src/atlas/timetable.ts';

/** Straight runs north, with a point every 250 yards. */
const run = (map, from, to, stopAt) =>
  Array.from({ length: (to - from) / 250 + 1 }, (_, i) => from + 250 * i).map((x) => ({
    map,
    x,
    y: 0,
    z: 0,
    ...(x === stopAt && { stopMs: 60_000 }),
    ...(x === to && { jumps: true }),
  }));

/** It sails from −500 to 500 on map 0 and from −750 to 750 on map 1, and stops in the middle of each. */
const SHIP = {
  id: 1,
  periodMs: 0,
  speed: 30,
  acceleration: 1,
  points: [...run(0, -750, 750, 0), ...run(1, -1000, 1000, 0)],
};
/** 450 yards of gathering way take 30 s, and so do 450 of slowing. */
const CROSSING_MS = 60_000 + (1000 * (1250 - 900)) / 30;

describe('a ship', () => {
  const timetable = shipTimetable(SHIP);
  const [near, far] = timetable.stops;

  test('gathers way, cruises and slows between its stops, also across the end of its round', () => {
    expect(timetable.periodMs).toBeCloseTo(2 * (CROSSING_MS + 60_000), -1);
    expect(near.arriveMs).toBeCloseTo(30_000 + (1000 * 50) / 30);
    expect(crossingMs(timetable, near, far)).toBeCloseTo(CROSSING_MS);
    expect(crossingMs(timetable, far, near)).toBeCloseTo(CROSSING_MS, -1);
    expect(timetable.poseAt(near.leaveMs + 10_000).x).toBeCloseTo(50);
    expect(timetable.poseAt(far.arriveMs - 20_000)).toMatchObject({ map: 1, x: expect.closeTo(-200) });
  });

  test('sails neither the ends of its path nor the points around a jump', () => {
    expect(timetable.poseAt(0)).toMatchObject({ map: 0, x: expect.closeTo(-500) });
    const jumpMs = near.leaveMs + 30_000 + (1000 * 50) / 30;
    expect(timetable.poseAt(jumpMs - 1)).toMatchObject({ map: 0, x: expect.closeTo(500, 0) });
    expect(timetable.poseAt(jumpMs + 1)).toMatchObject({ map: 1, x: expect.closeTo(-750, 0) });
  });

  test('faces away from its course', () => expect(near.facing).toBeCloseTo(Math.PI));

  test('lies still at a stop, in any round', () => {
    const clockMs = 7 * timetable.periodMs + far.arriveMs + 45_000;
    expect(stopAt(timetable, clockMs)).toBe(1);
    expect(stayLeftMs(timetable, far, clockMs)).toBeCloseTo(15_000);
    expect(dueInMs(timetable, near, clockMs)).toBeCloseTo(15_000 + CROSSING_MS, -1);
    expect(distance(timetable.poseAt(clockMs), far)).toBe(0);
    expect(stopAt(timetable, clockMs + 15_001)).toBe(-1);
  });

  test('waits at its first point for a longer period', () => {
    const longer = shipTimetable({ ...SHIP, periodMs: timetable.periodMs + 5000 });
    expect(longer.poseAt(timetable.periodMs + 4000)).toMatchObject({ map: 0, x: -500 });
  });

  test('never reaches its speed between stops that are near', () => {
    const points = run(0, -500, 750, 0).map((point) =>
      point.x === 250 ? { ...point, stopMs: 1000 } : point,
    );
    const ferry = shipTimetable({ ...SHIP, points });
    expect(crossingMs(ferry, ...ferry.stops)).toBeCloseTo(2000 * Math.sqrt(250));
  });

  test.each([{ points: [] }, { points: SHIP.points.slice(0, 3) }, { speed: 0 }, { acceleration: 0 }])(
    'that cannot sail has no timetable (%#)',
    (flaw) => expect(shipTimetable({ ...SHIP, ...flaw })).toBeUndefined(),
  );
});

describe('a lift', () => {
  const spawn = { id: 5, map: 0, x: 100, y: 200, z: 10, facing: Math.PI / 2 };
  const framesOf = (...rows) => rows.map(([atMs, z, x = 0]) => ({ atMs, x, y: 0, z }));

  test('has one stop where its round ends as it begins, and none at the top of a bounce', () => {
    const frames = framesOf(
      [0, 0],
      [1000, 0],
      [4000, 41],
      [4200, 41],
      [4400, 40],
      [9000, 40.05],
      [12_000, 0],
      [15_000, 0],
    );
    const timetable = liftTimetable({ id: 1, frames }, spawn);
    expect(timetable.stops).toMatchObject([
      { z: 50, arriveMs: 4400, leaveMs: 9000 },
      { z: 10, arriveMs: 12_000, leaveMs: 16_000 },
    ]);
    expect(stayLeftMs(timetable, timetable.stops[1], 30_400)).toBe(600);
    expect(timetable.poseAt(15_000 + 2500).z).toBeCloseTo(30.5);
  });

  test('runs the way that its spawn faces, unless that has a heading of its own', () => {
    const tram = { id: 1, frames: framesOf([0, 0], [1000, 0, 50], [2000, 0]) };
    expect(liftTimetable(tram, spawn).poseAt(1000).y).toBeCloseTo(250);
    const turned = liftTimetable({ ...tram, headings: [{ spawn: 5, radians: -Math.PI / 2 }] }, spawn);
    expect(turned.poseAt(1000)).toMatchObject({ y: expect.closeTo(150), facing: spawn.facing });
  });
});

test("a deck's coordinates turn with it", () => {
  const pose = { map: 0, x: 10, y: 20, z: 5, facing: Math.PI / 2 };
  const point = toWorld(pose, { x: 3, y: 1, z: 2 });
  expect(distance(point, { x: 9, y: 23, z: 7 })).toBeCloseTo(0);
  expect(distance(toDeck(pose, point), { x: 3, y: 1, z: 2 })).toBeCloseTo(0);
});
