import type { ProfileText } from '../profile.ts';
import { spells } from './spells.ts';

/** What every shaman shares. */
export const shaman = {
  class: 'shaman',
  spells,
  defence: [
    'use healthPotion if health < 25%',
    'use manaPotion if mana < 10% and hard',
    'keep StoneclawTotem if nearby >= 2 and health < 60%',
  ],
  interrupts: ['EarthShock if target.casting'],
  control: ['FrostShock if target.fleeing'],
  heals: [
    'LesserHealingWave if inCombat and friend.health < 30%',
    'HealingWave if friend.health < 40%',
    'HealingWave if not inCombat and friend.health < 70% and mana > 30%',
  ],
  dispels: ['CurePoison if mana > 40%', 'CureDisease if mana > 40%'],
  raises: ['AncestralSpirit'],
  area: ['FireNovaTotem if nearby >= 3'],
  escape: ['keep EarthbindTotem', 'FrostShock'],
  buffs: ['keep RockbiterWeapon', 'keep LightningShield if mana > 40%'],
} satisfies Partial<ProfileText>;
