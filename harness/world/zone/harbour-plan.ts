import type { Model } from '../../../src/atlas/geometry.ts';
import type { Point } from '../../../src/atlas/space.ts';
import { WATER_LEVEL } from './landforms.ts';
import { around, box, type Corner, type Face, LAYER_YARDS, modelOf, type Span } from './shapes.ts';

// What every harbour has in the same place, and what is built there. The sea is to the east, where y is low.

/** Between a deck and the fixed ground beside it. */
const GAP_YARDS = 0.3;

export const COAST_Y = 140;
/** It cuts the road from the south pass, which goes a long way round its head. */
export const INLET = { x: 150, headY: 400, halfWidthYards: 26 };

const SHIP = { lengthYards: 44, beamYards: 14, freeboardYards: 3, draughtYards: 2 };
const QUAY_LEVEL = WATER_LEVEL + SHIP.freeboardYards;
const PIER = { lengthYards: 72, widthYards: 8, head: { lengthYards: 12, widthYards: 30 } };

/** Where the pier leaves the land. */
export const PIER_ROOT: Point = { x: 330, y: COAST_Y + 12, z: QUAY_LEVEL };
const PIER_END_Y = PIER_ROOT.y - PIER.lengthYards;
export const PIER_HEAD: Point = { ...PIER_ROOT, y: PIER_END_Y + PIER.head.lengthYards / 2 };
/** A ship lies here, along x. */
export const BERTH: Point = {
  x: PIER_ROOT.x,
  y: PIER_END_Y - GAP_YARDS - SHIP.beamYards / 2,
  z: WATER_LEVEL,
};

export const BLUFF = { x: 340, y: 390, z: 72, radiusYards: 46 };
const PLATFORM_YARDS = 8;
const GANGWAY = { widthYards: 6, fromYards: 40, toYards: 64 };
const GANGWAY_END_Y = BLUFF.y - GANGWAY.toYards;
/** The ground under the lift. */
export const SHAFT: Point = { x: BLUFF.x, y: GANGWAY_END_Y - GAP_YARDS - PLATFORM_YARDS / 2, z: 30 };
export const PLATFORM_THICKNESS_YARDS = 0.3;
export const LIFT_TOP: Point = { x: BLUFF.x, y: GANGWAY_END_Y + 3, z: BLUFF.z };

/** In the town's coordinates: behind the inn, and a dead end, so that nobody walks in on the way to elsewhere. */
export const SHRINE = { at: [-37, 0, 0] as Corner, sideYards: 9, portalYards: 2.5 };

/** Layered, so that the bake finds no room inside. */
const masonry = (x: Span, y: Span, depthYards: number): Face[] =>
  Array.from({ length: Math.ceil(depthYards / LAYER_YARDS) }, (_, i) =>
    box(x, y, [-(i + 1) * LAYER_YARDS, -i * LAYER_YARDS]),
  ).flat();

/** Its origin is at `PIER_ROOT`. */
export function pierModel(): Model {
  const neck = PIER.head.lengthYards - PIER.lengthYards;
  return modelOf([
    ...masonry(around(0, PIER.widthYards), [neck, 0], QUAY_LEVEL),
    ...masonry(around(0, PIER.head.widthYards), [-PIER.lengthYards, neck], QUAY_LEVEL),
  ]);
}

/** Its origin is the middle of the bluff's top. */
export function gangwayModel(): Model {
  const [across, along]: Span[] = [around(0, GANGWAY.widthYards), [-GANGWAY.toYards, -GANGWAY.fromYards]];
  return modelOf([
    ...box(across, along, [-1, 0]),
    ...across.flatMap((x) => box(around(x, 0.5), along, [0, 1.6])),
  ]);
}

/** Three walls, open towards x. */
export function shrineModel(): Model {
  const [side, height]: Span[] = [around(0, SHRINE.sideYards), [-1, 6]];
  return modelOf([
    ...box(around(side[0], 0.6), side, height),
    ...side.flatMap((y) => box(side, around(y, 0.6), height)),
  ]);
}

/** Its origin is on the waterline. Both sides are open amidships, and there is a cabin at the stern. */
export function shipModel(): Model {
  const { lengthYards, beamYards, freeboardYards: deck, draughtYards } = SHIP;
  const [length, beam] = [around(0, lengthYards), around(0, beamYards)];
  return modelOf([
    ...box(length, beam, [-draughtYards, deck]),
    ...box([length[1] - 7, length[1]], around(0, beamYards - 4), [deck, deck + 4]),
    ...box([length[0], length[0] + 0.5], beam, [deck, deck + 1.6]),
  ]);
}

/** Its origin is in the middle of its floor. */
export const platformModel = (): Model =>
  modelOf(box(around(0, PLATFORM_YARDS), around(0, PLATFORM_YARDS), [-PLATFORM_THICKNESS_YARDS, 0]));
