import { all, attackedBy, rageAbove, target } from '../conditions.ts';
import { cast, keepUp, NO_BUILD, type Profile } from '../profile.ts';

const BattleStance = 2457;
const BattleShout = 6673;
const HeroicStrike = 78;
const Rend = 772;
const ThunderClap = 6343;

export const arms: Profile = {
  ...NO_BUILD,
  class: 'warrior',
  spec: 'arms',
  rotation: [
    keepUp(BattleShout),
    cast(ThunderClap, { when: all(attackedBy(2), target.inMelee) }),
    keepUp(Rend, { when: target.healthAbove(0.5) }),
    cast(HeroicStrike, { when: rageAbove(14) }),
  ],
  rest: [],
  buffs: [keepUp(BattleStance)],
};
