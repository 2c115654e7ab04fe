import type { ProfileText } from '../profile.ts';
import { HEALER } from '../weights.ts';
import { priest } from './priest.ts';

export const holy: ProfileText = {
  ...priest,
  spec: 'holy',
  role: 'healer',
  weights: HEALER,
  area: ['HolyNova if nearby >= 3'],
  rotation: [
    'HolyFire if not target.engaged',
    'MindBlast if mana > 30% and target.health > 20%',
    'keep ShadowWordPain if target.health > 45%',
    'Smite if mana > 30% and target.health > 25%',
    'Wand',
    'Smite if mana > 15%',
  ],
  talents: [
    'HolySpecialization 5',
    'DivineFury 5',
    'HolyNova 1',
    'HealingFocus 2',
    'ImprovedRenew 2',
    'SearingLight 2',
    'ImprovedHealing 3',
    'SpiritualGuidance 5',
    'SpiritualHealing 5',
    'ImprovedRenew 1',
    'WandSpecialization 5',
    'ImprovedPowerWordShield 3',
    'ImprovedPowerWordFortitude 2',
    'InnerFocus 1',
    'Meditation 3',
    'Inspiration 3',
    'HolyReach 2',
    'UnbreakableWill 1',
  ],
};
