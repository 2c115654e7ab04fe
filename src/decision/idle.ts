import { distance, type Point } from '../atlas/space.ts';
import { isAvoided, type Mind } from './memory.ts';
import { type Objective, spotOf } from './objective.ts';

/** More than the arrival range, with room for a point that was given a little above the floor. */
const AT_POST_YARDS = 3.5;

export function nextIdleObjective(mind: Mind, { at }: { at?: Point }): Objective {
  const away =
    at && distance(mind.client.view.self, at) > AT_POST_YARDS && !isAvoided(mind, 'relocate', spotOf(at));
  return away ? { type: 'relocate', subject: spotOf(at), place: at } : { type: 'wait', subject: 0 };
}
