import type { ProfileText } from '../profile.ts';
import { paladin } from './paladin.ts';

export const retribution: ProfileText = {
  ...paladin,
  spec: 'retribution',
  role: 'melee',
  wields: 'twoHander',
  control: [...paladin.control, 'Repentance on add'],
  area: ['Consecration if nearby >= 2 and mana > 30%'],
  rotation: [
    'HammerOfWrath if mana > 30%',
    'keep SealOfCommand within 12',
    'keep SealOfRighteousness within 12 if not knows SealOfCommand',
    'Judgement if mana > 25%',
    'Exorcism if mana > 40%',
  ],
  buffs: [
    'keep SanctityAura',
    'keep RetributionAura if not knows SanctityAura',
    'keep DevotionAura if not knows RetributionAura',
    'keep BlessingOfMight',
  ],
  talents: [
    'Benediction 5',
    'ImprovedJudgement 2',
    'ImprovedSealOfTheCrusader 3',
    'SealOfCommand 1',
    'Conviction 5',
    'PursuitOfJustice 2',
    'ImprovedRetributionAura 2',
    'TwoHandedWeaponSpecialization 3',
    'SanctityAura 1',
    'ImprovedBlessingOfMight 1',
    'Vengeance 5',
    'Repentance 1',
    'DivineStrength 5',
    'SpiritualFocus 5',
    'Consecration 1',
    'DivineIntellect 5',
    'ImprovedBlessingOfMight 4',
  ],
};
