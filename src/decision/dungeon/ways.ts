import { distance, interpolate, type Point, pathLength, pointOf } from '../../atlas/space.ts';
import type { Ground } from '../../travel/passages.ts';
import { courseOf, planRoute } from '../../travel/plan.ts';
import { plainTraveller } from '../../travel/traveller.ts';

/** A creature may stand on a dais, and a lever be on a wall. */
const ARMS_LENGTH_YARDS = 6;
/** A search that is lost among floors finds its way over this many regions. */
const REGIONS_A_STAGE = 2;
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

/** Evenly spaced points of the first `mostYards` of a way, with its start, and its end if that is within them. */
export function stepsAlong(way: readonly Point[], stepYards: number, mostYards = pathLength(way)): Point[] {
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
