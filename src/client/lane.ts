import type { Anchor } from '../../wasm/anchor.ts';
import type { Footing } from '../../wasm/footing.ts';
import {
  bearing,
  flatDistance,
  interpolate,
  type Point,
  pathLength,
  pointOf,
  stepFrom,
  yardsToLeg,
} from '../atlas/space.ts';
import type { Client } from './client.ts';

const STATION_YARDS = 24;
/** A trek looks again before it has gone further. */
const MOST_YARDS = 260;
const LEAST_LEG_YARDS = 6;
/** Open ground that must lie beyond its line, and on the other side of the path. So no doorway or ledge is wide enough. */
const VERGE_YARDS = 3;
/** Of the way aside to the way ahead, so that it drifts and does not swerve. */
const MOST_DRIFT = 0.4;
/** Of rise to run. More to the side is a bank, and more ahead is a stair or a ramp. */
const MOST_SLOPE = 0.35;
const WANDER_PERIOD_YARDS = 130;

/** A character's own line beside the shortest path. Plain data. */
export interface Lane {
  /** To the right. */
  asideYards: number;
  wanderYards: number;
  phase: number;
  /** It keeps to the path near these. */
  dangers: (Point & { yards: number })[];
}

interface Station {
  point: Point;
  /** Absent where the path is over water. */
  ground: Anchor | undefined;
  isCorner: boolean;
  yards: number;
}

/** The corners of a path's first stretch, with more points along its long legs; and the corners that are left. */
function stationsOn(footing: Footing, points: Point[]): [Station[], Point[]] {
  const stations: Station[] = [
    { point: points[0], ground: footing.atCorner(points[0]), isCorner: true, yards: 0 },
  ];
  for (let corner = 1; corner < points.length; corner++) {
    const [from, to] = [points[corner - 1], points[corner]];
    const parts = Math.max(1, Math.round(flatDistance(from, to) / STATION_YARDS));
    for (let part = 1; part <= parts; part++) {
      const last = stations[stations.length - 1];
      const yards = last.yards + flatDistance(from, to) / parts;
      if (yards > MOST_YARDS) return [stations, points.slice(corner)];
      const isCorner = part === parts;
      const point = isCorner ? to : interpolate(from, to, part / parts);
      // Between its corners a path has no height.
      const ground = isCorner
        ? footing.atCorner(to)
        : last.ground && (footing.walk(last.ground, point) ?? footing.under({ ...point, z: last.ground.z }));
      stations.push({ point, ground, isCorner, yards });
    }
  }
  return [stations, []];
}

const isGentle = (a: Point, b: Point): boolean => Math.abs(a.z - b.z) <= MOST_SLOPE * flatDistance(a, b);

/** The spot so far to the left of the middle station, if there is room all the way from the one before to the one after. */
function spotBeside(
  footing: Footing,
  from: Anchor,
  [before, here, after]: Anchor[],
  yards: number,
): Anchor | undefined {
  const left = bearing(before, after) + Math.PI / 2;
  const aside = (point: Point, by: number): Point => stepFrom(point, left, by);
  const outerYards = yards + Math.sign(yards) * VERGE_YARDS;
  const verge = footing.walk(here, aside(here, outerYards));
  if (!verge || !isGentle(here, verge) || !footing.walk(here, aside(here, yards - outerYards)))
    return undefined;
  if (!footing.walk(verge, aside(before, outerYards)) || !footing.walk(verge, aside(after, outerYards)))
    return undefined;
  const spot = footing.walk(from, aside(here, yards));
  const rejoined = spot && footing.walk(spot, after);
  // On another floor, the same straight walk would end at another height.
  return rejoined && Math.abs(rejoined.z - after.z) < 1 && isGentle(from, spot) && isGentle(spot, after)
    ? spot
    : undefined;
}

/** A path as one who keeps a lane walks it. Wherever there is no room for that, it is the same path. */
export function inLane({ view: { map }, navigation, physics }: Client, points: Point[], lane: Lane): Point[] {
  if (pathLength(points) < 2 * STATION_YARDS) return points;
  const footing = navigation.footingAlong(map, points, MOST_YARDS, STATION_YARDS);
  const [stations, rest] = stationsOn(footing, points);
  const isNearDanger = (a: Point, b: Point): boolean =>
    lane.dangers.some((danger) => yardsToLeg(danger, a, b) < danger.yards);
  // A dock or a bridge.
  const isOverWater = ({ x, y }: Point): boolean => physics.liquidAt(map, x, y) !== undefined;

  function spotAt(index: number, from: Anchor | undefined): Anchor | undefined {
    const [before, here, after] = [-1, 0, 1].map((step) => stations[index + step]?.ground);
    if (!from || !before || !here || !after) return undefined;
    const legYards = Math.min(flatDistance(before, here), flatDistance(here, after));
    if (legYards < LEAST_LEG_YARDS || isOverWater(here)) return undefined;
    const swing = Math.sin(lane.phase + (2 * Math.PI * stations[index].yards) / WANDER_PERIOD_YARDS);
    const wanted = lane.wanderYards * swing - lane.asideYards;
    const yards = Math.sign(wanted) * Math.min(Math.abs(wanted), MOST_DRIFT * legYards);
    const spot = yards !== 0 && spotBeside(footing, from, [before, here, after], yards);
    return spot && !isNearDanger(from, spot) && !isNearDanger(spot, after) ? spot : undefined;
  }

  const walked = [points[0]];
  const spots: (Anchor | undefined)[] = [undefined];
  for (let index = 1; index < stations.length; index++)
    spots.push(spotAt(index, spots[index - 1] ?? stations[index - 1].ground));
  for (let index = 1; index < stations.length; index++) {
    const { point, ground, isCorner } = stations[index];
    const spot = spots[index];
    if (spot) walked.push(pointOf(spot));
    else if (isCorner) walked.push(point);
    else if (ground && (spots[index - 1] || spots[index + 1])) walked.push(pointOf(ground));
  }
  return [...walked, ...rest];
}
