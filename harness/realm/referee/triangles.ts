import type { Point } from '../../../src/atlas/space.ts';

/** Triangles lie in flat arrays: x, y, z of each corner. */
export const TRIANGLE_FLOATS = 9;

/** A face whose normal is within 3 degrees of level is a wall. */
const WALL_NORMAL_Z = 0.05;
/** Closes the seam between two triangles that share an edge. */
const SEAM = 1e-6;

/** Whether a segment meets the triangle at `at`, from either side (Möller and Trumbore). */
export function crossesTriangle(corners: Float32Array, at: number, from: Point, to: Point): boolean {
  const ux = corners[at + 3] - corners[at];
  const uy = corners[at + 4] - corners[at + 1];
  const uz = corners[at + 5] - corners[at + 2];
  const vx = corners[at + 6] - corners[at];
  const vy = corners[at + 7] - corners[at + 1];
  const vz = corners[at + 8] - corners[at + 2];
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const dz = to.z - from.z;
  const px = dy * vz - dz * vy;
  const py = dz * vx - dx * vz;
  const pz = dx * vy - dy * vx;
  const inverse = 1 / (ux * px + uy * py + uz * pz);
  const sx = from.x - corners[at];
  const sy = from.y - corners[at + 1];
  const sz = from.z - corners[at + 2];
  const u = (sx * px + sy * py + sz * pz) * inverse;
  if (!(u >= -SEAM && u <= 1 + SEAM)) return false;
  const qx = sy * uz - sz * uy;
  const qy = sz * ux - sx * uz;
  const qz = sx * uy - sy * ux;
  const v = (dx * qx + dy * qy + dz * qz) * inverse;
  const share = (vx * qx + vy * qy + vz * qz) * inverse;
  return v >= -SEAM && u + v <= 1 + SEAM && share >= 0 && share <= 1;
}

/** The column of space under a square: `z` is its top. */
export interface Shaft extends Point {
  reachYards: number;
  /** A body can balance on a wall's upper edge, but the seams between its triangles look just the same. */
  wallEdges: boolean;
}

// Four cuts leave a triangle with seven corners at most.
const polygon = new Float64Array(7 * 3);
const halfCut = new Float64Array(7 * 3);

/** Copies the part of a polygon where `side × coordinate ≤ reach`, and returns its length in floats. */
function cut(
  from: Float64Array,
  floats: number,
  axis: number,
  side: number,
  reach: number,
  into: Float64Array,
): number {
  let kept = 0;
  for (let a = floats - 3, b = 0; b < floats; a = b, b += 3) {
    const beyondA = side * from[a + axis] - reach;
    const beyondB = side * from[b + axis] - reach;
    if (beyondA > 0 !== beyondB > 0) {
      const share = beyondA / (beyondA - beyondB);
      for (let i = 0; i < 3; i++) into[kept++] = from[a + i] + (from[b + i] - from[a + i]) * share;
    }
    if (beyondB <= 0) for (let i = 0; i < 3; i++) into[kept++] = from[b + i];
  }
  return kept;
}

function isWall(corners: Float32Array, at: number): boolean {
  const side = (corner: number, axis: number): number => corners[at + corner * 3 + axis] - corners[at + axis];
  const normal = (a: number, b: number): number => side(1, a) * side(2, b) - side(1, b) * side(2, a);
  return Math.abs(normal(0, 1)) <= WALL_NORMAL_Z * Math.hypot(normal(1, 2), normal(2, 0));
}

const isBeside = (corners: Float32Array, at: number, centre: number, reach: number): boolean =>
  Math.min(corners[at], corners[at + 3], corners[at + 6]) > centre + reach ||
  Math.max(corners[at], corners[at + 3], corners[at + 6]) < centre - reach;

/** The highest footing that the triangle at `at` gives within a shaft, or −∞. */
export function footingOn(corners: Float32Array, at: number, shaft: Shaft): number {
  if (
    isBeside(corners, at, shaft.x, shaft.reachYards) ||
    isBeside(corners, at + 1, shaft.y, shaft.reachYards)
  ) {
    return -Infinity;
  }
  for (let i = 0; i < TRIANGLE_FLOATS; i += 3) {
    polygon[i] = corners[at + i] - shaft.x;
    polygon[i + 1] = corners[at + i + 1] - shaft.y;
    polygon[i + 2] = corners[at + i + 2];
  }
  let floats = TRIANGLE_FLOATS;
  for (let axis = 0; axis < 2; axis++) {
    floats = cut(polygon, floats, axis, 1, shaft.reachYards, halfCut);
    floats = cut(halfCut, floats, axis, -1, shaft.reachYards, polygon);
  }
  let low = Infinity;
  let high = -Infinity;
  for (let i = 2; i < floats; i += 3) {
    low = Math.min(low, polygon[i]);
    high = Math.max(high, polygon[i]);
  }
  if (low > shaft.z) return -Infinity;
  if (shaft.wallEdges && high <= shaft.z) return high;
  return isWall(corners, at) ? -Infinity : Math.min(high, shaft.z);
}
