import { InventoryType } from '../../../src/atlas/item-rules.ts';
import {
  AuraState,
  Effect,
  hasAttribute,
  SpellAttribute,
  type SpellEffect,
} from '../../../src/atlas/spells.ts';
import { EquipmentSlot } from '../../../src/protocol/constants/items.ts';
import { wornIn } from '../characters/inventory.ts';
import type { Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';
import { setAuraState } from '../spells/aura-states.ts';
import { type AppliedAura, refreshAura, removeAuras } from '../spells/auras.ts';
import { trigger } from '../spells/launching.ts';
import type { SpellScript } from '../spells/spell-rules.ts';
import { Family, fitsFamily } from '../spells/traits.ts';
import { forEachOf } from './scripting.ts';

const SEAL_BITS = 0xa000200;
/** A seal's third effect holds the id of its judgement. */
const JUDGEMENT_SLOT = 2;
const JUDGEMENT = 20271;

// Each rank, and the spell by which it acts.
const RIGHTEOUSNESS: Record<number, number> = {
  20154: 25742,
  21084: 25741,
  20287: 25740,
  20288: 25739,
  20289: 25738,
  20290: 25737,
  20291: 25736,
  20292: 25735,
  20293: 25713,
};
const JUDGED_LIGHT: Record<number, number> = { 20185: 20267, 20344: 20341, 20345: 20342, 20346: 20343 };
const JUDGED_WISDOM: Record<number, number> = { 20186: 20268, 20354: 20352, 20355: 20353 };
/** The first name the second in their points. */
const JUDGED_COMMAND = {
  casts: [20425, 20961, 20962, 20967, 20968],
  blows: [20467, 20963, 20964, 20965, 20966],
};

const isSeal = ({ spell }: AppliedAura): boolean => fitsFamily(spell, Family.paladin, SEAL_BITS);
const namesJudgement = ({ slot }: SpellEffect, index: number): boolean => (slot ?? index) === JUDGEMENT_SLOT;

function showSeal(aura: AppliedAura): void {
  if (isSeal(aura)) setAuraState(aura.bearer, AuraState.sealed, aura.bearer.auras.some(isSeal));
}

/** CMaNGOS's formula: by the weapon's speed, and a little by its damage. */
function righteousDamage({ player }: Unit, points: number): number {
  const weapon = player && wornIn(player, EquipmentSlot.mainHand)?.template;
  const [low, high] = weapon?.damage ?? [1, 2];
  const base = (points * 1.2 * 1.03 * (weapon?.swingMs ?? 2000)) / 100_000;
  const byGrip =
    weapon?.inventoryType === InventoryType.twoHand ? 1.2 * base + 1 : 0.85 * Math.ceil(base) - 1;
  return Math.trunc(byGrip + (0.03 * (low + high)) / 2) + 1;
}

/** Whoever strikes the judged is given the reward. */
const rewarding = (rewards: Record<number, number>): Record<number, SpellScript> =>
  forEachOf(Object.keys(rewards), {
    proc: ({ spell }, _, { attacker }) => trigger(attacker, rewards[spell.id], attacker),
  });

export const seals: Rules = {
  events: {
    auraApplied: showSeal,
    auraRemoved: showSeal,
    // A paladin's swings keep its judgement on the victim. Those that stay are the ones that always hit.
    struck({ attacker, victim, spell, amount }) {
      if (spell || amount === 0 || attacker.player?.className !== 'paladin') return;
      for (const aura of victim.auras) {
        if (aura.caster === attacker && hasAttribute(aura.spell, SpellAttribute.alwaysHits))
          refreshAura(aura);
      }
    },
  },
  spells: {
    scripts: {
      [JUDGEMENT]: {
        effects: {
          [Effect.script]({ caster, target }) {
            const seal = caster.auras.find(isSeal);
            const judgement = seal?.spell.effects.find(namesJudgement)?.points[0];
            if (!judgement) return;
            removeAuras(caster, (aura) => aura === seal, 'spent');
            trigger(caster, judgement, target);
          },
        },
      },
      ...forEachOf(Object.keys(RIGHTEOUSNESS), {
        proc({ bearer, spell }, { effect, points }, { victim }) {
          if (effect !== spell.effects[0]) return;
          trigger(bearer, RIGHTEOUSNESS[spell.id], victim, { points: [righteousDamage(bearer, points)] });
        },
      }),
      ...rewarding(JUDGED_LIGHT),
      ...rewarding(JUDGED_WISDOM),
      ...forEachOf(JUDGED_COMMAND.casts, {
        effects: {
          [Effect.dummy]: ({ caster, target }, _, { points }) => trigger(caster, points[0], target),
        },
      }),
      ...forEachOf(JUDGED_COMMAND.blows, {
        points: ({ target }, points) => (target.isStunned ? points : Math.floor(points / 2)),
      }),
    },
  },
};
