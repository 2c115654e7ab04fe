import { hasAttribute, type Spell, SpellAttribute } from '../../../src/atlas/spells.ts';
import type { CastRefusal } from '../books/deeds.ts';
import type { Unit } from '../entities/unit.ts';

/** Why a unit's form or stance bars a spell. A stance leaves open all that asks for no other. */
export function formRefusal({ form, world }: Unit, spell: Spell): CastRefusal | undefined {
  const bit = form === 0 ? 0 : 1 << (form - 1);
  if ((spell.barredForms ?? 0) & bit) return 'shapeshifted';
  if (spell.forms & bit) return undefined;
  const shape = world.atlas.find('shapes', form);
  if (!shape || shape.isStance)
    return spell.forms === 0 || hasAttribute(spell, SpellAttribute.formOptional) ? undefined : 'wrongForm';
  if (hasAttribute(spell, SpellAttribute.notShapeshifted)) return 'shapeshifted';
  return spell.forms === 0 ? undefined : 'wrongForm';
}
