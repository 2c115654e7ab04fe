import { distance, type Point } from '../atlas/space.ts';
import { isAvoided, type Mind } from './memory.ts';
import { type Objective, spotOf } from './objective.ts';
import { because } from './reasoning.ts';

/** More than the arrival range, with room for a point that was given a little above the floor. */
const AT_POST_YARDS = 3.5;

export function nextIdleObjective(mind: Mind, { at }: { at?: Point }): Objective {
  const away =
    at && distance(mind.client.view.self, at) > AT_POST_YARDS && !isAvoided(mind, 'relocate', spotOf(at));
  return away
    ? because('it is away from its post', { type: 'relocate', subject: spotOf(at), place: at })
    : because('it has nothing to do', { type: 'wait', subject: 0 });
}
