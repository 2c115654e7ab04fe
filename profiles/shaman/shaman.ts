import type { ProfileText } from '../profile.ts';
import { spells } from './spells.ts';

const BY_THE_TANK =
  'friend.tank and friend.yards < 15 and target.elite and target.health > 50% and mana > 60%';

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
  rescues: ['keep NaturesSwiftness', 'use manaPotion if mana < 20%'],
  partyHeals: ['HealingWave', 'LesserHealingWave', 'ChainHeal'],
  partyAid: [
    'ManaTideTotem if mana < 30% and target.health > 30%',
    'keep ManaSpringTotem if target.elite and target.health > 50%',
    'keep HealingStreamTotem if target.elite and target.health > 50%',
    `keep StrengthOfEarthTotem if ${BY_THE_TANK}`,
    `keep StoneskinTotem if ${BY_THE_TANK}`,
    `keep WindfuryTotem if ${BY_THE_TANK}`,
    `keep GraceOfAirTotem if ${BY_THE_TANK}`,
  ],
  taunts: ['EarthShock'],
  teamwork: ['keep TremorTotem if target.frightens'],
} satisfies Partial<ProfileText>;
