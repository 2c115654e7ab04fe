import { type Item, ItemClass } from '../atlas/content.ts';
import { isShifted } from '../atlas/spell-traits.ts';
import { Aura, DamageClass, hasAttribute, Prevention, type Spell, SpellAttribute } from '../atlas/spells.ts';
import { EquipmentSlot } from '../protocol/constants/items.ts';
import { UnitFlag } from '../protocol/constants/objects.ts';
import { PlayerField, UnitField } from '../protocol/update-fields.ts';
import { countOf, itemInOwnSlot } from './inventory.ts';
import type { Witness } from './observe/witness.ts';
import { formOf, isInCombat, isUnder } from './units.ts';

/** What is in a hand or the ranged slot, unless it is broken. */
function wielded({ view, atlas }: Witness, slot: number): Item | undefined {
  const owned = itemInOwnSlot(view, slot);
  const item = owned && atlas?.find('items', owned.entry);
  return item?.durability && owned?.durability === 0 ? undefined : item;
}

/** Whether the ranged weapon is whole, and has something to fire if it needs that. */
export function canShoot(witness: Witness): boolean {
  const { view, atlas } = witness;
  const weapon = wielded(witness, EquipmentSlot.ranged);
  if (weapon?.class !== ItemClass.weapon) return false;
  // A thrown weapon names a kind of ammunition too, but is its own.
  if (!weapon.ammunition || weapon.stackSize > 1) return true;
  const loaded = view.fields[PlayerField.ammo];
  return atlas?.find('items', loaded)?.subclass === weapon.ammunition && countOf(view, loaded) > 0;
}

function holds(witness: Witness, slot: number, equipment: NonNullable<Spell['equipment']>): boolean {
  const item = wielded(witness, slot);
  if (item?.class !== equipment.class) return false;
  return equipment.subclasses === 0 || (equipment.subclasses & (1 << item.subclass)) !== 0;
}

function hasEquipment(witness: Witness, spell: Spell): boolean {
  const { equipment } = spell;
  if (!equipment) return true;
  if (hasAttribute(spell, SpellAttribute.ranged) || spell.damageClass === DamageClass.ranged)
    return holds(witness, EquipmentSlot.ranged, equipment) && canShoot(witness);
  if (equipment.class !== ItemClass.weapon) return holds(witness, EquipmentSlot.offHand, equipment);
  return (
    (witness.view.self.flags & UnitFlag.disarmed) === 0 && holds(witness, EquipmentSlot.mainHand, equipment)
  );
}

export const isStealthed = (witness: Witness): boolean => isUnder(witness, witness.view.self, Aura.stealth);

export const isInShape = ({ atlas, view }: Witness): boolean => isShifted(atlas, formOf(view));

/** Whether the character is in the state, and has the things, that a spell asks of its caster. */
export function meetsNeedsOf(witness: Witness, spell: Spell): boolean {
  const { view } = witness;
  const { flags } = view.self;
  const { casterState, prevention, reagents, tools } = spell;
  return !(
    (casterState && (view.fields[UnitField.auraState] & (1 << (casterState - 1))) === 0) ||
    (prevention === Prevention.silence && flags & UnitFlag.silenced) ||
    (prevention === Prevention.pacifying && flags & UnitFlag.pacified) ||
    (hasAttribute(spell, SpellAttribute.outOfCombatOnly) && isInCombat(view.self)) ||
    (hasAttribute(spell, SpellAttribute.stealthOnly) && !isStealthed(witness)) ||
    reagents?.some(({ id, count }) => countOf(view, id) < count) ||
    tools?.some((id) => countOf(view, id) === 0) ||
    !hasEquipment(witness, spell)
  );
}
