import { LiquidKind } from '../../atlas/geometry.ts';
import {
  bearing,
  distance,
  flatDistance,
  interpolate,
  type Point,
  pathLength,
  stepFrom,
} from '../../atlas/space.ts';
import { hazardAt } from '../../client/hazards.ts';
import type { Goal } from '../../client/route.ts';
import { canSee, isEnemy, isInSight } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import { type Threat, threatsInView } from '../danger.ts';
import type { Field } from './field.ts';

/** Room for a bystander to stroll nearer. */
const BERTH_YARDS = 3;
const STRIDE_YARDS = 6;
/** Where a tank already stands, or the camp is, nothing more can be roused. */
const HELD_YARDS = 6;
const DIRECTIONS = 12;
const SPOTS_TO_VERIFY = 5;
/** A yard of walking, in the units of a `fault`. */
const YARD_FAULT = 0.02;
const FLIGHT_STEP_YARDS = 2.5;
/** Nobody climbs back from a greater drop. */
const DROP_YARDS = 4;

export function bystandersOf(field: Field): Threat[] {
  const { client } = field;
  field.bystanders ??= threatsInView(client).filter(({ guid }) => !isEnemy(client.view, guid));
  return field.bystanders;
}

/** Whether a creature that has not noticed the character where it is would notice it at a point. */
function wouldRouse(field: Field, point: Point): boolean {
  const { client } = field;
  return bystandersOf(field).some((threat) => {
    const yards = distance(threat, point);
    if (yards > threat.aggroYards + BERTH_YARDS || !isInSight(client, threat, point)) return false;
    return yards < distance(threat, client.view.self) || !canSee(client, threat);
  });
}

function rousesOnTheWay(field: Field, points: readonly Point[]): boolean {
  for (let leg = 1; leg < points.length; leg++) {
    const strides = Math.ceil(distance(points[leg - 1], points[leg]) / STRIDE_YARDS);
    for (let stride = strides; stride > 0; stride--)
      if (wouldRouse(field, interpolate(points[leg - 1], points[leg], stride / strides))) return true;
  }
  return false;
}

/** Whether one who sets out from a point can get within some yards of a foe and bring nobody else into the fight. */
export function isWithinBounds(
  field: Field,
  foe: Unit,
  rangeYards: number,
  from: Point = field.client.view.self,
): boolean {
  const { client, camp, tanks } = field;
  const yards = distance(from, foe);
  const isHeld = (point: Point): boolean => point !== from && distance(point, foe) <= HELD_YARDS;
  if ((camp && isHeld(camp)) || tanks.some(isHeld)) return true;
  const isSeen = isInSight(client, from, foe);
  if (isSeen && yards <= rangeYards) return true;
  if (!isSeen) return !wouldRouse(field, foe);
  return !rousesOnTheWay(field, [from, interpolate(foe, from, rangeYards / yards)]);
}

/** Whether one who is thrown or frightened from a spot, away from a foe, would end below a ledge, in lava or among others. */
export function landsBadly(field: Field, foe: Point, spot: Point, flightYards: number): boolean {
  const { client } = field;
  const { physics, view } = client;
  const away = bearing(foe, spot);
  let last = spot;
  for (let yards = 0; yards < flightYards + FLIGHT_STEP_YARDS; yards += FLIGHT_STEP_YARDS) {
    const point = stepFrom(last, away, FLIGHT_STEP_YARDS);
    // A wall is the best thing to have at one's back.
    if (!isInSight(client, last, point)) break;
    const floor = physics.floorAt(view.map, { x: point.x, y: point.y, z: point.z + DROP_YARDS });
    if (floor === undefined || floor < last.z - DROP_YARDS) return true;
    const liquid = physics.liquidAt(view.map, point.x, point.y);
    if (liquid && liquid.kind & (LiquidKind.magma | LiquidKind.slime) && liquid.level > floor - 0.5)
      return true;
    point.z = floor;
    last = point;
  }
  return wouldRouse(field, last);
}

export const goalAt = (spot: Point | undefined, rangeYards = 0.3): Goal | undefined =>
  spot && { to: { x: spot.x, y: spot.y, z: spot.z }, rangeYards, by: 'path' };

export function ringsRound(centre: Point, radii: readonly number[], facing: number): Point[] {
  const spots: Point[] = [];
  for (const yards of radii)
    for (let turn = 0; turn < DIRECTIONS; turn++)
      spots.push(stepFrom(centre, facing + (turn * 2 * Math.PI) / DIRECTIONS, yards));
  return spots;
}

/**
 * Of some spots, the nearest with the least fault that is a short, safe walk away; none unless it is clearly better
 * than where the character stands. `suits` is for tests that cost too much to make of every spot.
 */
export function betterSpot(
  field: Field,
  spots: readonly Point[],
  faultAt: (spot: Point) => number,
  suits: (spot: Point) => boolean = () => true,
): Point | undefined {
  const { view, navigation } = field.client;
  const { self, map } = view;
  const toBeat = faultAt(self) - 0.5;
  const ranked: { spot: Point; fault: number; yards: number }[] = [];
  for (const spot of spots) {
    const fault = hazardAt(view, spot, 0.5) ? Number.POSITIVE_INFINITY : faultAt(spot);
    if (fault <= toBeat) ranked.push({ spot, fault, yards: flatDistance(spot, self) });
  }
  ranked.sort((a, b) => a.fault - b.fault + YARD_FAULT * (a.yards - b.yards));
  let verified = 0;
  for (const { spot: wanted } of ranked) {
    const spot = navigation.nearestPoint(map, wanted, 3);
    if (!spot || flatDistance(spot, wanted) > 1 || !suits(spot)) continue;
    const { status, points } = navigation.findPath(map, self, spot, true);
    const isShort = status === 'complete' && pathLength(points) < 1.5 * distance(self, spot) + STRIDE_YARDS;
    if (isShort && !rousesOnTheWay(field, points)) return spot;
    if (++verified === SPOTS_TO_VERIFY) break;
  }
  return undefined;
}
