import type { ProfileText } from '../profile.ts';
import { CASTER } from '../weights.ts';
import { spells } from './spells.ts';

/** What every mage shares. */
export const mage = {
  class: 'mage',
  spells,
  role: 'ranged',
  wields: 'any',
  weights: CASTER,
  defence: [
    'keep ManaShield if nearby >= 1 and health < 35%',
    'use healthPotion if health < 25%',
    'use manaPotion if mana < 15%',
  ],
  interrupts: ['Counterspell if target.casting'],
  control: [
    'Polymorph on add',
    'FrostNova if nearby >= 1 and not target.rooted and target.health > 20%',
    'backOff if target.rooted and target.yards < 7',
  ],
  dispels: ['RemoveLesserCurse if mana > 40%'],
  area: ['ConeOfCold if nearby >= 2', 'ArcaneExplosion if nearby >= 3'],
  escape: ['FrostNova if nearby >= 1'],
  rest: [
    'Evocation if mana < 25%',
    'keep ConjureWater',
    'keep ConjureFood',
    'keep ConjureManaGem if mana > 60%',
  ],
  buffs: ['keep IceArmor', 'keep ArcaneIntellect'],
  partyControl: ['Polymorph'],
  partyBuffs: ['keep ArcaneIntellect if friend.usesMana'],
  teamwork: ['keep Frostbolt if target.runs and target.health < 25%'],
} satisfies Partial<ProfileText>;
