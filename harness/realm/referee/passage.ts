import { distance, flatDistance, type Point } from '../../../src/atlas/space.ts';
import type { Solids } from './solids.ts';

/** Above the highest step and below the lowest lintel: a point that is always in free space. */
const CHEST_YARDS = 1.41;
const STEP_YARDS = 1.4;
/** Half a body's width, so that the lattice leads through every gap that a body fits. */
const LATTICE_YARDS = 0.25;
const LAYER_YARDS = 0.6;
/** How far an arc rises above both its ends between two heartbeats, with room for a late one. */
const ARC_YARDS = 1.2;
const TERRAIN_SAMPLE_YARDS = 2;
const MAX_SPOTS = 1500;

/** What a body claims to have done between two packets. */
interface Stride {
  map: number;
  from: Point;
  to: Point;
  /** The longest way that it had time for. */
  rangeYards: number;
  /** Falling or swimming, and so not bound to the floor. */
  aloft: boolean;
}

const chestFrom: Point = { x: 0, y: 0, z: 0 };
const chestTo: Point = { x: 0, y: 0, z: 0 };

function liftToChest(chest: Point, { x, y, z }: Point): Point {
  chest.x = x;
  chest.y = y;
  chest.z = z + CHEST_YARDS;
  return chest;
}

/** Caves lie under the terrain and are entered by its holes, so only going in through the surface counts. */
function entersTerrain(solids: Solids, map: number, from: Point, to: Point): boolean {
  const samples = Math.max(1, Math.ceil(flatDistance(from, to) / TERRAIN_SAMPLE_YARDS));
  let isAbove = false;
  for (let i = 0; i <= samples; i++) {
    const share = i / samples;
    const ground = solids.terrainHeight(
      map,
      from.x + (to.x - from.x) * share,
      from.y + (to.y - from.y) * share,
    );
    const clearance = from.z + (to.z - from.z) * share - ground;
    if (isAbove && clearance < 0) return true;
    isAbove = clearance >= 0;
  }
  return false;
}

function isStraight(solids: Solids, map: number, from: Point, to: Point): boolean {
  liftToChest(chestFrom, from);
  liftToChest(chestTo, to);
  return solids.inSight(map, chestFrom, chestTo) && !entersTerrain(solids, map, chestFrom, chestTo);
}

function* spotsAround(
  solids: Solids,
  { map, from, to, rangeYards, aloft }: Stride,
  spot: Point,
): Iterable<Point> {
  for (let row = -1; row <= 1; row++) {
    for (let column = -1; column <= 1; column++) {
      const x = spot.x + row * LATTICE_YARDS;
      const y = spot.y + column * LATTICE_YARDS;
      const shaft = { x, y, z: spot.z + STEP_YARDS, reachYards: LATTICE_YARDS / 2, wallEdges: false };
      if (flatDistance(from, shaft) + flatDistance(shaft, to) > rangeYards + 2 * LATTICE_YARDS) continue;
      yield { x, y, z: Math.max(solids.footing(map, shaft), aloft ? spot.z : spot.z - LAYER_YARDS) };
    }
  }
  if (!aloft) return;
  if (spot.z + LAYER_YARDS <= Math.max(from.z, to.z) + ARC_YARDS) yield { ...spot, z: spot.z + LAYER_YARDS };
  if (spot.z > Math.min(from.z, to.z)) yield { ...spot, z: spot.z - LAYER_YARDS };
}

/** Searches a lattice, nearest the goal first. A search too long to finish acquits. */
function hasDetour(solids: Solids, stride: Stride): boolean {
  const { map, from, to } = stride;
  const keyOf = ({ x, y, z }: Point): string =>
    `${Math.round((x - from.x) / LATTICE_YARDS)} ${Math.round((y - from.y) / LATTICE_YARDS)} ${Math.round(z / LAYER_YARDS)}`;
  const seen = new Set([keyOf(from)]);
  const open = [from];
  for (let spot = open.pop(); spot; spot = open.pop()) {
    for (const next of spotsAround(solids, stride, spot)) {
      const key = keyOf(next);
      if (seen.has(key) || !isStraight(solids, map, spot, next)) continue;
      if (seen.add(key).size > MAX_SPOTS || isStraight(solids, map, next, to)) return true;
      open.push(next);
    }
    open.sort((a, b) => distance(b, to) - distance(a, to));
  }
  return false;
}

/** Whether a body could have made a stride: straight, or round a corner or over a crest within its range. */
export const isPassable = (solids: Solids, stride: Stride): boolean =>
  isStraight(solids, stride.map, stride.from, stride.to) || hasDetour(solids, stride);
