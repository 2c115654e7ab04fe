import type { Model } from '../../../src/atlas/geometry.ts';
import { around, box, type Corner, type Face, modelOf, rectangle, type Span, solid } from './shapes.ts';

const LENGTH: Span = [-14, 14];
const WIDTH: Span = [-9, 9];
const WALL = 0.6;
const GROUND_FLOOR = 0.2;
const UPPER_FLOOR = 5.2;
const EAVES = 10;
/** Too steep to stand on. */
const RIDGE = 23;
const DOOR_WIDTH = 4;
const DOOR_HEIGHT = 3.4;
const STAIRS_X: Span = [9.5, LENGTH[1]];
const STAIRS_Y: Span = [-4.5, 5.5];
const STEPS = 10;
const BANISTER = 1.6;

/** Places in the building's own coordinates. Its door looks down x. */
export const BUILDING = {
  radiusYards: Math.hypot(LENGTH[1], WIDTH[1]),
  door: [LENGTH[0], 0, GROUND_FLOOR],
  groundFloor: [-7, 0, GROUND_FLOOR],
  upperFloor: [-7, 0, UPPER_FLOOR],
  posts: [
    [-5, 5, GROUND_FLOOR],
    [5, 4, GROUND_FLOOR],
    [4, -4, UPPER_FLOOR],
    [-9, 4, UPPER_FLOOR],
  ],
} satisfies Record<string, number | Corner | Corner[]>;

function wallWithDoor(x: number, doorY: number, top: number): Face[] {
  const [left, right] = around(doorY, DOOR_WIDTH);
  return [
    ...box(around(x, WALL), [WIDTH[0], left], [0, top]),
    ...box(around(x, WALL), [right, WIDTH[1]], [0, top]),
    ...box(around(x, WALL), [left, right], [DOOR_HEIGHT, top]),
  ];
}

function stairs(): Face[] {
  const tread = (STAIRS_Y[1] - STAIRS_Y[0]) / STEPS;
  const rise = (UPPER_FLOOR - GROUND_FLOOR) / STEPS;
  const steps = Array.from({ length: STEPS }, (_, step) =>
    box(STAIRS_X, around(STAIRS_Y[0] + (step + 0.5) * tread, tread), [0, GROUND_FLOOR + (step + 1) * rise]),
  );
  return [
    ...steps.flat(),
    ...box(around(STAIRS_X[0], WALL), STAIRS_Y, [0, UPPER_FLOOR + BANISTER]),
    ...box(STAIRS_X, around(STAIRS_Y[0], WALL), [UPPER_FLOOR, UPPER_FLOOR + BANISTER]),
  ];
}

/** Two rooms below, and a stair from the back one to a loft over both. */
export function buildingModel(): Model {
  const ceiling = UPPER_FLOOR - WALL;
  const joists: Span = [ceiling, UPPER_FLOOR];
  return modelOf([
    ...box(LENGTH, WIDTH, [-1, GROUND_FLOOR]),
    ...WIDTH.flatMap((y) => box(LENGTH, around(y, WALL), [0, EAVES])),
    ...box(around(LENGTH[1], WALL), WIDTH, [0, EAVES]),
    ...wallWithDoor(LENGTH[0], 0, EAVES),
    ...wallWithDoor(0, -4.5, ceiling),
    ...stairs(),
    ...box([LENGTH[0], STAIRS_X[0]], WIDTH, joists),
    ...box(STAIRS_X, [WIDTH[0], STAIRS_Y[0]], joists),
    ...box(STAIRS_X, [STAIRS_Y[1], WIDTH[1]], joists),
    ...solid(rectangle(LENGTH, WIDTH, EAVES), rectangle(LENGTH, [0, 0], RIDGE)),
  ]);
}
