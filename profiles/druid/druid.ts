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
} satisfies Partial<ProfileText>;
