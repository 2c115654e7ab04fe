import { Aura, type Spell, type SpellEffect, SpellModifier } from '../../../src/atlas/spells.ts';
import { integerBetween } from '../../../src/runtime/random.ts';
import type { Unit } from '../entities/unit.ts';
import { modified } from './modifiers.ts';

const MAX_COMBO_POINTS = 5;
const MODIFIER_BY_AURA: Partial<Record<number, number>> = {
  [Aura.increaseSpeed]: SpellModifier.speed,
  [Aura.decreaseSpeed]: SpellModifier.speed,
  [Aura.attackPower]: SpellModifier.attackPower,
  [Aura.meleeHaste]: SpellModifier.haste,
  [Aura.castingSpeed]: SpellModifier.haste,
};

/** The levels by which a caster has outgrown a spell, as far as they count. */
export const levelsPast = ({ level }: Unit, spell: Spell): number =>
  Math.max(0, Math.min(level, spell.maxLevel || level) - spell.level);

/** What one effect is worth from this caster, before attack power and spell power. */
export function pointsOf(caster: Unit, spell: Spell, effect: SpellEffect, comboPoints = 0): number {
  const [low, high] = effect.points;
  const rolled =
    (low === high ? low : integerBetween(caster.world.random, low, high)) +
    levelsPast(caster, spell) * effect.pointsPerLevel +
    comboPoints * (effect.pointsPerCombo ?? 0);
  const points = modified(caster, spell, SpellModifier.points, rolled);
  const further = MODIFIER_BY_AURA[effect.aura];
  return Math.trunc(further === undefined ? points : modified(caster, spell, further, points));
}

export function durationOf(caster: Unit, spell: Spell, comboPoints = 0): number {
  const { durationMs, maxDurationMs = durationMs } = spell;
  if (durationMs < 0) return durationMs;
  const grownMs = durationMs + ((maxDurationMs - durationMs) * comboPoints) / MAX_COMBO_POINTS;
  return Math.max(0, Math.trunc(modified(caster, spell, SpellModifier.duration, grownMs)));
}

export const radiusOf = (caster: Unit, spell: Spell, effect: SpellEffect): number =>
  modified(caster, spell, SpellModifier.radius, effect.radiusYards);

export const multiplierOf = (
  { caster, spell }: { caster: Unit; spell: Spell },
  effect: SpellEffect,
): number => modified(caster, spell, SpellModifier.multiplier, effect.multiplier ?? 0);
