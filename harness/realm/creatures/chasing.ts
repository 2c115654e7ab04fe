import { distance, interpolate, type Point, pathLength, pointOf } from '../../../src/atlas/space.ts';
import type { Creature } from '../entities/creature.ts';
import { MELEE_RANGE_YARDS, type Unit } from '../entities/unit.ts';
import { draped, follow, halt } from './steering.ts';

const STAND_OFF_YARDS = 3;

export interface Pursuit {
  /** Where its victim was when it last looked for a path. */
  chasedTo: Point | undefined;
  unreachableSinceMs: number | undefined;
}

/** A path without its last few yards, so that the creature stops in front of its victim. */
function stoppingShort(points: Point[], victim: Point): Point[] {
  const near = points.findIndex((point) => distance(point, victim) <= STAND_OFF_YARDS);
  if (near < 1) return points;
  const short = STAND_OFF_YARDS - distance(points[near], victim);
  const share = Math.min(1, short / pathLength(points.slice(near - 1, near + 1)));
  return [...points.slice(0, near), interpolate(points[near], points[near - 1], share)];
}

export function chase(creature: Creature, pursuit: Pursuit, victim: Unit): void {
  const { spline, world } = creature;
  const goal = spline?.running ? spline.points[spline.points.length - 1] : creature;
  victim.settle();
  // Two that run at each other would otherwise pass, each bound for where the other was.
  if (spline && !victim.isPlayer && distance(creature, victim) <= MELEE_RANGE_YARDS) stand(creature, pursuit);
  if (distance(creature.spline ? goal : creature, victim) <= MELEE_RANGE_YARDS) {
    pursuit.unreachableSinceMs = undefined;
    return;
  }
  if (pursuit.chasedTo && distance(pursuit.chasedTo, victim) < 1) return;
  pursuit.chasedTo = pointOf(victim);
  const { points } = world.navigation.findPath(creature.map, creature, victim);
  const reaches = distance(points.at(-1) ?? creature, victim) <= MELEE_RANGE_YARDS;
  pursuit.unreachableSinceMs = reaches ? undefined : (pursuit.unreachableSinceMs ?? world.nowMs);
  follow(creature, stoppingShort(draped(creature, points), victim), true);
}

export function stand(creature: Creature, pursuit: Pursuit): void {
  halt(creature);
  pursuit.chasedTo = undefined;
}
