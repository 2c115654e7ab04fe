import type { ProfileText } from '../profile.ts';
import { hunter } from './hunter.ts';

export const marksmanship: ProfileText = {
  ...hunter,
  spec: 'marksmanship',
  pull: [...hunter.pull, 'AimedShot if mana > 40%'],
  interrupts: ['ScatterShot if target.casting'],
  rotation: [
    'backOff if target.yards < 9 and not target.onMe and not target.fleeing and canShoot',
    'keep AutoShot',
    'RapidFire if hard',
    'keep SerpentSting if target.health > 60% and mana > 20%',
    'ArcaneShot if mana > 40%',
    'MongooseBite if target.inMelee',
    'RaptorStrike if target.inMelee',
  ],
  buffs: [...hunter.buffs, 'keep TrueshotAura'],
  talents: [
    'Efficiency 5',
    'LethalShots 5',
    'AimedShot 1',
    'HawkEye 3',
    'ImprovedArcaneShot 1',
    'MortalShots 5',
    'ScatterShot 1',
    'Barrage 3',
    'ImprovedSerpentSting 1',
    'RangedWeaponSpecialization 5',
    'TrueshotAura 1',
    'ImprovedAspectOfTheHawk 5',
    'EnduranceTraining 5',
    'UnleashedFury 5',
    'Ferocity 5',
  ],
};
