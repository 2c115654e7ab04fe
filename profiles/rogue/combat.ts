import type { ProfileText } from '../profile.ts';
import { rogue } from './rogue.ts';

export const combat: ProfileText = {
  ...rogue,
  spec: 'combat',
  wields: 'twoWeapons',
  pull: ['Shoot if target.guarded'],
  area: ['BladeFlurry if nearby >= 2'],
  rotation: [
    'Riposte',
    'AdrenalineRush if target.inMelee and energy < 40 and target.health > 50%',
    'keep SliceAndDice if combo >= 2 and target.health > 55%',
    'Eviscerate if combo >= 5',
    'Eviscerate if combo >= 2 and target.health < 25%',
    'SinisterStrike',
  ],
  talents: [
    'ImprovedSinisterStrike 2',
    'LightningReflexes 3',
    'Deflection 5',
    'Riposte 1',
    'Precision 5',
    'DualWieldSpecialization 4',
    'BladeFlurry 1',
    'DualWieldSpecialization 1',
    'SwordSpecialization 3',
    'Aggression 3',
    'WeaponExpertise 2',
    'AdrenalineRush 1',
    'Malice 5',
    'Ruthlessness 3',
    'Murder 2',
    'RelentlessStrikes 1',
    'Lethality 5',
    'ImprovedEviscerate 3',
    'SwordSpecialization 1',
  ],
};
