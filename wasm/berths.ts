import type { Atlas } from '../src/atlas/atlas.ts';
import type { Ground, Model, Placement } from '../src/atlas/geometry.ts';
import { type Line, linesOf } from '../src/atlas/lines.ts';
import { gridOf } from '../src/atlas/space.ts';
import type { Pose } from '../src/atlas/timetable.ts';

// To the kernel nothing moves. A ship at a stop is a map of its own, a copy of the real one with the deck placed
// in it, so a body walks on and off as it does anywhere else. Under way, a body keeps its place on the deck.

/** Above every real map's id, and every model's. */
const FIRST_MAP = 2 ** 16;
const FIRST_MODEL = 2 ** 30 + 2 ** 29;
const MAPS_PER_LINE = 256;
/** No deck reaches further from its origin. */
const REACH_YARDS = 250;
const AT_ORIGIN = { map: 0, x: 0, y: 0, z: 0, facing: 0 };

/** The deck alone, in its own coordinates. Empty for a line with no model, and there a body keeps its height. */
export const deckMap = (line: Line): number => FIRST_MAP + line.id * MAPS_PER_LINE;

/** The world, with a line lying at one of its stops. */
export const berthMap = (line: Line, stop: number): number => deckMap(line) + (line.deck ? 1 + stop : 0);

/** What the kernel loads for one tile. */
interface TileSource extends Ground {
  /** The real map, whose navmesh goes with it. */
  map: number | undefined;
}

function placementAt(line: Line, { x, y, z, facing }: Pose): Placement {
  const [cos, sin] = [Math.cos(facing), Math.sin(facing)];
  return { model: FIRST_MODEL + line.id, basis: [cos, -sin, 0, sin, cos, 0, 0, 0, 1], origin: { x, y, z } };
}

const reaches = (coordinate: number, grid: number): boolean =>
  grid >= gridOf(coordinate + REACH_YARDS) && grid <= gridOf(coordinate - REACH_YARDS);

export function tileSource(atlas: Atlas, map: number, gridX: number, gridY: number): TileSource {
  if (map < FIRST_MAP) return { map, placements: [], ...atlas.ground(map, gridX, gridY) };
  const line = linesOf(atlas)[Math.floor((map - FIRST_MAP) / MAPS_PER_LINE)];
  // A server can name any map at all.
  if (!line) return { map: undefined, placements: [] };
  const stop = line.stops[map - deckMap(line) - 1];
  const land = stop ? tileSource(atlas, stop.map, gridX, gridY) : { map: undefined, placements: [] };
  const pose = stop ?? AT_ORIGIN;
  if (!line.deck || !reaches(pose.x, gridX) || !reaches(pose.y, gridY)) return land;
  return { ...land, placements: [...land.placements, placementAt(line, pose)] };
}

export const modelOf = (atlas: Atlas, id: number): Model | undefined =>
  id < FIRST_MODEL ? atlas.model(id) : linesOf(atlas)[id - FIRST_MODEL].deck;
