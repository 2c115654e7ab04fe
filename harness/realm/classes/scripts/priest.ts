import type { Rules } from '../../rules.ts';
import { trigger } from '../../spells/launching.ts';
import { forEachOf, isCritical, School } from '../scripting.ts';

const VAMPIRIC_EMBRACE = { aura: 15286, heal: 15290 };
/** Each rank, and the spell by which it heals. */
const HOLY_NOVA: Partial<Record<number, number>> = {
  15237: 23455,
  15430: 23458,
  15431: 23459,
  27799: 27803,
  27800: 27804,
  27801: 27805,
};
const BLESSED_RECOVERY: Record<number, number> = { 27811: 27813, 27815: 27817, 27816: 27818 };
const RECOVERY_TICKS = 3;

export const priest: Rules = {
  events: {
    castFinished({ caster, spell }) {
      const heal = HOLY_NOVA[spell.id];
      if (heal) trigger(caster, heal, caster);
    },
  },
  spells: {
    scripts: {
      [VAMPIRIC_EMBRACE.aura]: {
        mayProc: ({ caster }, { attacker, spell, amount }) =>
          attacker === caster && spell?.school === School.shadow && amount > 0,
        proc({ caster }, { points: percent }, { amount }) {
          trigger(caster, VAMPIRIC_EMBRACE.heal, caster, { points: [Math.floor((amount * percent) / 100)] });
        },
      },
      ...forEachOf(Object.keys(BLESSED_RECOVERY), {
        mayProc: isCritical,
        proc({ bearer, spell }, { points: percent }, { amount }) {
          const points = [Math.floor((amount * percent) / 100 / RECOVERY_TICKS)];
          trigger(bearer, BLESSED_RECOVERY[spell.id], bearer, { points });
        },
      }),
    },
  },
};
