import type { CreatureSpawn } from '../../../../src/atlas/content.ts';
import { bearing, distance, flatDistance, type Point, stepFrom } from '../../../../src/atlas/space.ts';
import type { Pose } from '../../zone/shapes.ts';
import { spanningLines } from './surround.ts';

/** No corridor is dug further than this with nothing in it. What lies beyond is another wing of the map. */
export const WING_YARDS = 250;
/** Beyond any creature's notice. */
const APPROACH_YARDS = 60;

export const isNearAny = (point: Point, spawns: CreatureSpawn[]): boolean =>
  spawns.some((spawn) => distance(spawn, point) < WING_YARDS);

/** The spawns that can be reached from the way in without crossing to another wing. */
export function wingOf(wayIn: Point, spawns: CreatureSpawn[]): CreatureSpawn[] {
  const joined = new Set<Point>([wayIn]);
  for (const [from, to] of spanningLines([wayIn, ...spawns], distance))
    if (joined.has(from) && distance(from, to) <= WING_YARDS) joined.add(to);
  return spawns.filter((spawn) => joined.has(spawn));
}

/** For files that name no portal: outward from the creature that is the longest way from the strongest. */
export function guessedWayIn(strongest: CreatureSpawn, spawns: CreatureSpawn[]): Pose {
  const depths = new Map<Point, number>();
  let farthest: Point = strongest;
  for (const [from, to] of spanningLines([strongest, ...wingOf(strongest, spawns)], distance)) {
    depths.set(to, (depths.get(from) ?? 0) + distance(from, to));
    if ((depths.get(to) ?? 0) > (depths.get(farthest) ?? 0)) farthest = to;
  }
  const clearanceOf = (point: Point): number =>
    Math.min(...spawns.map((spawn) => flatDistance(spawn, point)));
  const [point] = Array.from({ length: 16 }, (_, i) =>
    stepFrom(farthest, (i * Math.PI) / 8, APPROACH_YARDS),
  ).sort((a, b) => clearanceOf(b) - clearanceOf(a));
  return { ...point, facing: bearing(point, farthest) };
}
