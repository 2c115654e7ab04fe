import { Aura, hasAttribute, type Spell, SpellAttribute, SpellModifier } from '../../../src/atlas/spells.ts';
import { slownessFrom, slownessOf } from '../combat/weapons.ts';
import type { Unit } from '../entities/unit.ts';
import { modified } from './modifiers.ts';

/** The time to take aim, which is part of every shot's cast time, and which no haste shortens. */
export const AIMING_MS = 500;

export const castSlownessOf = (unit: Unit): number =>
  unit.partsOf(Aura.castingSpeed).reduce((factor, { points }) => factor * slownessFrom(points), 1);

export function castMsOf(caster: Unit, spell: Spell): number {
  if (spell.castMs <= 0) return 0;
  const castMs = Math.max(0, modified(caster, spell, SpellModifier.castTime, spell.castMs));
  if (hasAttribute(spell, SpellAttribute.ranged) && castMs >= AIMING_MS)
    return Math.trunc((castMs - AIMING_MS) * slownessOf(caster, 'ranged')) + AIMING_MS;
  return Math.trunc(hasAttribute(spell, SpellAttribute.ability) ? castMs : castMs * castSlownessOf(caster));
}
