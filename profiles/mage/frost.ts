import { all, attackedBy, lacksDrink, lacksFood, not, target } from '../conditions.ts';
import { cast, keepUp, NO_BUILD, type Profile } from '../profile.ts';

const ArcaneIntellect = 1459;
const ArcaneMissiles = 5143;
const ConjureFood = 587;
const ConjureWater = 5504;
const Fireball = 133;
const FireBlast = 2136;
const FrostArmor = 168;
const Frostbolt = 116;
const FrostNova = 122;

export const frost: Profile = {
  ...NO_BUILD,
  class: 'mage',
  spec: 'frost',
  rotation: [
    cast(FrostNova, { when: all(attackedBy(2), target.inMelee) }),
    cast(FireBlast, { when: target.within(19) }),
    keepUp(Frostbolt, { when: not(target.inMelee) }),
    cast(ArcaneMissiles, { when: all(attackedBy(1), not(target.within(15))) }),
    cast(Fireball),
    cast(Frostbolt),
  ],
  rest: [cast(ConjureWater, { when: lacksDrink }), cast(ConjureFood, { when: lacksFood })],
  buffs: [keepUp(FrostArmor), keepUp(ArcaneIntellect)],
};
