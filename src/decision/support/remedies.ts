import { traitsOf } from '../../atlas/spell-traits.ts';
import { Aura, Effect, EffectTarget, type Spell, type SpellEffect } from '../../atlas/spells.ts';
import { remembered } from '../../runtime/remembered.ts';
import { sumOf } from '../upkeep/scores.ts';

/** The servers tell no client its bonus to healing. */
const TALENTS_AND_GEAR = 1.1;

/** What a spell's data promise a friend. */
export interface Remedy {
  atOnce: number;
  /** While its aura lasts. */
  perSecond: number;
  /** How far from its caster it heals the whole party; 0 if it heals one. */
  partyYards: number;
  /** How many more it leaps to. */
  leaps: number;
}

/** An effect's mean points when one of this level casts it. */
export function pointsAt({ level: from, maxLevel }: Spell, effect: SpellEffect, level: number): number {
  const levels = Math.max(0, Math.min(level, maxLevel || level) - from);
  return (effect.points[0] + effect.points[1]) / 2 + levels * effect.pointsPerLevel;
}

const ticksPerSecond = ({ effects }: Spell, kind: number): number =>
  sumOf(effects, ({ aura, points, periodMs }) =>
    aura === kind && periodMs > 0 ? (1000 * points[0]) / periodMs : 0,
  );

/** What a spell's auras do to health each second. */
export const ticksOf = remembered((spell: Spell) => ({
  harms: ticksPerSecond(spell, Aura.periodicDamage),
  heals: ticksPerSecond(spell, Aura.periodicHeal),
}));

export function remedyOf(spell: Spell, level: number): Remedy {
  const effect =
    traitsOf(spell).heals > 0
      ? spell.effects.find(({ kind }) => kind === Effect.heal || kind === Effect.script)
      : undefined;
  return {
    atOnce: effect ? TALENTS_AND_GEAR * pointsAt(spell, effect, level) : 0,
    perSecond: ticksOf(spell).heals,
    partyYards: effect?.targets[0] === EffectTarget.partyAroundCaster ? effect.radiusYards : 0,
    leaps: Math.max(0, (effect?.chainTargets ?? 0) - 1),
  };
}
