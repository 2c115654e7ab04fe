import type { ProfileText } from '../profile.ts';
import { SKIRMISHER } from '../weights.ts';
import { spells } from './spells.ts';

/** What every rogue shares. */
export const rogue = {
  class: 'rogue',
  spells,
  role: 'melee',
  weights: SKIRMISHER,
  defence: [
    'Evasion if nearby >= 2',
    'Evasion if nearby >= 1 and health < 40%',
    'use healthPotion if health < 25%',
  ],
  interrupts: ['Kick if target.casting', 'Gouge if target.casting and target.onMe'],
  control: [
    'KidneyShot if combo >= 3 and health < 50%',
    'KidneyShot if target.fleeing and target.health > 10%',
  ],
  escape: ['Vanish', 'Gouge if target.inMelee and target.onMe', 'Sprint'],
  fades: ['Feint', 'Vanish if target.onMe and health < 40%'],
  teamwork: ['BladeFlurry if target.crowd >= 2 and target.inMelee and target.health < 50%'],
} satisfies Partial<ProfileText>;
