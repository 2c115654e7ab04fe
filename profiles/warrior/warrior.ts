import type { ProfileText } from '../profile.ts';
import { FIGHTER } from '../weights.ts';
import { spells } from './spells.ts';

/** What every warrior shares. */
export const warrior = {
  class: 'warrior',
  spells,
  weights: FIGHTER,
  escape: ['keep Hamstring if target.inMelee', 'IntimidatingShout if nearby >= 2'],
} satisfies Partial<ProfileText>;
