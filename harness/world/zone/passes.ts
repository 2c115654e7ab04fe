import type { Model } from '../../../src/atlas/geometry.ts';
import { type Point, TILE_YARDS } from '../../../src/atlas/space.ts';
import { around, boxModel, type Face, rectangle } from './shapes.ts';

/** Every layout has a pass in the middle of its south and north edges, all alike, so that any two join. */
export const PASS = {
  level: 36,
  /** Across: the floor's half-width, and that of the whole cut. */
  floorYards: 13,
  cutYards: 26,
  /** From the edge: how far the floor is level, and where it has met the land. */
  levelYards: 26,
  reachYards: 62,
};

type PassName = 'south' | 'north';

/** On the floor of a pass, so many yards into the zone. */
export const inPass = (name: PassName, yards = 0): Point => ({
  x: name === 'south' ? yards : TILE_YARDS - yards,
  y: TILE_YARDS / 2,
  z: PASS.level,
});

const APRON_YARDS = 10;

/** The floor goes on beyond the tile, as a neighbour's would: a bake keeps away from the edge of what it sees. */
export const APRONS: Face[] = [-APRON_YARDS, TILE_YARDS].map((x) =>
  rectangle([x, x + APRON_YARDS], around(TILE_YARDS / 2, 2 * PASS.floorYards), PASS.level),
);

/** Shuts a pass that leads to no other zone. */
export const gateModel = (): Model => boxModel(0.2, 2 * PASS.cutYards, 90);
