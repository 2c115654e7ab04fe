import type { Mind } from '../memory.ts';
import type { Objective } from '../objective.ts';
import { nextLooseEnd, nextUpkeep } from '../routine.ts';

export function nextFollowObjective(mind: Mind): Objective {
  return nextLooseEnd(mind) ?? nextUpkeep(mind, true) ?? { type: 'wait', subject: 0 };
}
