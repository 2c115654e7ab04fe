import type { ProfileText } from '../profile.ts';
import { mage } from './mage.ts';

export const fire: ProfileText = {
  ...mage,
  spec: 'fire',
  pull: ['Combustion', 'Pyroblast if target.yards > 20'],
  area: ['BlastWave if nearby >= 2', ...mage.area],
  rotation: ['FireBlast if target.yards < 12', 'Scorch if target.health < 15%', 'Fireball', 'Wand'],
  talents: [
    'ImprovedFireball 5',
    'Ignite 5',
    'Pyroblast 1',
    'BurningSoul 2',
    'FlameThrowing 2',
    'MasterOfElements 3',
    'Incinerate 2',
    'BlastWave 1',
    'CriticalMass 3',
    'Impact 1',
    'FirePower 5',
    'Combustion 1',
    'Impact 4',
    'ImprovedFireBlast 3',
    'ElementalPrecision 3',
    'ArcaneSubtlety 2',
    'ArcaneFocus 3',
    'ArcaneConcentration 5',
  ],
};
