import { costOf, hasAttribute, isAimedAtEnemy, type Spell, SpellAttribute } from '../atlas/spells.ts';
import { MIN_MELEE_RANGE_YARDS } from '../protocol/movement-constants.ts';
import { UnitField } from '../protocol/update-fields.ts';
import type { Witness } from './observe/witness.ts';
import { formOf, isInCombat, MELEE_YARDS } from './units.ts';

const NEVER = Number.POSITIVE_INFINITY;
/** Misses and interruptions make a few casts in a row fruitless by chance. */
const FRUITLESS_CASTS_ALLOWED = 3;
const FIRST_BACK_OFF_MS = 10_000;
const LONGEST_BACK_OFF_MS = 300_000;
const POWER_TYPES = 5;

export const bestRank = ({ view, atlas }: Witness, firstRank: number): Spell | undefined =>
  atlas?.find('spells', view.bestRanks.get(firstRank) ?? 0);

/** When a spell can next be cast: never, while the character lacks the power, the stance or the peace for it. */
export function readyAtMs({ view, nowMs }: Witness, spell: Spell): number {
  const { fields, cooldowns } = view;
  const power =
    spell.powerType >= 0 && spell.powerType < POWER_TYPES
      ? fields[UnitField.power + spell.powerType]
      : view.self.health;
  if (power < costOf(spell, fields[UnitField.baseMana])) return NEVER;
  // Out of any form, the servers allow a spell with a form mask only if a flag says so; they will tell.
  if (spell.forms !== 0 && formOf(view) !== 0 && (spell.forms & (1 << (formOf(view) - 1))) === 0)
    return NEVER;
  if (hasAttribute(spell, SpellAttribute.outOfCombatOnly) && isInCombat(view.self)) return NEVER;
  if (hasAttribute(spell, SpellAttribute.nextSwing) && (view.queuedSwing?.overdueAtMs ?? 0) > nowMs)
    return NEVER;
  const fruitless = view.fruitlessCasts.get(spell.id);
  const backedOffUntilMs =
    fruitless && fruitless.count >= FRUITLESS_CASTS_ALLOWED
      ? fruitless.lastAtMs +
        Math.min(LONGEST_BACK_OFF_MS, FIRST_BACK_OFF_MS * 2 ** (fruitless.count - FRUITLESS_CASTS_ALLOWED))
      : 0;
  return Math.max(
    backedOffUntilMs,
    view.globalCooldownEndsAtMs,
    cooldowns.get(spell.id) ?? 0,
    cooldowns.get(-spell.category) ?? 0,
  );
}

/** How near an enemy must be for a spell; undefined for one that is not aimed at an enemy. */
export function reachOf({ atlas }: Witness, id: number): number | undefined {
  const spell = atlas?.find('spells', id);
  if (!spell || !isAimedAtEnemy(spell)) return undefined;
  return spell.maxRangeYards <= MIN_MELEE_RANGE_YARDS ? MELEE_YARDS : spell.maxRangeYards - 0.5;
}
