import type { ProfileText } from '../profile.ts';
import { HEALER } from '../weights.ts';
import { shaman } from './shaman.ts';

export const restoration: ProfileText = {
  ...shaman,
  spec: 'restoration',
  role: 'healer',
  wields: 'shield',
  weights: { ...HEALER, meleeDps: 3 },
  heals: [
    'NaturesSwiftness if inCombat and friend.health < 30%',
    ...shaman.heals,
    'keep HealingStreamTotem if hard and friend.health < 70%',
  ],
  rotation: [
    'ManaTideTotem if mana < 25% and target.inMelee',
    'keep FlameShock if target.inMelee and target.health > 50%',
    'EarthShock if target.inMelee and mana > 60%',
    'keep SearingTotem if target.inMelee and target.health > 60%',
    'LightningBolt if target.yards > 18',
    // Until then, its weapon does as much for no mana.
    'LightningBolt if level >= 20 and mana > 40% and target.health > 15%',
  ],
  talents: [
    'ImprovedHealingWave 5',
    'TidalFocus 5',
    'TotemicMastery 1',
    'NaturesGuidance 3',
    'HealingFocus 1',
    'RestorativeTotems 5',
    'NaturesSwiftness 1',
    'TidalMastery 4',
    'Purification 5',
    'ManaTideTotem 1',
    'TidalMastery 1',
    'Convection 5',
    'Concussion 5',
    'ElementalFocus 1',
    'CallOfThunder 5',
    'CallOfFlame 3',
  ],
};
