import { distance, interpolate, type Point, pointOf } from '../../atlas/space.ts';
import type { Ground } from '../../travel/passages.ts';
import { courseOf, planRoute } from '../../travel/plan.ts';
import { plainTraveller } from '../../travel/traveller.ts';

/** A creature may stand on a dais, and a lever be on a wall. */
const ARMS_LENGTH_YARDS = 6;
/** A search that is lost among floors finds its way over this many regions. */
const REGIONS_A_STAGE = 2;
/** Less than this off the floor, a point is on it for every purpose. */
const ON_FLOOR_YARDS = 1;
const ANYONE = { isDaring: true, ...plainTraveller('alliance', 60) };

function directWay({ navigation }: Ground, map: number, from: Point, to: Point): Point[] | undefined {
  const { status, points } = navigation.findPath(map, from, to);
  const end = points.at(-1);
  return end && (status === 'complete' || distance(end, to) <= ARMS_LENGTH_YARDS) ? points : undefined;
}

/** The corners of a walk, whatever lives beside it and as if every door were open. Nothing if there is none. */
export function wayBetween(ground: Ground, map: number, from: Point, to: Point): Point[] | undefined {
  const direct = directWay(ground, map, from, to);
  if (direct) return direct;
  const route = planRoute(ground, ANYONE, { map, ...pointOf(from) }, { map, ...pointOf(to) });
  const [leg, ride] = typeof route === 'string' ? [] : route.legs;
  if (leg?.by !== 'foot' || ride) return undefined;
  const course = courseOf(ground.atlas.regions, leg);
  const way = [pointOf(from)];
  for (let stop = REGIONS_A_STAGE; stop < course.length - 1 + REGIONS_A_STAGE; stop += REGIONS_A_STAGE) {
    const stage = directWay(ground, map, way[way.length - 1], course[Math.min(stop, course.length - 1)]);
    if (!stage) return undefined;
    way.push(...stage.slice(1));
  }
  return way;
}

function spacedAlong(way: readonly Point[], stepYards: number, mostYards: number): Point[] {
  const steps = [pointOf(way[0])];
  let walked = 0;
  for (let corner = 1; corner < way.length; corner++) {
    const leg = distance(way[corner - 1], way[corner]);
    for (let due = steps.length * stepYards; due <= walked + leg; due += stepYards) {
      if (due > mostYards) return steps;
      steps.push(interpolate(way[corner - 1], way[corner], (due - walked) / leg));
    }
    walked += leg;
  }
  const end = way[way.length - 1];
  if (walked <= mostYards && distance(steps[steps.length - 1], end) > 0.5) steps.push(pointOf(end));
  return steps;
}

/** Evenly spaced points of the first `mostYards` of a way, with its start, and its end if that is within them. */
export function stepsAlong(
  { physics, navigation }: Ground,
  map: number,
  way: readonly Point[],
  stepYards: number,
  mostYards = Number.POSITIVE_INFINITY,
): Point[] {
  const steps = spacedAlong(way, stepYards, mostYards);
  // A path has corners only where it turns, so a straight leg may span a hollow or a rise.
  for (let index = 1; index < steps.length; index++) {
    const step = steps[index];
    if (Math.abs((physics.floorAt(map, step) ?? Number.POSITIVE_INFINITY) - step.z) < ON_FLOOR_YARDS)
      continue;
    step.z = navigation.heightAt(map, { x: step.x, y: step.y, z: steps[index - 1].z }) ?? step.z;
  }
  return steps;
}
