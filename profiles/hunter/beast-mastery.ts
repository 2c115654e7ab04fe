import type { ProfileText } from '../profile.ts';
import { hunter } from './hunter.ts';

export const beastMastery: ProfileText = {
  ...hunter,
  spec: 'beast-mastery',
  interrupts: ['Intimidation if target.casting'],
  rotation: [
    'backOff if target.yards < 9 and not target.onMe and not target.fleeing and canShoot',
    'keep AutoShot',
    'BestialWrath if target.health > 70% and target.engaged',
    'RapidFire if hard',
    'Intimidation if target.onMe',
    'keep SerpentSting if target.health > 60% and mana > 20%',
    'ArcaneShot if mana > 40%',
    'MongooseBite if target.inMelee',
    'RaptorStrike if target.inMelee',
  ],
  talents: [
    'ImprovedAspectOfTheHawk 5',
    'ThickHide 3',
    'ImprovedRevivePet 2',
    'UnleashedFury 5',
    'Ferocity 5',
    'Intimidation 1',
    'BestialSwiftness 1',
    'BestialDiscipline 2',
    'SpiritBond 1',
    'Frenzy 5',
    'BestialWrath 1',
    'Efficiency 5',
    'LethalShots 5',
    'AimedShot 1',
    'HawkEye 3',
    'ImprovedHuntersMark 1',
    'MortalShots 5',
  ],
};
