import type { Place } from '../../atlas/space.ts';
import { isAvoided, type Mind } from '../memory.ts';
import { spotOf } from '../objective.ts';
import { effortKey } from './journal.ts';

/** Whether it has lately looked at a place for this step, or failed to get there. */
export function isSearched(mind: Mind, quest: number, step: number, place: Place): boolean {
  const spot = spotOf(place);
  const untilMs = mind.memory.journal.efforts.get(effortKey(quest, step))?.searched.get(spot) ?? 0;
  return untilMs > mind.client.nowMs || isAvoided(mind, 'seek', spot);
}
