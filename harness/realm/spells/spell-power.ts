import { defaultCoefficient } from '../../../src/atlas/spell-bonus.ts';
import {
  Aura,
  coversSchool,
  type Spell,
  type SpellEffect,
  SpellModifier,
} from '../../../src/atlas/spells.ts';
import { attributeOf } from '../characters/attributes.ts';
import { weaponAuraTotal } from '../combat/weapons.ts';
import type { Unit } from '../entities/unit.ts';
import { modified } from './modifiers.ts';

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
