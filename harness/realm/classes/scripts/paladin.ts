import { Aura, Effect, type Spell } from '../../../../src/atlas/spells.ts';
import { mayAttack } from '../../combat/sides.ts';
import type { Unit } from '../../entities/unit.ts';
import type { Rules } from '../../rules.ts';
import { trigger } from '../../spells/launching.ts';
import type { SpellScript } from '../../spells/spell-rules.ts';
import { forEachOf, isCritical } from '../scripting.ts';

const HOLY_LIGHT = { cast: 635, heal: 19968 };
const FLASH_OF_LIGHT = { cast: 19750, heal: 19993 };
const BLESSINGS_OF_LIGHT = [19977, 25890];
/** Each rank's spells for an enemy and for a friend. */
const HOLY_SHOCK: Record<number, [harm: number, heal: number]> = {
  20473: [25912, 25914],
  20929: [25911, 25913],
  20930: [25902, 25903],
};
const ILLUMINATION = { ranks: [20210, 20212, 20213, 20214, 20215], refund: 20272 };
const EYE_FOR_AN_EYE = { ranks: [9799, 25988], blow: 25997 };

/** The spell that each paladin last paid for to heal. Another, which costs nothing, does the healing. */
const lastHeals = new WeakMap<Unit, Spell>();

/** `blessingPart` is the effect of Blessing of Light that adds to this heal. */
const healBy = (id: number, blessingPart: number): SpellScript => ({
  effects: {
    [Effect.script]({ caster, target, spell }, points) {
      const blessing = target.auras.find((aura) => BLESSINGS_OF_LIGHT.includes(aura.spell.firstRank));
      lastHeals.set(caster, spell);
      trigger(caster, id, target, { points: [points + (blessing?.parts[blessingPart]?.points ?? 0)] });
    },
  },
});

export const paladin: Rules = {
  spells: {
    scripts: {
      [HOLY_LIGHT.cast]: healBy(HOLY_LIGHT.heal, 0),
      [FLASH_OF_LIGHT.cast]: healBy(FLASH_OF_LIGHT.heal, 1),
      ...forEachOf(Object.keys(HOLY_SHOCK), {
        effects: {
          [Effect.dummy]({ caster, target, spell }) {
            lastHeals.set(caster, spell);
            trigger(caster, HOLY_SHOCK[spell.id][mayAttack(caster, target) ? 0 : 1], target);
          },
        },
      }),
      ...forEachOf(ILLUMINATION.ranks, {
        mayProc: isCritical,
        proc({ bearer }, { effect }) {
          const cost = effect.aura === Aura.procSpell && lastHeals.get(bearer)?.cost;
          if (cost) trigger(bearer, ILLUMINATION.refund, bearer, { points: [cost] });
        },
      }),
      ...forEachOf(EYE_FOR_AN_EYE.ranks, {
        mayProc: isCritical,
        proc({ bearer }, { points: percent }, { attacker, amount }) {
          const damage = Math.floor(Math.min((amount * percent) / 100, bearer.maxHealth / 2));
          trigger(bearer, EYE_FOR_AN_EYE.blow, attacker, { points: [damage] });
        },
      }),
    },
  },
};
