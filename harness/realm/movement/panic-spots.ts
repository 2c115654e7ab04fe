import { bearing, distance, type Point, stepFrom } from '../../../src/atlas/space.ts';
import { between } from '../../../src/runtime/random.ts';
import type { Unit } from '../entities/unit.ts';

/** The frightened run until they are this far from the cause, and then mill about. */
const QUIET_YARDS = 28;
const MILLING_YARDS = [9, 18] as const;
const STUMBLING_YARDS = 2.5;
export const PANIC_PAUSE_MS = [500, 1500] as const;

export function fleeingSpot(unit: Unit, from: Point): Point {
  const { random } = unit.world;
  const shortYards = QUIET_YARDS - distance(unit, from);
  if (shortYards <= 0)
    return stepFrom(unit, between(random, 0, 2 * Math.PI), between(random, ...MILLING_YARDS));
  const away = bearing(from, unit) + between(random, -Math.PI / 8, Math.PI / 8);
  return stepFrom(unit, away, Math.max(STUMBLING_YARDS, shortYards * between(random, 0.4, 1.3)));
}

export function stumblingSpot({ world: { random } }: Unit, centre: Point): Point {
  return stepFrom(centre, between(random, 0, 2 * Math.PI), between(random, 0, STUMBLING_YARDS));
}
