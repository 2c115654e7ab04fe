import type { CreatureSpawn } from '../../../../src/atlas/content.ts';
import { GridIndex } from '../../../../src/atlas/grid-index.ts';
import { distance, flatDistance, type Point, pointOf } from '../../../../src/atlas/space.ts';
import { type Cavern, carve, type Hollow, heightAt, STEP_YARDS } from '../cavern.ts';
import { exact } from '../workings.ts';
import { cutRamps, HEADROOM_YARDS } from './ramps.ts';

const RADIUS_YARDS = { spawn: 7, boss: 14, wander: 10, corridor: 5, vestibule: 12 };
/** Creatures that stand this near one another, and much on a level, have no wall between them. */
const NEIGHBOURS = { yards: 24, slope: 0.45 };
/** A steeper line is a stair that winds, or a drop; and a longer leg is one that the server finds its own way for. */
const LINE = { slope: 0.7, legYards: 80 };

/** What a cavern is dug around. */
export interface Sites {
  wayIn: Point;
  spawns: CreatureSpawn[];
  bosses: number[];
  /** Whatever else must be walked to. */
  others: Point[];
}

export interface Surroundings {
  cavern: Cavern;
  ramps: number;
  /** Where a point stands now: on the floor under or over it, or next to that if that cannot be walked to. */
  settle: <T extends Point>(point: T) => T;
}

const hollow = (from: Point, to: Point, radiusYards: number): Hollow => ({
  from,
  to,
  radiusYards,
  headroomYards: HEADROOM_YARDS,
});

const isGentle = (a: Point, b: Point, slope: number): boolean =>
  Math.abs(a.z - b.z) <= slope * flatDistance(a, b) + 0.5;

/** The lines that join all the points most cheaply, by Prim's method, in the order in which it finds them. */
export function spanningLines(points: Point[], costOf: (a: Point, b: Point) => number): [Point, Point][] {
  const lines: [Point, Point][] = [];
  const left = points.slice(1).map((point) => ({ point, from: points[0], cost: costOf(points[0], point) }));
  while (left.length > 0) {
    const cheapest = left.reduce((best, each, i) => (each.cost < left[best].cost ? i : best), 0);
    const [{ point, from }] = left.splice(cheapest, 1);
    lines.push([from, point]);
    for (const other of left) {
      const cost = costOf(point, other.point);
      if (cost < other.cost) Object.assign(other, { from: point, cost });
    }
  }
  return lines;
}

/** Followers share their leader's. */
const patrolsOf = (spawns: CreatureSpawn[]): Point[][] => [
  ...new Map(spawns.map(({ patrol }) => [JSON.stringify(patrol), patrol])).values(),
];

export const pointsOf = (spawns: CreatureSpawn[]): Point[] =>
  [...spawns, ...patrolsOf(spawns).flat()].map(pointOf);

function hollowsAround({ wayIn, spawns, bosses, others }: Sites, points: Point[]): Hollow[] {
  const rooms = spawns.map((spawn) => {
    const room = RADIUS_YARDS.spawn + Math.min(spawn.wanderYards, RADIUS_YARDS.wander);
    return hollow(spawn, spawn, bosses.includes(spawn.entry) ? Math.max(room, RADIUS_YARDS.boss) : room);
  });
  const grid = new GridIndex(spawns);
  const floors = spawns.flatMap((spawn) =>
    grid
      .near(spawn, NEIGHBOURS.yards)
      .filter((other) => other.id > spawn.id && isGentle(spawn, other, NEIGHBOURS.slope))
      .map((other) => hollow(spawn, other, RADIUS_YARDS.corridor)),
  );
  const legs = patrolsOf(spawns).flatMap((patrol) =>
    patrol
      .map((stop, i): [Point, Point] => [stop, patrol[(i + 1) % patrol.length]])
      .filter(([from, to]) => distance(from, to) <= LINE.legYards && isGentle(from, to, LINE.slope)),
  );
  const walked = new Set(legs.map((leg) => JSON.stringify(leg.map(pointOf))));
  const starts = new Set(legs.flat().map(({ x }) => x));
  const costOf = (a: Point, b: Point): number => {
    const isOnPatrol =
      starts.has(a.x) &&
      starts.has(b.x) &&
      [
        [a, b],
        [b, a],
      ].some((leg) => walked.has(JSON.stringify(leg)));
    if (isOnPatrol) return 0;
    // A climb that is too steep takes a ramp of its own, which is a last resort.
    return isGentle(a, b, LINE.slope) ? distance(a, b) : (3 * Math.abs(a.z - b.z)) / LINE.slope;
  };
  const links = spanningLines([wayIn, ...points], costOf).filter(([a, b]) => isGentle(a, b, LINE.slope));
  return [
    hollow(wayIn, wayIn, RADIUS_YARDS.vestibule),
    ...rooms,
    ...floors,
    ...others.map((point) => hollow(point, point, RADIUS_YARDS.corridor)),
    ...[...legs, ...links].map(([from, to]) => hollow(from, to, RADIUS_YARDS.corridor)),
  ];
}

/** Rooms where creatures stand, corridors where they patrol, the shortest corridors that join those, and rock elsewhere. */
export function surround(sites: Sites): Surroundings {
  const points = [...pointsOf(sites.spawns), ...sites.others.map(pointOf)];
  const cavern = carve(hollowsAround(sites, points));
  const { ramps, footingFor } = cutRamps(cavern, sites.wayIn, points);
  function settle<T extends Point>(point: T): T {
    const footing = footingFor(point);
    if (!footing) return point;
    const isOnIt = flatDistance(footing, point) < 0.75 * STEP_YARDS;
    const z = isOnIt ? heightAt(cavern, { x: point.x, y: point.y, z: footing.z }) : undefined;
    return { ...point, ...exact(z === undefined ? footing : { x: point.x, y: point.y, z }) };
  }
  return { cavern, ramps, settle };
}
