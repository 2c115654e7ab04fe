import type { ProfileText } from '../profile.ts';
import { warlock } from './warlock.ts';

export const demonology: ProfileText = {
  ...warlock,
  spec: 'demonology',
  rotation: [
    'DrainSoul if target.health < 20% and shards < 4',
    'LifeTap if mana < 25% and health > 60% and not healer.mana < 40%',
    'keep Immolate if target.health > 50%',
    'keep CurseOfAgony if target.health > 55%',
    'keep Corruption if target.health > 45%',
    'ShadowBolt if mana > 35% and target.health > 25%',
    'Wand',
    'ShadowBolt',
  ],
  buffs: [...warlock.buffs, 'SoulLink if pet and not has SoulLinkAura'],
  talents: [
    'DemonicEmbrace 5',
    'ImprovedVoidwalker 3',
    'FelIntellect 2',
    'FelStamina 5',
    'UnholyPower 5',
    'DemonicSacrifice 1',
    'FelIntellect 3',
    'ImprovedHealthFunnel 1',
    'MasterDemonologist 5',
    'SoulLink 1',
    'ImprovedCorruption 5',
    'ImprovedLifeTap 2',
    'ImprovedDrainLife 3',
    'ImprovedShadowBolt 5',
    'Bane 5',
  ],
};
