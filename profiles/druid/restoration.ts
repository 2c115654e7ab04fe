import type { ProfileText } from '../profile.ts';
import { HEALER } from '../weights.ts';
import { druid } from './druid.ts';

export const restoration: ProfileText = {
  ...druid,
  spec: 'restoration',
  role: 'healer',
  weights: { ...HEALER, meleeDps: 2 },
  defence: [...druid.defence, 'Barkskin if nearby >= 2', 'use manaPotion if mana < 10% and hard'],
  control: ['Hibernate on add'],
  heals: [
    'Swiftmend if friend.health < 40% and friend.has Rejuvenation',
    'NaturesSwiftness if inCombat and friend.health < 30%',
    ...druid.heals,
  ],
  rotation: [
    'Starfire if not target.engaged',
    'keep Moonfire if target.engaged and target.health > 45%',
    'keep InsectSwarm if target.health > 45%',
    'Wrath if not target.inMelee and mana > 20%',
    // Its staff finishes what is nearly dead, for no mana.
    'Wrath if mana > 20% and target.health > 25%',
  ],
  talents: [
    'ImprovedMarkOfTheWild 5',
    'ImprovedHealingTouch 5',
    'InsectSwarm 1',
    'Reflection 3',
    'NaturesFocus 1',
    'TranquilSpirit 5',
    'NaturesSwiftness 1',
    'GiftOfNature 5',
    'ImprovedRejuvenation 3',
    'NaturesFocus 1',
    'Swiftmend 1',
    'ImprovedWrath 5',
    'ImprovedMoonfire 5',
    'NaturesReach 2',
    'NaturesFocus 3',
    'ImprovedRegrowth 5',
  ],
};
