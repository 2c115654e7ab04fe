import { sharesGlobalCooldown, suitsForm, traitsOf } from '../atlas/spell-traits.ts';
import {
  AuraState,
  costOf,
  Form,
  hasAttribute,
  type Spell,
  SpellAttribute,
  SpellModifier,
} from '../atlas/spells.ts';
import { MIN_MELEE_RANGE_YARDS } from '../protocol/movement-constants.ts';
import { UnitField } from '../protocol/update-fields.ts';
import { modified } from './observe/modifiers.ts';
import type { Witness } from './observe/witness.ts';
import { isInShape, meetsNeedsOf } from './spell-needs.ts';
import { formOf, MELEE_YARDS } from './units.ts';

export const NEVER = Number.POSITIVE_INFINITY;
/** Misses and interruptions make a few casts in a row fruitless by chance. */
const FRUITLESS_CASTS_ALLOWED = 3;
const FIRST_BACK_OFF_MS = 10_000;
const LONGEST_BACK_OFF_MS = 300_000;
const POWER_TYPES = 5;
/** The servers measure a least range from edge to edge, and a human is 1.5 yards to its edge. */
const BODIES_YARDS = 3.5;

/**
 * The best known rank of the spell that has this id at some rank.
 *
 * @example const spell = bestRank(bot, FROSTBOLT);
 */
export const bestRank = ({ view, atlas }: Witness, id: number): Spell | undefined =>
  atlas?.find('spells', view.bestRanks.get(atlas.find('spells', id)?.firstRank ?? id) ?? 0);

const usesPower = ({ powerType }: Spell): boolean => powerType >= 0 && powerType < POWER_TYPES;

/** What a spell costs this character. */
export function priceOf({ view }: Witness, spell: Spell): number {
  const cost = costOf(spell, view.fields[usesPower(spell) ? UnitField.baseMana : UnitField.baseHealth]);
  return Math.ceil(modified(view, spell, SpellModifier.cost, cost));
}

/**
 * `aside` is power that is spoken for.
 *
 * @example spell && canAfford(bot, spell)
 */
export function canAfford(witness: Witness, spell: Spell, aside = 0): boolean {
  const { fields, self } = witness.view;
  const power = usesPower(spell) ? fields[UnitField.power + spell.powerType] : self.health - 1;
  return power - aside >= priceOf(witness, spell);
}

/** Whether a spell would take the power that an ability waiting for the next swing is to be paid with. */
export function starvesQueuedSwing(witness: Witness, spell: Spell): boolean {
  const queued = witness.atlas?.find('spells', witness.view.queuedSwing?.spell ?? 0);
  if (!queued) return false;
  // A killing blow spends all rage, and so does a change of stance.
  const takesAll = spell.targetState === AuraState.dying || traitsOf(spell).form !== 0;
  return takesAll || (spell.powerType === queued.powerType && !canAfford(witness, spell, queued.cost));
}

/** Whether the character must first leave its form, and can. A warrior is never out of a stance. */
export function mustUnshift(witness: Witness, spell: Spell, fromItem = false): boolean {
  const form = formOf(witness.view);
  if (fromItem) return isInShape(witness);
  if (form === 0 || (form >= Form.battleStance && form <= Form.berserkerStance)) return false;
  return !suitsForm(witness.atlas, spell, form) && suitsForm(witness.atlas, spell, 0);
}

/** When a spell is ready, the global cooldown aside: never, while the character lacks what it takes. */
export function offCooldownAtMs(witness: Witness, spell: Spell): number {
  const { view, atlas, nowMs } = witness;
  const { cooldowns } = view;
  if (!canAfford(witness, spell)) return NEVER;
  if (!suitsForm(atlas, spell, formOf(view)) && !mustUnshift(witness, spell)) return NEVER;
  if (hasAttribute(spell, SpellAttribute.nextSwing) && (view.queuedSwing?.overdueAtMs ?? 0) > nowMs)
    return NEVER;
  if (!meetsNeedsOf(witness, spell)) return NEVER;
  const fruitless = view.fruitlessCasts.get(spell.id);
  const backedOffUntilMs =
    fruitless && fruitless.count >= FRUITLESS_CASTS_ALLOWED
      ? fruitless.lastAtMs +
        Math.min(LONGEST_BACK_OFF_MS, FIRST_BACK_OFF_MS * 2 ** (fruitless.count - FRUITLESS_CASTS_ALLOWED))
      : 0;
  return Math.max(backedOffUntilMs, cooldowns.get(spell.id) ?? 0, cooldowns.get(-spell.category) ?? 0);
}

/**
 * When a spell can next be cast, by its own cooldown and the global one.
 *
 * @example check: ({ bot }) => bot.reached(readyAtMs(bot, spell)) && 'ready'
 */
export const readyAtMs = (witness: Witness, spell: Spell): number =>
  Math.max(
    offCooldownAtMs(witness, spell),
    witness.view.settledAtMs,
    sharesGlobalCooldown(spell) ? witness.view.globalCooldownEndsAtMs : 0,
  );

/** How near its target must be for a spell. */
export function reachOf({ view }: Witness, spell: Spell): number {
  const { aim, splashYards } = traitsOf(spell);
  if (aim === 'around') return Math.max(MELEE_YARDS, splashYards - 1);
  if (spell.maxRangeYards <= MIN_MELEE_RANGE_YARDS) return MELEE_YARDS;
  return modified(view, spell, SpellModifier.range, spell.maxRangeYards) - 0.5;
}

/** A bow cannot be used from nearer than this. */
export const deadZoneOf = ({ minRangeYards }: Spell): number => minRangeYards && minRangeYards + BODIES_YARDS;
