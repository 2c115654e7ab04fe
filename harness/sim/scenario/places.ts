import { bearing, type Place, stepFrom } from '../../../src/atlas/space.ts';
import { InputError } from '../../../src/runtime/input-error.ts';
import type { Physics } from '../../../wasm/physics.ts';

/** Coordinates, or a landmark or unit by its name; either may be followed by an offset in yards. */
export interface Where extends Partial<Place> {
  from?: string;
  north?: number;
  south?: number;
  east?: number;
  west?: number;
  /** Goes `yards` in the straight line to this landmark or unit, and faces it. */
  toward?: string;
  yards?: number;
  /** Above the ground. */
  up?: number;
  facing?: number;
}

export type Spot = Place & { facing?: number };

/** Above any terrain. */
const SKY_YARDS = 10_000;
const PROBE_HEIGHTS_YARDS = [0, 2, 4, 8, 16, 32, 64, 128, SKY_YARDS];

/** The floor nearest in height, so that an offset stays on its storey, in its cave or on its hillside. */
function floorNear(physics: Physics, place: Place): number {
  const [nearest] = PROBE_HEIGHTS_YARDS.flatMap(
    (up) => physics.floorAt(place.map, { ...place, z: place.z + up }) ?? [],
  ).sort((a, b) => Math.abs(a - place.z) - Math.abs(b - place.z));
  if (nearest !== undefined) return nearest;
  throw new InputError(`the atlas has no ground at ${describePlace(place)}`);
}

export const describePlace = ({ map, x, y }: Place): string =>
  `x ${x.toFixed(1)}, y ${y.toFixed(1)} on map ${map}`;

export function describeWhere({ from, ...rest }: Where): string {
  const keys = Object.entries(rest).map(([key, value]) => `${key} ${value}`);
  return [from, ...keys].filter(Boolean).join(', ');
}

/** `placeOf` says where a name is, and `ownMap` is the map of coordinates that give none. */
export function findSpot(
  where: Where,
  { physics, ownMap }: { physics: Physics; ownMap: number },
  placeOf: (name: string) => Place,
): Spot {
  const { north = 0, south = 0, east = 0, west = 0, yards = 0, up = 0 } = where;
  const { map, x, y, z } =
    where.from === undefined
      ? { map: where.map ?? ownMap, x: where.x ?? 0, y: where.y ?? 0, z: where.z ?? SKY_YARDS }
      : placeOf(where.from);
  const shifted = { x: x + north - south, y: y + west - east, z };
  const goal = where.toward === undefined ? undefined : placeOf(where.toward);
  if (goal && goal.map !== map) throw new InputError(`${where.toward} is not on map ${map}`);
  const heading = goal && bearing(shifted, goal);
  const place = { ...stepFrom(shifted, heading ?? 0, yards), map };
  const keepsHeight = place.x === x && place.y === y && z !== SKY_YARDS;
  // Coordinates are checked for ground even where they give their own height.
  const floor = keepsHeight && where.from !== undefined ? z : floorNear(physics, place);
  const facing = where.facing ?? heading;
  return { ...place, z: (keepsHeight ? z : floor) + up, ...(facing !== undefined && { facing }) };
}
