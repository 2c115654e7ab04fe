import type { Waypoint } from '../../atlas/content.ts';
import { bearing, distance, type Point, pathLength, pointOf, turnBetween } from '../../atlas/space.ts';
import type { Ground } from '../../travel/passages.ts';
import { stepsAlong } from './ways.ts';

/** Where a patrol is at each second of its round. */
export type Beat = Point[];

const SLOWEST_WALK = 1;
/** A script may park a creature for hours, which is no part of any round worth waiting for. */
const LONGEST_PAUSE_SECONDS = 120;
/** Going the other way is as poor a match as being this far off. */
const ABOUT_TURN_YARDS = 12;

export function beatOf(ground: Ground, map: number, patrol: Waypoint[], speed: number): Beat {
  const pace = Math.max(speed, SLOWEST_WALK);
  const beat: Beat = [];
  let leg: Point[] = [pointOf(patrol[patrol.length - 1])];
  for (const [index, stop] of patrol.entries()) {
    const from = leg[leg.length - 1];
    const { status, points } = ground.navigation.findPath(map, from, stop, true);
    leg.push(...(status === 'complete' ? points.slice(1) : [pointOf(stop)]));
    if (stop.waitMs === 0 && index < patrol.length - 1) continue;
    if (pathLength(leg) > 0) beat.push(...stepsAlong(ground, map, leg, pace).slice(1));
    const pause = Math.min(stop.waitMs / 1000, LONGEST_PAUSE_SECONDS);
    for (let second = 0; second < pause; second++) beat.push(pointOf(stop));
    leg = [pointOf(stop)];
  }
  return beat.length > 0 ? beat : [pointOf(patrol[0])];
}

/** The second of its round that a patrol is at. One that stands is taken to be about to go on. */
export function phaseOn(beat: Beat, at: Point, heading: number | undefined): number {
  let [phase, least] = [0, Number.POSITIVE_INFINITY];
  for (let second = 0; second < beat.length; second++) {
    let misfit = distance(beat[second], at);
    if (misfit > least) continue;
    const next = beat[(second + 1) % beat.length];
    const isPause = distance(beat[second], next) < 0.1;
    if (heading === undefined) misfit += isPause ? 0 : 2;
    else
      misfit +=
        ABOUT_TURN_YARDS * (isPause ? 1 : turnBetween(heading, bearing(beat[second], next)) / Math.PI);
    if (misfit <= least) [phase, least] = [second, misfit];
  }
  return phase;
}
