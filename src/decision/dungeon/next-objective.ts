import type { Mind } from '../memory.ts';
import type { Ending, Objective } from '../objective.ts';

export const nextDungeonObjective = (_mind: Mind): Objective | Ending => ({ type: 'wait', subject: 0 });
