import {
  Aura,
  coversSchool,
  Effect,
  hasAttribute,
  type Spell,
  SpellAttribute,
  type SpellEffect,
  SpellModifier,
} from '../../../src/atlas/spells.ts';
import { attributeOf } from '../characters/attributes.ts';
import { weaponAuraTotal } from '../combat/weapons.ts';
import type { Unit } from '../entities/unit.ts';
import { modified } from './modifiers.ts';
import { isAreaEffect } from './targets.ts';

/** A cast this long, or ticks for this long, get all of the caster's bonus. */
const FULL_CAST_MS = 3500;
const FULL_TICKING_MS = 15_000;
const DIRECT: number[] = [
  Effect.schoolDamage,
  Effect.powerDrain,
  Effect.healthLeech,
  Effect.powerBurn,
  Effect.heal,
];
const TICKING: number[] = [Aura.periodicDamage, Aura.periodicHeal, Aura.periodicLeech];
/** Each takes a twentieth off, so many times. */
const SIDE_EFFECTS: Partial<Record<number, number>> = {
  [Aura.dummy]: 1,
  [Aura.decreaseSpeed]: 1,
  [Aura.confuse]: 2,
  [Aura.stun]: 2,
  [Aura.root]: 2,
};

const bounded = (castMs: number): number => Math.min(7000, Math.max(1500, castMs));

/** The servers' rule for the share of spell power that an effect, or one tick of it, gets. */
export function defaultCoefficient(spell: Spell, effect: SpellEffect): number {
  const { effects, durationMs, castMs, level } = spell;
  const ticks = effect.periodMs > 0 ? Math.max(1, Math.floor(durationMs / effect.periodMs)) : 0;
  const isChannel = hasAttribute(spell, SpellAttribute.channelled);
  const ofTicking = durationMs / FULL_TICKING_MS;
  const ofCast = bounded(isChannel ? durationMs : castMs) / FULL_CAST_MS;
  let share = (ticks > 0 && !isChannel ? ofTicking : ofCast) / Math.max(1, ticks);
  if (
    effects.some(({ kind }) => DIRECT.includes(kind)) &&
    effects.some(({ aura }) => TICKING.includes(aura))
  ) {
    const overTime = ofTicking / (ofTicking + bounded(castMs) / FULL_CAST_MS);
    share *= ticks > 0 ? overTime : 1 - overTime;
  }
  if (effects.some(isAreaEffect)) share /= 2;
  if (effects.some(({ kind, aura }) => kind === Effect.healthLeech || aura === Aura.periodicLeech))
    share /= 2;
  for (const { aura } of effects) share *= 0.95 ** (SIDE_EFFECTS[aura] ?? 0);
  return level > 0 && level < 20 ? share * (1 - (20 - level) * 0.0375) : share;
}

/** An item's own spell, which has no table to hit on, gains nothing. */
export const coefficientOf = (spell: Spell, effect: SpellEffect): number =>
  effect.bonus ?? (spell.damageClass === 0 ? 0 : defaultCoefficient(spell, effect));

const fromSpirit = (unit: Unit, percent: number): number => (attributeOf(unit, 'spirit') * percent) / 100;

export const spellPowerOf = (unit: Unit, school: number): number =>
  weaponAuraTotal(unit, Aura.damageDone, undefined, school) +
  fromSpirit(unit, unit.auraTotal(Aura.spellDamageOfStatPercent, coversSchool(school)));

export const healingPowerOf = (unit: Unit): number =>
  unit.auraTotal(Aura.healingDone) + fromSpirit(unit, unit.auraTotal(Aura.spellHealingOfStatPercent));

/** What so much spell power adds to one effect. */
export const bonusFrom = (caster: Unit, spell: Spell, effect: SpellEffect, power: number): number =>
  power &&
  (power * modified(caster, spell, SpellModifier.spellBonusDamage, 100 * coefficientOf(spell, effect))) / 100;
