import type { Model, Placement } from '../../../../src/atlas/geometry.ts';
import type { Point } from '../../../../src/atlas/space.ts';
import type { Triangle } from '../../zone/cells.ts';

const HEADROOM_YARDS = 2;
const FLOORS_SAMPLED = 32;

export function trianglesOfModel({ vertices, triangles }: Model): Triangle[] {
  const corner = (i: number): Point => {
    const [x, y, z] = vertices.subarray(3 * triangles[i]);
    return { x, y, z };
  };
  return Array.from({ length: triangles.length / 3 }, (_, i) => [
    corner(3 * i),
    corner(3 * i + 1),
    corner(3 * i + 2),
  ]);
}

export function placedPoint({ basis, origin }: Placement, { x, y, z }: Point): Point {
  const along = (row: number): number => basis[row] * x + basis[row + 1] * y + basis[row + 2] * z;
  return { x: origin.x + along(0), y: origin.y + along(3), z: origin.z + along(6) };
}

/** Twice the area of a triangle's shadow; negative if it looks down. */
const shadowOf = ([a, b, c]: Triangle): number => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

/** How far above a point a triangle lies; not a number if it is not over or under it. */
function riseTo([a, b, c]: Triangle, point: Point): number {
  const whole = shadowOf([a, b, c]);
  const [u, v] = [shadowOf([point, b, c]) / whole, shadowOf([a, point, c]) / whole];
  return u >= 0 && v >= 0 && u + v <= 1 ? u * a.z + v * b.z + (1 - u - v) * c.z - point.z : Number.NaN;
}

/**
 * Whether more of a model's floor has a ceiling than lies open: a house or a cave, but not a bridge. Floor
 * with no headroom is inside a solid, and counts for neither.
 */
export function isRoofed(triangles: Triangle[]): boolean {
  const floors = triangles.filter((triangle) => shadowOf(triangle) > 0);
  let roofedOverOpen = 0;
  for (const floor of floors.sort((a, b) => shadowOf(b) - shadowOf(a)).slice(0, FLOORS_SAMPLED)) {
    const mean = (axis: keyof Point): number => (floor[0][axis] + floor[1][axis] + floor[2][axis]) / 3;
    const centre = { x: mean('x'), y: mean('y'), z: mean('z') + 0.01 };
    const rises = triangles.map((triangle) => riseTo(triangle, centre)).filter((rise) => rise > 0);
    if (rises.length === 0) roofedOverOpen -= shadowOf(floor);
    else if (rises.every((rise) => rise >= HEADROOM_YARDS)) roofedOverOpen += shadowOf(floor);
  }
  return roofedOverOpen > 0;
}
