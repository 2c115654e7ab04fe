import type { ProfileText } from '../profile.ts';
import { CRUSADER } from '../weights.ts';
import { spells } from './spells.ts';

/** What every paladin shares. */
export const paladin = {
  class: 'paladin',
  spells,
  weights: CRUSADER,
  defence: [
    'DivineShield if health < 25% and not has Forbearance',
    'use healthPotion if health < 25%',
    'LayOnHands if health < 12%',
    'HammerOfJustice if health < 40% and target.onMe',
    'use manaPotion if mana < 10% and hard',
  ],
  interrupts: ['HammerOfJustice if target.casting'],
  control: ['HammerOfJustice if target.fleeing'],
  heals: [
    'HolyLight if friend.health < 40%',
    'HolyLight if not inCombat and friend.health < 70% and mana > 30%',
  ],
  dispels: ['Cleanse if mana > 40%'],
  raises: ['Redemption'],
  escape: ['keep BlessingOfFreedom if slowed', 'DivineShield if not has Forbearance'],
  rescues: [
    'LayOnHands if friend.tank and friend.health < 12%',
    'BlessingOfProtection if friend.healer and not friend.me and not friend.has Forbearance',
    'keep DivineFavor',
    'HolyShock',
    'use manaPotion if mana < 20%',
  ],
  partyHeals: ['HolyLight', 'FlashOfLight'],
  partyBuffs: [
    'keep DevotionAura if friend.me',
    'keep RetributionAura if friend.me',
    'keep ConcentrationAura if friend.me',
    'keep BlessingOfMight if friend.tank',
    'keep BlessingOfMight if friend.melee',
    'keep BlessingOfWisdom if friend.usesMana',
    'keep BlessingOfSalvation if not friend.tank',
    'keep BlessingOfKings',
  ],
  taunts: ['Judgement', 'HammerOfJustice if not ready Judgement'],
  tanking: [
    'keep RighteousFury',
    'keep SealOfRighteousness',
    'Consecration if target.crowd >= 2 and target.inMelee and mana > 15%',
    'Judgement if mana > 10%',
    'keep HolyShield if nearby >= 1 and mana > 25%',
    'Exorcism if mana > 40%',
    'Consecration if target.inMelee and target.health > 40% and mana > 60%',
  ],
  teamwork: ['Consecration if target.crowd >= 3 and target.inMelee and mana > 40%'],
} satisfies Partial<ProfileText>;
