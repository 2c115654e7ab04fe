import { Effect, hasAttribute, type Spell, SpellAttribute } from '../../../src/atlas/spells.ts';
import { spellsOf } from '../characters/learning.ts';
import { kill } from '../combat/damage.ts';
import type { Rules } from '../rules.ts';
import { applyEffects, bestow } from '../spells/effects.ts';
import { trigger } from '../spells/launching.ts';
import { Pet } from './pet.ts';

// The servers know these by id.
const SOUL_LINK = 19_028;
const SACRIFICE = 18_788;
const BOON_BY_DEMON: Partial<Record<number, number>> = {
  416: 18_789,
  1860: 18_790,
  1863: 18_791,
  417: 18_792,
};

function giveAuraOf(pet: Pet, { petAuras = [] }: Spell): void {
  const { aura } =
    petAuras.find((row) => row.pet === pet.template.id) ?? petAuras.find((row) => row.pet === 0) ?? {};
  if (aura) trigger(pet, aura, pet);
}

/** Gives a pet the auras that its owner's talents keep on it. */
export function bindAuras(pet: Pet): void {
  for (const spell of spellsOf(pet.owner))
    if (hasAttribute(spell, SpellAttribute.passive)) giveAuraOf(pet, spell);
}

/** What ties a pet and its owner together. */
export const bonds: Rules = {
  spells: {
    effects: {
      [Effect.petAura](impact, _points, effect) {
        // All of a spell's auras go on at once, with the first.
        const effects = impact.effects.filter(({ aura }) => aura !== 0);
        if (effect !== effects[0]) return;
        const { target } = impact;
        for (const bearer of target instanceof Pet ? [target, target.owner] : [target])
          applyEffects({ ...impact, target: bearer, effects });
      },
    },
    scripts: {
      [SOUL_LINK]: {
        effects: {
          [Effect.dummy]({ target, spell }) {
            if (target instanceof Pet) giveAuraOf(target, spell);
          },
        },
      },
      [SACRIFICE]: {
        effects: {
          [Effect.instantKill]({ caster, target }) {
            if (!(target instanceof Pet)) return;
            kill(target);
            bestow(caster, BOON_BY_DEMON[target.template.id] ?? 0);
          },
        },
      },
    },
  },
};
