import type { ProfileText } from '../profile.ts';
import { CASTER } from '../weights.ts';
import { druid } from './druid.ts';

export const balance: ProfileText = {
  ...druid,
  spec: 'balance',
  role: 'ranged',
  weights: { ...CASTER, meleeDps: 2 },
  defence: [...druid.defence, 'Barkskin if nearby >= 2', 'use manaPotion if mana < 10% and hard'],
  control: [
    'Hibernate on add',
    'EntanglingRoots if target.fleeing and not target.rooted and target.health > 10%',
  ],
  area: ['Hurricane if target.crowd >= 3'],
  rotation: [
    'Starfire if not target.engaged',
    'keep Moonfire if target.engaged and target.health > 45%',
    'keep InsectSwarm if target.health > 50%',
    'Wrath if not target.inMelee and mana > 20%',
    // Its staff finishes what is nearly dead, for no mana.
    'Wrath if mana > 20% and target.health > 25%',
  ],
  buffs: [...druid.buffs, 'keep MoonkinForm if mana > 70%'],
  talents: [
    'ImprovedWrath 5',
    'NaturesGrasp 1',
    'ImprovedMoonfire 5',
    'NaturesReach 2',
    'ImprovedEntanglingRoots 2',
    'Vengeance 5',
    'NaturesGrace 1',
    'Moonglow 3',
    'ImprovedStarfire 1',
    'Moonfury 5',
    'MoonkinForm 1',
    'ImprovedStarfire 4',
    'ImprovedMarkOfTheWild 5',
    'NaturesFocus 5',
    'Reflection 3',
    'InsectSwarm 1',
    'ImprovedHealingTouch 2',
  ],
};
