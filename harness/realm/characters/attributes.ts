import type { Attributes } from '../../../src/atlas/content.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import type { Unit } from '../entities/unit.ts';

/** In the order of their fields. */
export const ATTRIBUTES = ['strength', 'agility', 'stamina', 'intellect', 'spirit'] as const;

export const attributeOf = (unit: Unit, name: keyof Attributes): number =>
  unit.get(UnitField.stats + ATTRIBUTES.indexOf(name));

export const attributesOf = (unit: Unit): Attributes => ({
  strength: attributeOf(unit, 'strength'),
  agility: attributeOf(unit, 'agility'),
  stamina: attributeOf(unit, 'stamina'),
  intellect: attributeOf(unit, 'intellect'),
  spirit: attributeOf(unit, 'spirit'),
});
