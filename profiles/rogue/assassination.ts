import type { ProfileText } from '../profile.ts';
import { rogue } from './rogue.ts';

export const assassination: ProfileText = {
  ...rogue,
  spec: 'assassination',
  wields: 'daggers',
  pull: ['Shoot if target.guarded', 'keep Stealth within 24 if knows Ambush', 'Ambush', 'CheapShot'],
  rotation: [
    'ColdBlood if combo >= 5',
    'keep SliceAndDice if combo >= 2 and target.health > 55%',
    'Eviscerate if combo >= 5',
    'Eviscerate if combo >= 2 and target.health < 25%',
    'Backstab',
    'SinisterStrike',
  ],
  talents: [
    'RemorselessAttacks 2',
    'Malice 5',
    'Ruthlessness 3',
    'RelentlessStrikes 1',
    'Lethality 5',
    'ImprovedEviscerate 3',
    'Murder 1',
    'ColdBlood 1',
    'Murder 1',
    'ImprovedSliceAndDice 3',
    'SealFate 5',
    'Vigor 1',
    'ImprovedSinisterStrike 2',
    'ImprovedGouge 3',
    'Precision 5',
    'ImprovedBackstab 3',
    'Deflection 2',
    'DualWieldSpecialization 5',
  ],
};
