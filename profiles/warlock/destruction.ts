import type { ProfileText } from '../profile.ts';
import { warlock } from './warlock.ts';

export const destruction: ProfileText = {
  ...warlock,
  spec: 'destruction',
  rotation: [
    'Shadowburn if target.health < 20% and shards >= 4',
    'DrainSoul if target.health < 20% and shards < 4',
    'LifeTap if mana < 25% and health > 60% and not healer.mana < 40%',
    'keep Immolate if target.health > 40%',
    'Conflagrate if target.has Immolate and target.health < 35%',
    'keep Corruption if target.health > 60%',
    'SearingPain if target.health < 15%',
    'ShadowBolt if mana > 15%',
    'Wand',
  ],
  talents: [
    'Cataclysm 5',
    'Bane 5',
    'Shadowburn 1',
    'Devastation 5',
    'Intensity 2',
    'DestructiveReach 2',
    'Ruin 1',
    'ImprovedImmolate 5',
    'Emberstorm 4',
    'Conflagrate 1',
    'Emberstorm 1',
    'ImprovedShadowBolt 5',
    'ImprovedCorruption 5',
    'ImprovedLifeTap 2',
    'DemonicEmbrace 5',
    'ImprovedVoidwalker 2',
  ],
};
