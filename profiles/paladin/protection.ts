import type { ProfileText } from '../profile.ts';
import { TANK } from '../weights.ts';
import { paladin } from './paladin.ts';

export const protection: ProfileText = {
  ...paladin,
  spec: 'protection',
  role: 'tank',
  wields: 'shield',
  weights: { ...TANK, intellect: 0.6, spellDamage: 0.5 },
  area: ['Consecration if nearby >= 2 and mana > 30%'],
  rotation: [
    'HammerOfWrath if mana > 30%',
    'keep SealOfRighteousness within 12',
    'Judgement if mana > 20%',
    'keep HolyShield if target.inMelee and target.onMe and mana > 40%',
    'Exorcism if mana > 40%',
  ],
  buffs: ['keep RetributionAura', 'keep DevotionAura if not knows RetributionAura', 'keep BlessingOfMight'],
  talents: [
    // Nothing else of a paladin's holds several enemies.
    'DivineStrength 5',
    'ImprovedSealOfRighteousness 5',
    'Consecration 1',
    'Redoubt 5',
    'Precision 3',
    'Toughness 2',
    'BlessingOfKings 1',
    'ShieldSpecialization 3',
    'ImprovedRighteousFury 3',
    'ImprovedHammerOfJustice 3',
    'BlessingOfSanctuary 1',
    'Reckoning 5',
    'OneHandedWeaponSpecialization 4',
    'HolyShield 1',
    'OneHandedWeaponSpecialization 1',
    'SpiritualFocus 5',
    'Toughness 3',
  ],
};
