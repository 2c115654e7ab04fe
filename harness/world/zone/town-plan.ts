import type { Point } from '../../../src/atlas/space.ts';
import { BUILDING } from './building.ts';
import { type Corner, type Pose, toWorld } from './shapes.ts';

const STALLS_PER_ROW = 6;
const [GROUND_FLOOR, LOFT] = [BUILDING.groundFloor[2], BUILDING.upperFloor[2]];
const SPARE = { gapYards: 3, withinYards: 27 };

/** Between and behind the stalls of one side, from the gate to the back. */
function spareSpots(side: number): Corner[] {
  const lines = (length: number, first: number, step: number): number[] =>
    Array.from({ length }, (_, i) => first + step * i);
  const isStall = (x: number, y: number): boolean =>
    Math.abs(x - 1) <= 15 && (16 - x) % 6 === 0 && y % 6 === 1 && y < 25;
  return lines(14, 19, -SPARE.gapYards).flatMap((x) =>
    lines(5, 13, SPARE.gapYards)
      .filter((y) => !isStall(x, y) && Math.hypot(x, y) < SPARE.withinYards)
      .map((y): Corner => [x, side * y, 0]),
  );
}

/**
 * Places in a town's own coordinates, whose x axis points at the zone's start. The inn is at the back with its
 * door on the square, and stalls line both sides. `indoors` is in the inn's coordinates.
 */
export const TOWN = {
  radiusYards: 28,
  inn: [-10, 0, 0] as Corner,
  square: [14, 0, 0] as Corner,
  mailbox: [7, 5, 0] as Corner,
  /** There is room for 24, the first ones nearest the gate. */
  stall(place: number): Corner {
    const along = Math.floor(place / 2);
    const [row, step] = [Math.floor(along / STALLS_PER_ROW), along % STALLS_PER_ROW];
    return [16 - 6 * step, (place % 2 === 0 ? 1 : -1) * (13 + 6 * row), 0];
  },
  spareSpots: [1, -1].map(spareSpots),
  flightMaster: [23, 12, 0] as Corner,
  /** Where a flight begins and ends. */
  perch: [23, 10, 0] as Corner,
  auctioneer: [7, -6, 0] as Corner,
  gate: [
    [24, 6, 0],
    [24, -6, 0],
  ] as Corner[],
  round: [
    [20, 9, 0],
    [10, 9, 0],
    [10, -9, 0],
    [20, -9, 0],
  ] as Corner[],
  indoors: {
    bar: [-4, 4, GROUND_FLOOR],
    pantry: [-9, -6, GROUND_FLOOR],
    backRoom: [5, 4, GROUND_FLOOR],
    loft: [4, -4, LOFT],
  } satisfies Record<string, Corner>,
};

export const innOf = (town: Pose): Pose => ({ ...toWorld(town, TOWN.inn), facing: town.facing + Math.PI });

export const townLandmarks = (town: Pose): Record<'townSquare' | 'innDoor' | 'mailbox' | 'perch', Point> => ({
  townSquare: toWorld(town, TOWN.square),
  innDoor: toWorld(innOf(town), BUILDING.door),
  mailbox: toWorld(town, TOWN.mailbox),
  perch: toWorld(town, TOWN.perch),
});
