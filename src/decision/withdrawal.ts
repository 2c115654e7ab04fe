import { isExposed } from './danger.ts';
import { holdOnLogout } from './holds.ts';
import { isAvoided, type Mind } from './memory.ts';
import type { Objective } from './objective.ts';
import { because } from './reasoning.ts';

/** A logout keeps the character still for 20 s, so it first looks for somewhere that nothing will find it. */
export const wantsShelter = (mind: Mind): boolean => !isAvoided(mind, 'settle', 0) && isExposed(mind.client);

export const nextWithdrawalObjective = (mind: Mind): Objective | 'finished' =>
  holdOnLogout(mind.client) || wantsShelter(mind)
    ? because('it cannot log out safely yet', { type: 'settle', subject: 0 })
    : 'finished';
