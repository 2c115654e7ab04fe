import { all, attackedBy, healthBelow, manaAbove, not, target, under } from '../conditions.ts';
import { cast, keepUp, NO_BUILD, type Profile } from '../profile.ts';

const InnerFire = 588;
const LesserHeal = 2050;
const MindBlast = 8092;
const PowerWordFortitude = 1243;
const PowerWordShield = 17;
const Renew = 139;
const ShadowWordPain = 589;
const Smite = 585;
const WeakenedSoul = 6788;

export const shadow: Profile = {
  ...NO_BUILD,
  class: 'priest',
  spec: 'shadow',
  rotation: [
    keepUp(PowerWordShield, { when: all(attackedBy(1), healthBelow(0.7), not(under(WeakenedSoul))) }),
    cast(LesserHeal, { when: healthBelow(0.4) }),
    keepUp(Renew, { when: healthBelow(0.55) }),
    cast(MindBlast),
    keepUp(ShadowWordPain, { when: all(attackedBy(1), target.healthAbove(0.5)) }),
    // The last of its mana is kept for a heal.
    cast(Smite, { when: manaAbove(0.25) }),
  ],
  rest: [cast(LesserHeal, { when: all(healthBelow(0.6), manaAbove(0.5)) })],
  buffs: [keepUp(PowerWordFortitude), keepUp(InnerFire)],
};
