import { distance, type Place } from '../atlas/space.ts';
import type { Mind } from '../decision/memory.ts';

const RUN_YARDS_PER_SECOND = 7;
const WINDING = 1.2;

/** About how long the character would take from one place to another; infinite if it cannot get there. */
export const secondsBetween = (_: Mind, from: Place, to: Place): number =>
  from.map === to.map ? (WINDING * distance(from, to)) / RUN_YARDS_PER_SECOND : Number.POSITIVE_INFINITY;

/** The same from where it stands. */
export const secondsTo = (mind: Mind, place: Place): number =>
  secondsBetween(mind, mind.client.mover.place(), place);
