import { BUILDING } from './building.ts';
import type { Corner } from './shapes.ts';

const STALLS_PER_ROW = 6;
const [GROUND_FLOOR, LOFT] = [BUILDING.groundFloor[2], BUILDING.upperFloor[2]];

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
