import type { ProfileText } from '../profile.ts';
import { CRUSADER } from '../weights.ts';
import { shaman } from './shaman.ts';

export const enhancement: ProfileText = {
  ...shaman,
  spec: 'enhancement',
  role: 'melee',
  wields: 'twoHander',
  weights: CRUSADER,
  pull: ['LightningBolt if target.guarded', 'LightningBolt if mana > 70% and target.yards > 20'],
  rotation: [
    'Stormstrike if mana > 20%',
    'keep FlameShock if target.health > 60% and mana > 30%',
    'EarthShock if mana > 45%',
    'keep SearingTotem if target.inMelee and target.health > 60% and mana > 30%',
    'keep StrengthOfEarthTotem if target.elite and target.inMelee',
    'keep LightningShield if target.health > 40% and mana > 50%',
  ],
  buffs: [
    'keep WindfuryWeapon',
    'keep RockbiterWeapon if not knows WindfuryWeapon',
    'keep LightningShield if mana > 40%',
  ],
  talents: [
    'AncestralKnowledge 5',
    'ThunderingStrikes 5',
    'TwoHandedAxesAndMaces 1',
    'ImprovedLightningShield 3',
    'EnhancingTotems 1',
    'Flurry 5',
    'ElementalWeapons 3',
    'Parry 1',
    'EnhancingTotems 1',
    'WeaponMastery 5',
    'Stormstrike 1',
    'Convection 5',
    'Concussion 5',
    'ElementalFocus 1',
    'Reverberation 5',
    'CallOfFlame 3',
    'Anticipation 1',
  ],
};
