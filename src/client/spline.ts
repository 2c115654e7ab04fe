import { bearing, flatDistance, type Point } from '../atlas/space.ts';
import type { Unit } from './world-view.ts';

export const AXES = 3;

/** A path along which the server is moving a unit. */
export interface Spline {
  id: number;
  /** x, y and z of each point. As objects, the points of so many short-lived paths would keep the collector busy. */
  path: number[];
  startMs: number;
  durationMs: number;
}

export function pathThrough(start: Point, points: Point[]): number[] {
  const path = new Array<number>(AXES * (points.length + 1));
  for (let index = 0; index <= points.length; index++) {
    const { x, y, z } = index === 0 ? start : points[index - 1];
    path[AXES * index] = x;
    path[AXES * index + 1] = y;
    path[AXES * index + 2] = z;
  }
  return path;
}

const legTo = (path: number[], at: number): number =>
  Math.sqrt(
    (path[at - 3] - path[at]) ** 2 + (path[at - 2] - path[at + 1]) ** 2 + (path[at - 1] - path[at + 2]) ** 2,
  );

/** Moves `point` to that share of the way. */
export function slideAlong(path: number[], share: number, point: Point): void {
  let yards = 0;
  for (let at = AXES; at < path.length; at += AXES) yards += legTo(path, at);
  yards *= share;
  for (let at = AXES; at < path.length; at += AXES) {
    const leg = legTo(path, at);
    if (yards < leg) {
      point.x = path[at - 3] + (path[at] - path[at - 3]) * (yards / leg);
      point.y = path[at - 2] + (path[at + 1] - path[at - 2]) * (yards / leg);
      point.z = path[at - 1] + (path[at + 2] - path[at - 1]) * (yards / leg);
      return;
    }
    yards -= leg;
  }
  point.x = path[path.length - 3];
  point.y = path[path.length - 2];
  point.z = path[path.length - 1];
}

export function arrive(unit: Unit, { path }: Spline): void {
  slideAlong(path, 1, unit);
  unit.spline = undefined;
  unit.facing = lastBearingOf(path) ?? unit.facing;
}

/** Puts a unit at the start of a path. One of a single point stops it there. */
export function setOff(unit: Unit, spline: Spline, facing = unit.facing): void {
  const { path, durationMs } = spline;
  unit.x = path[0];
  unit.y = path[1];
  unit.z = path[2];
  unit.facing = facing;
  unit.spline = path.length > AXES ? spline : undefined;
  if (unit.spline && durationMs === 0) arrive(unit, spline);
}

/** The way that a unit faces at the end of a path, unless that goes nowhere. */
function lastBearingOf(path: number[]): number | undefined {
  const at = path.length - AXES;
  const from = { x: path[at - 3], y: path[at - 2], z: 0 };
  const to = { x: path[at], y: path[at + 1], z: 0 };
  return flatDistance(from, to) > 0.1 ? bearing(from, to) : undefined;
}
