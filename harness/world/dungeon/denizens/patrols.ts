import type { Waypoint } from '../../../../src/atlas/content.ts';
import { distance, interpolate, type Point } from '../../../../src/atlas/space.ts';
import { integerBetween, type Random } from '../../../../src/runtime/random.ts';
import { shuffled } from '../../draws.ts';
import type { Corridor, FloorPlan, Room } from '../floor-plan.ts';

const STRIDE_YARDS = 12;
const LEAST_POINTS = 4;
const TURN_MS = 3000;

interface Beat {
  /** Walked in a loop, out and back, from wherever its walker starts. */
  patrol: Waypoint[];
  room: Room;
}

/** The middle line, with no stride longer than `STRIDE_YARDS`, so that a straight walk keeps to the floor. */
function strides(path: Point[]): Point[] {
  const legs = path.slice(1).flatMap((to, i) => {
    const count = Math.ceil(distance(path[i], to) / STRIDE_YARDS);
    return Array.from({ length: count }, (_, step) => interpolate(path[i], to, (step + 1) / count));
  });
  return [path[0], ...legs];
}

/** Its longest stretch where a patrol may walk. */
function stretchOf({ path }: Corridor, plan: FloorPlan, mayWalk: (point: Point) => boolean): Point[] {
  const stretches: Point[][] = [[]];
  for (const point of strides(path).map((each) => plan.floorAt(each))) {
    if (point && mayWalk(point)) stretches.at(-1)?.push(point);
    else stretches.push([]);
  }
  return stretches.reduce((longest, each) => (each.length > longest.length ? each : longest));
}

/** Each runs along one corridor and into the rooms at its ends, through whatever stands there. */
export function beatsOf(
  plan: FloorPlan,
  count: number,
  mayWalk: (point: Point) => boolean,
  random: Random,
): Beat[] {
  const stretches = shuffled(random, plan.corridors)
    .map((corridor) => ({ points: stretchOf(corridor, plan, mayWalk), room: plan.rooms[corridor.to] }))
    .filter(({ points }) => points.length >= LEAST_POINTS);
  return stretches.slice(0, count).map(({ points, room }) => {
    const out = points.map((point, i) => ({
      ...point,
      waitMs: i === 0 || i === points.length - 1 ? TURN_MS : 0,
    }));
    const loop = [...out, ...out.slice(1, -1).reverse()];
    const start = integerBetween(random, 0, loop.length - 1);
    return { patrol: [...loop.slice(start), ...loop.slice(0, start)], room };
  });
}
