import type { ProfileText } from '../profile.ts';
import { hunter } from './hunter.ts';

export const survival: ProfileText = {
  ...hunter,
  spec: 'survival',
  defence: [...hunter.defence, 'Deterrence if nearby >= 1 and health < 50%'],
  rotation: [
    'backOff if target.yards < 9 and not target.onMe and not target.fleeing and canShoot',
    'keep AutoShot',
    'RapidFire if hard',
    'Counterattack if target.inMelee',
    'keep SerpentSting if target.health > 60% and mana > 20%',
    'ArcaneShot if mana > 40%',
    'MongooseBite if target.inMelee',
    'RaptorStrike if target.inMelee',
  ],
  talents: [
    'MonsterSlaying 3',
    'HumanoidSlaying 3',
    'SavageStrikes 2',
    'Deflection 2',
    'Survivalist 5',
    'Deterrence 1',
    'Surefooted 3',
    'Deflection 1',
    'KillerInstinct 3',
    'Counterattack 1',
    'Deflection 1',
    'LightningReflexes 5',
    'WyvernSting 1',
    'Efficiency 5',
    'LethalShots 5',
    'AimedShot 1',
    'HawkEye 3',
    'ImprovedHuntersMark 1',
    'MortalShots 5',
  ],
};
