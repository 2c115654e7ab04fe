import { Effect } from '../../../../src/atlas/spells.ts';
import { PowerType } from '../../../../src/protocol/constants/objects.ts';
import { blockValueOf } from '../../combat/blows.ts';
import { attackPowerOf, damageRange } from '../../combat/weapons.ts';
import type { Rules } from '../../rules.ts';
import { trigger } from '../../spells/launching.ts';
import { dealSpellDamage } from '../../spells/spell-damage.ts';
import { cleaveWith } from '../cleaving.ts';
import { forEachOf, isCritical } from '../scripting.ts';

const EXECUTE = { cast: 5308, blow: 20647 };
const BLOODTHIRST = 23881;
/** The aura that heals on the next swings, by rank. */
const BLOODTHIRST_AURAS = [23885, 23886, 23887, 23888];
const SHIELD_SLAM = 23922;
const LAST_STAND = { cast: 12975, aura: 12976, share: 0.3 };
const DEEP_WOUNDS = { ranks: [12834, 12849, 12867], bleed: 12721, sharePerRank: 0.2, ticks: 4 };
const SWEEPING_STRIKES = { aura: 12292, blow: 12723 };
const RETALIATION = { aura: 20230, blow: 20240 };

export const warrior: Rules = {
  spells: {
    scripts: {
      [EXECUTE.cast]: {
        effects: {
          // `chainFactor` holds the damage for each tenth of rage that is left.
          [Effect.dummy](impact, points, effect) {
            const rage = impact.caster.power(PowerType.rage);
            impact.caster.setPower(PowerType.rage, 0);
            const spell = impact.caster.world.atlas.find('spells', EXECUTE.blow) ?? impact.spell;
            impact.amount = dealSpellDamage({ ...impact, spell }, points + rage * (effect.chainFactor ?? 1));
          },
        },
      },
      [BLOODTHIRST]: {
        effects: {
          [Effect.schoolDamage](impact, percent, effect) {
            const { caster, spell } = impact;
            dealSpellDamage(impact, (percent * attackPowerOf(caster)) / 100, effect);
            trigger(caster, BLOODTHIRST_AURAS[spell.rank - 1], caster);
          },
        },
      },
      [SHIELD_SLAM]: {
        points: ({ caster }, points, { kind }) =>
          kind === Effect.schoolDamage ? points + blockValueOf(caster) : points,
      },
      // The health comes with the room for it, and goes with it, all but the last point.
      [LAST_STAND.cast]: {
        effects: {
          [Effect.dummy]({ caster }) {
            const health = Math.floor(caster.maxHealth * LAST_STAND.share);
            trigger(caster, LAST_STAND.aura, caster, { points: [health] });
            caster.health += health;
          },
        },
      },
      [LAST_STAND.aura]: {
        removed({ bearer }, { points }) {
          if (bearer.alive) bearer.health = Math.max(1, bearer.health - points);
        },
      },
      ...forEachOf(DEEP_WOUNDS.ranks, {
        mayProc: isCritical,
        proc({ bearer, spell }, _, { victim, hand }) {
          const { ranks, bleed, sharePerRank, ticks } = DEEP_WOUNDS;
          const [low, high] = damageRange(bearer, hand === 'offHand' ? hand : 'mainHand');
          const total = ((low + high) / 2) * sharePerRank * (ranks.indexOf(spell.id) + 1);
          trigger(bearer, bleed, victim, { points: [Math.floor(total / ticks)] });
        },
      }),
      [SWEEPING_STRIKES.aura]: cleaveWith(SWEEPING_STRIKES.blow),
      [RETALIATION.aura]: {
        mayProc: ({ bearer }, { attacker }) => bearer.faces(attacker, Math.PI),
        proc: ({ bearer }, _, { attacker }) => trigger(bearer, RETALIATION.blow, attacker),
      },
    },
  },
};
