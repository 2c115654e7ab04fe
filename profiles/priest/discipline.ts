import type { ProfileText } from '../profile.ts';
import { HEALER } from '../weights.ts';
import { priest } from './priest.ts';

export const discipline: ProfileText = {
  ...priest,
  spec: 'discipline',
  role: 'healer',
  weights: HEALER,
  rotation: [
    'PowerInfusion if hard',
    'InnerFocus if mana < 60%',
    'HolyFire if not target.engaged',
    'MindBlast if mana > 30% and target.health > 20%',
    'keep ShadowWordPain if target.health > 45%',
    'Smite if mana > 30% and target.health > 25%',
    'Wand',
    'Smite if mana > 15%',
  ],
  buffs: [...priest.buffs, 'keep DivineSpirit'],
  talents: [
    'WandSpecialization 5',
    'ImprovedPowerWordShield 3',
    'ImprovedPowerWordFortitude 2',
    'InnerFocus 1',
    'Meditation 3',
    'UnbreakableWill 1',
    'MentalAgility 5',
    'DivineSpirit 1',
    'MentalStrength 5',
    'ForceOfWill 4',
    'PowerInfusion 1',
    'ForceOfWill 1',
    'HolySpecialization 5',
    'DivineFury 5',
    'HealingFocus 2',
    'ImprovedRenew 3',
    'SearingLight 2',
    'ImprovedHealing 2',
  ],
};
