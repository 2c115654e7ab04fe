import { greyLevel } from '../atlas/levels.ts';
import { flatDistance, type Point, pathLength, pointAlong, pointOf, stepFrom } from '../atlas/space.ts';
import type { Client } from '../client/client.ts';
import { crosses, type Threat, threatsInView } from './danger.ts';
import { threatsAhead } from './way-ahead.ts';

// A trek picks its way by the atlas, one spot at a time. This threads it between the packs that come into view.

/** How much of its route it checks, and how far along it a way round has to rejoin it. */
const AHEAD_YARDS = 35;
const REJOIN_YARDS = 110;
/** Creatures this near to each other are fought together, once one of them runs or strolls. */
const PACK_YARDS = 20;
const BERTH_YARDS = 4;
const MOST_EXTRA_YARDS = 120;
const CORNERS = 6;
const MOST_TRIES = 4;
const LEAST_LEG_YARDS = 6;

/** The first corner of the shortest way between circles, by Dijkstra's search over the corners that see each other. */
function firstCorner(
  from: Point,
  to: Point,
  corners: Point[],
  isClear: (a: Point, b: Point) => boolean,
): Point | undefined {
  const most = flatDistance(from, to) + MOST_EXTRA_YARDS;
  const open = [from, ...corners, to].map((point) => ({
    point,
    yards: point === from ? 0 : Number.POSITIVE_INFINITY,
    first: undefined as Point | undefined,
  }));
  while (open.length > 0) {
    open.sort((a, b) => b.yards - a.yards);
    const { point, yards, first } = open.pop() as (typeof open)[number];
    if (yards > most) break;
    if (point === to) return first;
    for (const other of open) {
      const further = yards + flatDistance(point, other.point);
      if (further >= other.yards || !isClear(point, other.point)) continue;
      other.yards = further;
      other.first = first ?? other.point;
    }
  }
  return undefined;
}

const cornersOf = (threat: Threat): Point[] =>
  Array.from({ length: CORNERS }, (_, i) =>
    stepFrom(
      threat,
      (2 * Math.PI * i) / CORNERS,
      (threat.aggroYards + BERTH_YARDS + 1) / Math.cos(Math.PI / CORNERS),
    ),
  );

/** A spot to make for, if the route to `goal` is about to lead into a pack and there is a way round. */
export function spotToSkirt(client: Client, goal: Point): Point | undefined {
  const { view, navigation } = client;
  const ahead = threatsAhead(client, AHEAD_YARDS);
  if (ahead.length === 0) return undefined;
  const threats = threatsInView(client).filter(({ level }) => level > greyLevel(view.self.level));
  const isInPack = (threat: Threat): boolean =>
    threats.some((other) => other.guid !== threat.guid && flatDistance(other, threat) < PACK_YARDS);
  if (!ahead.some(isInPack)) return undefined;
  const packs = threats.filter(isInPack);
  const from = pointOf(view.self);
  const { points } = navigation.findPath(view.map, from, goal);
  if (points.length < 2) return undefined;
  const to = pointAlong(points, REJOIN_YARDS);
  // There is no going round what stands over the far end, and from inside a berth the way leads outwards.
  const circles = packs
    .filter((threat) => flatDistance(threat, to) > threat.aggroYards)
    .map((threat) => ({
      threat,
      yards: Math.min(
        threat.aggroYards + BERTH_YARDS,
        flatDistance(threat, from) - 0.5,
        flatDistance(threat, to) - 0.5,
      ),
    }));
  const isClear = (a: Point, b: Point): boolean =>
    !circles.some(({ threat, yards }) => crosses(a, b, threat, yards));
  let corners = circles
    .flatMap(({ threat }) => cornersOf(threat))
    .filter((corner) => flatDistance(from, corner) > LEAST_LEG_YARDS && isClear(corner, corner));
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const corner = firstCorner(from, to, corners, isClear);
    if (!corner || corner === to) return undefined;
    const spot = navigation.nearestPoint(view.map, corner, 12);
    const way = spot && flatDistance(spot, corner) < BERTH_YARDS && navigation.findPath(view.map, from, spot);
    if (way && way.status === 'complete' && pathLength(way.points) < 1.3 * flatDistance(from, corner) + 5)
      return spot;
    corners = corners.filter((other) => other !== corner);
  }
  return undefined;
}
