import { Atlas } from '../../../../src/atlas/atlas.ts';
import type { Content, CreatureSpawn } from '../../../../src/atlas/content.ts';
import { GridIndex } from '../../../../src/atlas/grid-index.ts';
import { distance, flatDistance, type Point, pointOf } from '../../../../src/atlas/space.ts';
import { Navigation } from '../../../../wasm/navigation.ts';
import {
  Along,
  type Cavern,
  carve,
  type Hollow,
  heightAt,
  nearestIn,
  type Post,
  STEP_YARDS,
} from '../cavern.ts';
import { bakeCavern, type DungeonGround } from '../ground.ts';
import { exact } from '../workings.ts';
import { cutRamps, HEADROOM_YARDS } from './ramps.ts';
import { Reach } from './reach.ts';

const RADIUS_YARDS = { spawn: 7, boss: 14, wander: 10, corridor: 5, vestibule: 12 };
/** Creatures that stand this near one another, and much on a level, have no wall between them. */
const NEIGHBOURS = { yards: 24, slope: 0.45 };
/** A steeper line is a stair that winds, or a drop; and a longer leg is one that the server finds its own way for. */
const LINE = { slope: 0.7, legYards: 80 };

const MOST_BAKES = 4;
const SMOOTHING = { rounds: 4, stepYards: 4 };

/** What a cavern is dug around. */
interface Sites {
  map: number;
  wayIn: Point;
  spawns: CreatureSpawn[];
  bosses: number[];
  /** Whatever else must be walked to. */
  others: Point[];
}

interface Surroundings {
  reach: Reach;
  ground: DungeonGround;
  ramps: number;
  /** The spawns to which the navmesh has no path from the way in. */
  unreachable: Point[];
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

/** Level rooms and sloping lines blend into terraces. This leaves an even slope as it is, and a cliff too. */
function smooth(cavern: Cavern): void {
  const spans = [...cavern.values()].flat().flatMap((post) =>
    [Along.x, Along.y].flatMap((step) => {
      const [before, after] = [-step, step].map((side) =>
        nearestIn(cavern.get(post.crossing + side), post.z),
      );
      const isNear = (other: Post): boolean => Math.abs(other.z - post.z) < SMOOTHING.stepYards;
      return before && after && isNear(before) && isNear(after) ? { before, post, after } : [];
    }),
  );
  for (let round = 0; round < SMOOTHING.rounds; round++) {
    for (const { before, post, after } of spans) {
      const rise = (before.z + after.z) / 4 - post.z / 2;
      post.z += rise;
      post.roof += rise;
    }
  }
}

function settled<T extends Point>(reach: Reach, point: T): T {
  const footing = reach.footingFor(point) ?? reach.refugeFor(point);
  if (!footing) return point;
  const { x, y } = point;
  const isOnIt = flatDistance(footing, point) < 0.75 * STEP_YARDS;
  const z = isOnIt ? heightAt(reach.cavern, { x, y, z: footing.z }) : undefined;
  return { ...point, ...exact(z === undefined ? footing : { x, y, z }) };
}

/** Each is tried from the nearest that has been reached, since the whole way may have more corners than a path can. */
function cutOffAmong(spawns: Point[], reach: Reach, isCutOff: (from: Point, to: Point) => boolean): Point[] {
  const stopAt = (point: Point): { point: Point; depth: number } => {
    const footing = reach.footingFor(point) ?? reach.refugeFor(point);
    const steps = (footing && reach.posts.get(footing)) ?? reach.posts.size;
    return { point: settled(reach, pointOf(point)), depth: steps * STEP_YARDS };
  };
  const reached = [stopAt(reach.start)];
  const cutOff: Point[] = [];
  for (const stop of spawns.map(stopAt).sort((a, b) => a.depth - b.depth)) {
    const gaps = reached.map(({ point, depth }) => distance(point, stop.point) + stop.depth - depth);
    const nearest = reached[gaps.indexOf(Math.min(...gaps))];
    if ([nearest, reached[0]].every(({ point }) => isCutOff(point, stop.point))) cutOff.push(stop.point);
    else reached.push(stop);
  }
  return cutOff;
}

/** Rooms where creatures stand, corridors where they patrol, the shortest corridors that join those, and rock elsewhere. */
export async function surround(sites: Sites): Promise<Surroundings> {
  const { map, wayIn, spawns } = sites;
  const points = [...pointsOf(spawns), ...sites.others.map(pointOf)];
  const cavern = carve(hollowsAround(sites, points));
  smooth(cavern);
  const barred: Cavern = new Map();
  let ramps = 0;
  for (let bakes = 1; ; bakes++) {
    const reach = new Reach(cavern, wayIn, barred);
    ramps += cutRamps(reach, points);
    const settle = <T extends Point>(point: T): T => settled(reach, point);
    const ground = await bakeCavern(cavern, map);
    const navigation = await Navigation.load(
      Atlas.inMemory({ content: {} as Content, models: [], tiles: ground.tiles }),
    );
    const isCutOff = (from: Point, to: Point): boolean =>
      navigation.findPath(map, from, to).status !== 'complete';
    const unreachable = cutOffAmong(spawns, reach, isCutOff);
    // The bake has the last word on what can be walked, and now and then it closes a narrow place.
    const steps = unreachable.length > 0 && bakes < MOST_BAKES ? [...reach.steps()] : [];
    const closed = steps.filter(([from, to]) => isCutOff(from, to)).flat();
    if (closed.length === 0) return { reach, ground, ramps, unreachable, settle };
    for (const post of closed) barred.set(post.crossing, [...(barred.get(post.crossing) ?? []), post]);
  }
}
