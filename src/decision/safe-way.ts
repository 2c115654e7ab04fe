import {
  bearing,
  distance,
  flatDistance,
  interpolate,
  type Point,
  pathLength,
  pointAlong,
  stepFrom,
  yardsToPath,
} from '../atlas/space.ts';
import { canSee, isAttackable } from '../client/units.ts';
import type { Guid } from '../protocol/guid.ts';
import { type Threat, threatsInAtlas, threatsInView } from './danger.ts';
import { isAvoided, type Mind } from './memory.ts';
import { nerveOf } from './persona/leanings.ts';
import { isFree } from './prey.ts';
import { gaugeRisk } from './strength.ts';
import { threatsAhead } from './way-ahead.ts';

/** How much of a way is checked at a time, and how much of that is walked before the next look. */
const LOOK_AHEAD_YARDS = 240;
const STAGE_YARDS = 150;
/** Nearer than this, what is seen counts and not what the atlas says. */
const SEEN_YARDS = 80;
const SEARCH_MARGIN_YARDS = 110;
/** What is further above or below the way is on another floor. */
const FLOOR_YARDS = 25;
/** A creature strolls, and a walker cuts corners. */
const BERTH_YARDS = 3;
/** Where a spot to go by is tried: so far along the way, and so far to either side. */
const SHARES_ALONG = [0.2, 0.4, 0.6, 0.8];
const YARDS_ASIDE = [18, 36, 56, 80];
const SNAP_YARDS = 15;
const SPOTS_TO_VERIFY = 3;
/** The walk that a fight is worth going round: any, then for all of the character's health, then for its life. */
const FIGHT_YARDS = { least: 35, forHealth: 300, forLife: 3000 };
/** Above this share of its health, one more enemy or some bad luck kills the character. */
const SAFE_RISK = 0.5;
const LEAST_SAVING_YARDS = 10;

/** Less than this of its health, a character does not stop for; more than that, it would not start a fight with. */
const RISK_TO_DRAW = { least: 0.15, most: 1.5 };

/** A threat, and the walk that it is worth to go round it. */
interface Obstacle {
  threat: Threat;
  yards: number;
}

function obstaclesTowards(mind: Mind, to: Point): Obstacle[] {
  const { client } = mind;
  const { self } = client.view;
  const yards = Math.min(flatDistance(self, to), LOOK_AHEAD_YARDS);
  const middle = interpolate(self, to, yards / 2 / (flatDistance(self, to) || 1));
  const unseen = threatsInAtlas(client, middle, yards / 2 + SEARCH_MARGIN_YARDS).filter(
    (threat) => flatDistance(threat, self) > SEEN_YARDS,
  );
  const threats = [
    ...threatsInView(client, SEEN_YARDS).filter((threat) => flatDistance(threat, self) <= SEEN_YARDS),
    ...unseen,
  ].filter(
    (threat) =>
      // There is no going round what stands over either end.
      Math.min(distance(threat, self), distance(threat, to)) > threat.aggroYards &&
      Math.abs(threat.z - middle.z) < FLOOR_YARDS + Math.abs(self.z - middle.z),
  );
  const risk = threats.length > 0 ? gaugeRisk(mind) : undefined;
  // No boldness makes light of what would kill it.
  const wariness = 2 ** -nerveOf(mind);
  return threats.map((threat) => {
    const creature = client.atlas.find('creatures', threat.entry);
    const share = creature && risk ? risk(creature, threat.level) : 0;
    const { least, forHealth, forLife } = FIGHT_YARDS;
    const lifeShare = Math.min(Math.max(share - SAFE_RISK, 0), 1);
    return { threat, yards: (least + forHealth * Math.min(share, 1)) * wariness + forLife * lifeShare };
  });
}

/** From inside a berth, a way may lead outwards. */
function isTooNear(points: Point[], { threat }: Obstacle): boolean {
  const yards = yardsToPath(threat, points);
  return yards < threat.aggroYards + BERTH_YARDS && yards < flatDistance(threat, points[0]) - 0.1;
}

/** The length of a way, with what it passes too near. The count stops once it has reached `enoughYards`. */
function costOf(points: Point[], obstacles: Obstacle[], enoughYards = Number.POSITIVE_INFINITY): number {
  const walkYards = pathLength(points);
  let tollYards = 0;
  for (const obstacle of obstacles) {
    if (walkYards + tollYards >= enoughYards) break;
    if (isTooNear(points, obstacle)) tollYards += obstacle.yards;
  }
  return walkYards + tollYards;
}

/** The first so many yards of a path. */
function beginningOf(points: Point[], yards: number): Point[] {
  let left = yards;
  const passed = points.filter((point, i) => {
    left -= distance(points[i - 1] ?? point, point);
    return left > 0;
  });
  return passed.length < points.length ? [...passed, pointAlong(points, yards)] : points;
}

/** The spot by way of which a stretch costs least: guessed by straight lines, and then tried on the navmesh. */
function spotToGoBy(
  { client: { view, navigation } }: Mind,
  way: Point[],
  obstacles: Obstacle[],
): Point | undefined {
  const [from, to] = [way[0], way[way.length - 1]];
  const side = bearing(from, to) + Math.PI / 2;
  let best = { spot: undefined as Point | undefined, yards: costOf(way, obstacles) - LEAST_SAVING_YARDS };
  const guesses = SHARES_ALONG.flatMap((share) => {
    const abreast = pointAlong(way, share * pathLength(way));
    return YARDS_ASIDE.flatMap((yards) => [stepFrom(abreast, side, yards), stepFrom(abreast, side, -yards)]);
  })
    .map((spot) => ({ spot, yards: costOf([from, spot, to], obstacles, best.yards) }))
    .sort((a, b) => a.yards - b.yards);
  for (const guess of guesses.slice(0, SPOTS_TO_VERIFY)) {
    const spot = guess.yards < best.yards && navigation.nearestPoint(view.map, guess.spot, SNAP_YARDS);
    const there = spot && navigation.findPath(view.map, from, spot);
    if (!spot || !there || there.status !== 'complete') continue;
    const on = navigation.findPath(view.map, spot, to);
    const yards = costOf([...there.points, ...on.points, to], obstacles);
    if (yards < best.yards) best = { spot, yards };
  }
  return best.spot;
}

/**
 * A spot to go to first, and look again from: one that leads round what is not worth fighting, or would kill the
 * character, or else the end of the stretch that has been checked.
 */
export function detourFor(mind: Mind, to: Point, rangeYards: number): Point | undefined {
  const { view, navigation } = mind.client;
  const obstacles = obstaclesTowards(mind, to);
  if (obstacles.length === 0 && flatDistance(view.self, to) <= LOOK_AHEAD_YARDS + rangeYards)
    return undefined;
  const { points, status } = navigation.findPath(view.map, view.self, to);
  const yards = pathLength(points) - rangeYards;
  if (yards <= 0) return undefined;
  const way = beginningOf(points, Math.min(yards, LOOK_AHEAD_YARDS));
  const spot = obstacles.some((obstacle) => isTooNear(way, obstacle))
    ? spotToGoBy(mind, way, obstacles)
    : undefined;
  if (spot || yards <= LOOK_AHEAD_YARDS || status !== 'complete') return spot;
  // Between its corners a path has no height.
  return navigation.nearestPoint(view.map, pointAlong(points, STAGE_YARDS), SNAP_YARDS);
}

/** The nearest creature that is about to notice the character, and is better drawn out alone than walked into. */
export function foeToDraw(mind: Mind): Guid | undefined {
  const { atlas, view } = mind.client;
  const [threat] = threatsAhead(mind.client).sort((a, b) => distance(a, view.self) - distance(b, view.self));
  const unit = threat && view.units.get(threat.guid);
  const creature = unit && atlas.find('creatures', unit.entry);
  if (!creature || !isFree(unit) || !isAttackable(unit.flags) || isAvoided(mind, 'hunt', unit.guid))
    return undefined;
  if (Math.abs(threat.z - view.self.z) > threat.aggroYards / 2 || !canSee(mind.client, threat))
    return undefined;
  const risk = gaugeRisk(mind)(creature, unit.level);
  return risk >= RISK_TO_DRAW.least && risk <= RISK_TO_DRAW.most ? unit.guid : undefined;
}
