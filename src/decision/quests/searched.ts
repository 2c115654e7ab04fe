import type { Place } from '../../atlas/space.ts';
import { isAvoided, type Mind } from '../memory.ts';
import { spotOf } from '../objective.ts';
import { effortKey } from './journal.ts';
import { yardsBetween } from './sources.ts';

const DEATH_YARDS = 70;
const DEATH_MS = 420_000;

export const hasDiedNear = (mind: Mind, place: Place): boolean =>
  mind.memory.deaths.some(
    (death) => mind.client.nowMs - death.atMs < DEATH_MS && yardsBetween(death.place, place) < DEATH_YARDS,
  );

/** Whether it has lately looked at a place for this step, failed to get there, or died there. */
export function isSearched(mind: Mind, quest: number, step: number, place: Place): boolean {
  const spot = spotOf(place);
  const untilMs = mind.memory.journal.efforts.get(effortKey(quest, step))?.searched.get(spot) ?? 0;
  return untilMs > mind.client.nowMs || isAvoided(mind, 'seek', spot) || hasDiedNear(mind, place);
}
