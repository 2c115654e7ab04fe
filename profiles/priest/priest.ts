import type { ProfileText } from '../profile.ts';
import { spells } from './spells.ts';

/** What every priest shares. */
export const priest = {
  class: 'priest',
  spells,
  wields: 'any',
  pull: ['keep PowerWordShield if mana > 60% and not has WeakenedSoul and level >= 20'],
  defence: [
    'keep PowerWordShield if nearby >= 1 and health < 70% and not has WeakenedSoul',
    'use healthPotion if health < 25%',
    'use manaPotion if mana < 10% and hard',
  ],
  control: ['PsychicScream if nearby >= 2 and health < 50%'],
  heals: [
    'FlashHeal if friend.health < 30% and inCombat',
    'Heal if friend.health < 45%',
    'keep Renew if friend.health < 65% and not has Shadowform',
  ],
  dispels: ['CureDisease if mana > 40% and not has Shadowform', 'DispelMagic if mana > 50%'],
  raises: ['Resurrection'],
  escape: ['keep PowerWordShield if not has WeakenedSoul', 'PsychicScream if nearby >= 1'],
  buffs: ['keep PowerWordFortitude', 'keep InnerFire'],
  rescues: [
    'keep PowerWordShield if not friend.has WeakenedSoul',
    'use manaPotion if mana < 20%',
    'InnerFocus if healer and mana < 50%',
  ],
  partyHeals: ['Heal', 'FlashHeal', 'Renew', 'PrayerOfHealing if wounded >= 2'],
  partyAid: [
    'keep Renew if healer and friend.tank and friend.health < 80% and target.elite and target.health > 50% and mana > 70%',
  ],
  partyControl: ['ShackleUndead'],
  partyBuffs: ['keep PowerWordFortitude', 'keep DivineSpirit if friend.usesMana'],
  fades: ['keep Fade if nearby >= 1'],
} satisfies Partial<ProfileText>;
