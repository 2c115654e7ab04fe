import type { ProfileText } from '../profile.ts';
import { CASTER } from '../weights.ts';
import { priest } from './priest.ts';

export const shadow: ProfileText = {
  ...priest,
  spec: 'shadow',
  role: 'ranged',
  weights: { ...CASTER, spirit: 1 },
  interrupts: ['Silence if target.casting'],
  rotation: [
    'MindBlast if mana > 20% and target.health > 15%',
    'keep ShadowWordPain if target.health > 40%',
    'keep VampiricEmbrace if health < 80% and target.health > 50%',
    'MindFlay if mana > 30% and target.health > 25%',
    'Smite if not knows MindFlay and mana > 30% and target.health > 25%',
    'Wand',
    'Smite if not has Shadowform',
  ],
  buffs: [...priest.buffs, 'keep Shadowform'],
  talents: [
    'SpiritTap 5',
    'ImprovedShadowWordPain 2',
    'ShadowFocus 3',
    'MindFlay 1',
    'ImprovedMindBlast 4',
    'ShadowWeaving 5',
    'VampiricEmbrace 1',
    'ImprovedPsychicScream 2',
    'Silence 1',
    'ShadowReach 1',
    'Darkness 5',
    'Shadowform 1',
    'WandSpecialization 5',
    'ImprovedPowerWordShield 3',
    'ImprovedPowerWordFortitude 2',
    'InnerFocus 1',
    'Meditation 3',
    'ShadowReach 2',
    'ShadowFocus 2',
    'ImprovedVampiricEmbrace 2',
  ],
};
