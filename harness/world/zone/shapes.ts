import type { Model, Placement } from '../../../src/atlas/geometry.ts';
import type { Point } from '../../../src/atlas/space.ts';

export type Corner = [x: number, y: number, z: number];
/** A convex polygon, anticlockwise from its open side: only one that looks up can be walked on. */
export type Face = Corner[];
export type Span = [low: number, high: number];

/** Where something stands, and the facing of its own x axis. */
export interface Pose extends Point {
  facing: number;
}

/** Less than a character's height, so that the bake finds no room inside a solid built in such layers. */
export const LAYER_YARDS = 1.3;

/** The closed solid between two outlines with as many corners, both anticlockwise from above. */
export function solid(bottom: Corner[], top: Corner[]): Face[] {
  const sides = bottom.map((corner, i): Face => {
    const next = (i + 1) % bottom.length;
    return [corner, bottom[next], top[next], top[i]];
  });
  return [bottom.toReversed(), top, ...sides];
}

/** A rectangle that looks up. With two heights it slopes along x. */
export const rectangle = ([x0, x1]: Span, [y0, y1]: Span, z0: number, z1 = z0): Face => [
  [x0, y0, z0],
  [x1, y0, z1],
  [x1, y1, z1],
  [x0, y1, z0],
];

export const box = (x: Span, y: Span, [bottom, top]: Span): Face[] =>
  solid(rectangle(x, y, bottom), rectangle(x, y, top));

export const around = (middle: number, width: number): Span => [middle - width / 2, middle + width / 2];

export function modelOf(faces: Face[]): Model {
  const corners = new Map<string, number>();
  const vertices: number[] = [];
  const indexOf = (corner: Corner): number => {
    const index = corners.get(corner.join()) ?? vertices.push(...corner) / 3 - 1;
    corners.set(corner.join(), index);
    return index;
  };
  const triangles = faces
    .map((face) => face.map(indexOf))
    .flatMap((face) => face.slice(2).map((last, i) => [face[0], face[i + 1], last]))
    .filter((triangle) => new Set(triangle).size === 3);
  return { vertices: Float32Array.from(vertices), triangles: Uint32Array.from(triangles.flat()) };
}

/** A box that stands on its origin. */
export const boxModel = (xYards: number, yYards: number, heightYards: number): Model =>
  modelOf(box(around(0, xYards), around(0, yYards), [0, heightYards]));

export function placementOf(model: number, { x, y, z, facing }: Pose, scale = 1): Placement {
  const cos = Math.cos(facing) * scale;
  const sin = Math.sin(facing) * scale;
  return { model, basis: [cos, -sin, 0, sin, cos, 0, 0, 0, scale], origin: { x, y, z } };
}

export function toWorld(pose: Pose, [x, y, z]: Corner): Point {
  const cos = Math.cos(pose.facing);
  const sin = Math.sin(pose.facing);
  return { x: pose.x + x * cos - y * sin, y: pose.y + x * sin + y * cos, z: pose.z + z };
}

export function toLocal(pose: Pose, point: Point): Corner {
  const cos = Math.cos(pose.facing);
  const sin = Math.sin(pose.facing);
  const x = point.x - pose.x;
  const y = point.y - pose.y;
  return [x * cos + y * sin, y * cos - x * sin, point.z - pose.z];
}
