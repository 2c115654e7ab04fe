import type { ProfileText } from '../profile.ts';
import { HEALER } from '../weights.ts';
import { paladin } from './paladin.ts';

export const holy: ProfileText = {
  ...paladin,
  spec: 'holy',
  role: 'healer',
  wields: 'shield',
  weights: { ...HEALER, meleeDps: 5, strength: 0.5 },
  heals: [
    'DivineFavor if inCombat and friend.health < 40%',
    ...paladin.heals,
    'FlashOfLight if friend.health < 60% and mana > 50%',
  ],
  area: ['Consecration if nearby >= 2 and mana > 30%'],
  rotation: [
    'HammerOfWrath if mana > 30%',
    'keep SealOfRighteousness within 12',
    'Judgement if mana > 20%',
    'HolyShock if mana > 40%',
    'Exorcism if mana > 40%',
    'Consecration if target.inMelee and target.health > 50% and mana > 50%',
  ],
  buffs: [
    'keep RetributionAura',
    'keep DevotionAura if not knows RetributionAura',
    'keep BlessingOfWisdom',
    'keep BlessingOfMight if not knows BlessingOfWisdom',
  ],
  talents: [
    'DivineIntellect 5',
    'ImprovedSealOfRighteousness 5',
    'Consecration 1',
    'HealingLight 3',
    'SpiritualFocus 1',
    'Illumination 5',
    'DivineFavor 1',
    'SpiritualFocus 4',
    'HolyPower 5',
    'HolyShock 1',
    'DivineStrength 5',
    'ImprovedBlessingOfWisdom 2',
    'Benediction 5',
    'ImprovedJudgement 2',
    'ImprovedBlessingOfMight 5',
    'ImprovedSealOfTheCrusader 1',
  ],
};
