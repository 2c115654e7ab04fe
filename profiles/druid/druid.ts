import type { ProfileText } from '../profile.ts';
import { spells } from './spells.ts';

/** What every druid shares. */
export const druid = {
  class: 'druid',
  spells,
  wields: 'any',
  defence: ['use healthPotion if health < 25%'],
  heals: [
    'Regrowth if inCombat and friend.health < 35% and not friend.has Regrowth',
    'HealingTouch if friend.health < 35%',
    'keep Rejuvenation if friend.health < 65% and not shifted',
    'HealingTouch if not inCombat and friend.health < 60%',
  ],
  dispels: ['RemoveCurse if mana > 40% and not shifted', 'CurePoison if mana > 40% and not shifted'],
  escape: ['keep TravelForm'],
  rest: ['Innervate if mana < 25%'],
  buffs: ['keep MarkOfTheWild', 'keep Thorns'],
  rescues: [
    'Swiftmend if friend.has Rejuvenation',
    'Swiftmend if friend.has Regrowth',
    'keep NaturesSwiftness',
    'Tranquility if wounded >= 3 and nearby < 1 and friend.yards < 20',
    'Innervate if friend.me and mana < 20%',
    'use manaPotion if mana < 20%',
  ],
  partyHeals: ['HealingTouch', 'Regrowth', 'Rejuvenation'],
  partyAid: [
    'Innervate if friend.healer and friend.mana < 25% and not shifted',
    'keep Rejuvenation if healer and friend.tank and friend.health < 80% and target.elite and target.health > 50% and mana > 70%',
  ],
  partyControl: ['Hibernate if not shifted', 'EntanglingRoots if not shifted'],
  partyRaises: ['Rebirth'],
  partyBuffs: ['keep MarkOfTheWild', 'keep Thorns if friend.tank'],
  taunts: ['Growl', 'ChallengingRoar if strays >= 2 and not ready Growl'],
  tanking: [
    'keep BearForm',
    'FrenziedRegeneration if health < 40% and rage > 30',
    'Enrage if rage < 15 and health > 70% and target.yards < 15',
    'keep DemoralizingRoar if nearby >= 2',
    'Swipe if target.crowd >= 3',
    'Swipe if rage > 45',
    'FaerieFireFeral',
    'Maul',
  ],
  fades: ['Cower if has CatForm'],
} satisfies Partial<ProfileText>;
