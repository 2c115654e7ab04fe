import type { ProfileText } from '../profile.ts';
import { FIGHTER } from '../weights.ts';
import { spells } from './spells.ts';

/** What every warrior shares. */
export const warrior = {
  class: 'warrior',
  spells,
  weights: FIGHTER,
  escape: ['keep Hamstring if target.inMelee', 'IntimidatingShout if nearby >= 2'],
  taunts: [
    'Taunt',
    'ChallengingShout if strays >= 2 and not ready Taunt',
    'ConcussionBlow if not ready Taunt',
  ],
  tanking: [
    'keep DefensiveStance',
    'ShieldWall if target.enraged and target.boss and health < 60%',
    'Bloodrage if target.yards < 15 and health > 40% and rage < 40',
    'Revenge',
    // The servers share its threat, once for each member whom it reaches, among all foes.
    'BattleShout if foes >= 3 and strays >= 1',
    'keep DemoralizingShout if nearby >= 2',
    'ShieldSlam',
    'keep Disarm if target.enraged and target.boss',
    'ShieldBlock if nearby >= 1 and rage > 35',
    'ShieldBlock if nearby >= 1 and health < 35% and target.onMe',
    'keep BattleShout if rage > 25 and target.onMe',
    'BattleShout if nearby >= 3',
    'Cleave if target.crowd >= 2 and rage > 50',
    'HeroicStrike if rage > 50',
    'SunderArmor',
    'HeroicStrike if not knows SunderArmor',
  ],
  teamwork: [
    'keep BattleStance if has DefensiveStance',
    'BerserkerRage if target.frightens and target.inMelee',
    'SweepingStrikes if target.crowd >= 2 and target.inMelee and target.health < 50%',
    'Whirlwind if target.crowd >= 2',
    'Cleave if target.crowd >= 2 and rage > 40',
  ],
} satisfies Partial<ProfileText>;
