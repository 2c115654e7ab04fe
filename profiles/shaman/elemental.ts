import type { ProfileText } from '../profile.ts';
import { CASTER } from '../weights.ts';
import { shaman } from './shaman.ts';

export const elemental: ProfileText = {
  ...shaman,
  spec: 'elemental',
  role: 'ranged',
  wields: 'shield',
  weights: { ...CASTER, meleeDps: 3 },
  area: ['ChainLightning if target.crowd >= 2', ...shaman.area],
  teamwork: [...shaman.teamwork, 'LightningBolt if mana > 15% and not target.onMe'],
  rotation: [
    'ElementalMastery if target.health > 50%',
    'keep FlameShock if target.inMelee and target.health > 50%',
    'EarthShock if target.inMelee and mana > 60%',
    'keep SearingTotem if target.inMelee and target.health > 60%',
    'LightningBolt if target.yards > 18',
    // Until then, its weapon does as much for no mana.
    'LightningBolt if level >= 20 and mana > 30% and target.health > 15%',
  ],
  talents: [
    'Convection 5',
    'Concussion 5',
    'ElementalFocus 1',
    'CallOfThunder 5',
    'EyeOfTheStorm 3',
    'Reverberation 1',
    'ElementalFury 1',
    'StormReach 2',
    'Reverberation 2',
    'LightningMastery 5',
    'ElementalMastery 1',
    'TidalFocus 5',
    'TotemicFocus 5',
    'NaturesGuidance 3',
    'HealingFocus 2',
    'TidalMastery 5',
  ],
};
