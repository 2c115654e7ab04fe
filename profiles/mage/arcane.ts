import type { ProfileText } from '../profile.ts';
import { mage } from './mage.ts';

export const arcane: ProfileText = {
  ...mage,
  spec: 'arcane',
  rotation: [
    'ArcanePower if target.health > 70% and mana > 60% and target.engaged',
    'PresenceOfMind if target.inMelee',
    'FireBlast if target.health < 25%',
    'Fireball if has PresenceOfMind',
    'ArcaneMissiles if target.inMelee',
    'Fireball',
    'Wand',
  ],
  talents: [
    'ImprovedArcaneMissiles 5',
    'ArcaneConcentration 5',
    'ArcaneFocus 4',
    'ArcaneResilience 1',
    'ArcaneMeditation 3',
    'ImprovedCounterspell 2',
    'PresenceOfMind 1',
    'ArcaneMind 4',
    'ArcaneInstability 3',
    'ArcaneMind 1',
    'ArcaneFocus 1',
    'ArcanePower 1',
    'ImprovedFireball 5',
    'Ignite 5',
    'BurningSoul 2',
    'FlameThrowing 2',
    'Incinerate 1',
    'MasterOfElements 3',
    'ArcaneSubtlety 2',
  ],
};
