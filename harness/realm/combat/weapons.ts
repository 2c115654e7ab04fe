import { type Item, ItemClass, type Range } from '../../../src/atlas/content.ts';
import { InventoryType } from '../../../src/atlas/item-rules.ts';
import {
  Aura,
  coversSchool,
  DamageClass,
  Form,
  hasAttribute,
  type Spell,
  SpellAttribute,
} from '../../../src/atlas/spells.ts';
import { between } from '../../../src/runtime/random.ts';
import { Player } from '../entities/player.ts';
import type { Unit } from '../entities/unit.ts';
import type { AuraPart } from '../spells/auras.ts';
import { Family } from '../spells/traits.ts';
import type { Hand } from './blows.ts';

export const PHYSICAL = 0;
export const WeaponKind = { fist: 13, dagger: 15, thrown: 16, wand: 19 } as const;
const ATTACK_POWER_PER_DPS = 14;
const OFF_HAND_SHARE = 0.5;
/** On vMaNGOS attack power makes three tenths of a creature's damage, so a curse can take no more. */
const LEAST_CREATURE_SHARE = 0.7;

/** What a unit strikes with. A beast's claws and bare fists have no `item`. */
export interface Weapon {
  /** Before attack power, with ammunition. */
  damage: Range;
  swingMs: number;
  item?: Item;
}

export const FISTS: Weapon = { damage: [1, 2], swingMs: 2000 };
const CLAW_SWING_MS: Partial<Record<number, number>> = {
  [Form.cat]: 1000,
  [Form.bear]: 2500,
  [Form.direBear]: 2500,
};

/** Nothing, for a form that fights with what it holds. */
export function clawsOf(form: number, level: number): Weapon | undefined {
  const swingMs = CLAW_SWING_MS[form];
  if (!swingMs) return undefined;
  return { damage: [(0.85 * level * swingMs) / 1000, (1.25 * level * swingMs) / 1000], swingMs };
}

export const weaponOf = (unit: Unit, hand: Hand): Weapon =>
  unit instanceof Player ? (unit.weapons[hand] ?? FISTS) : { damage: unit.damage, swingMs: unit.baseSwingMs };

export const dualWields = (unit: Unit): boolean => unit instanceof Player && !!unit.weapons.offHand;

/** The weapon whose skill and talents count for a spell, if any does. */
export function handOf(spell: Spell): Hand | undefined {
  if (spell.damageClass > DamageClass.melee || hasAttribute(spell, SpellAttribute.autoRepeat))
    return 'ranged';
  return spell.damageClass === DamageClass.melee ? 'mainHand' : undefined;
}

/** Whether an item is of the kind that a spell asks for. Any is, and none too, if it asks for nothing. */
export function suits({ equipment }: Spell, item: Item | undefined): boolean {
  if (!equipment) return true;
  return (
    item?.class === equipment.class &&
    (equipment.subclasses === 0 || (equipment.subclasses & (1 << item.subclass)) !== 0) &&
    (equipment.inventoryTypes === 0 || (equipment.inventoryTypes & (1 << item.inventoryType)) !== 0)
  );
}

/** An aura for one kind of weapon counts only for blows with that kind. */
const countsFor = ({ aura: { spell } }: AuraPart, item: Item | undefined): boolean =>
  spell.equipment?.class !== ItemClass.weapon || suits(spell, item);

export function weaponAuraTotal(unit: Unit, kind: number, item: Item | undefined, school?: number): number {
  let total = 0;
  for (const part of unit.partsOf(kind)) {
    if (countsFor(part, item) && (school === undefined || coversSchool(school)(part.effect.misc)))
      total += part.points;
  }
  return total;
}

/** What its auras multiply its damage of one school by. */
export function damageFactor(unit: Unit, school: number, item?: Item): number {
  let factor = unit.damageRate;
  for (const part of unit.partsOf(Aura.damagePercent)) {
    if (coversSchool(school)(part.effect.misc) && countsFor(part, item))
      factor *= Math.max(0, 1 + part.points / 100);
  }
  return factor;
}

/** What haste and slowing multiply the time between blows by. */
export function slownessOf(unit: Unit, hand: Hand): number {
  const kinds = hand === 'ranged' ? RANGED_HASTES : MELEE_HASTES;
  let factor = 1;
  for (const kind of kinds) {
    for (const part of unit.partsOf(kind)) {
      if (kind === Aura.quiverHaste && !countsFor(part, weaponOf(unit, hand).item)) continue;
      factor *= slownessFrom(part.points);
    }
  }
  return factor;
}

const MELEE_HASTES = [Aura.meleeHaste, Aura.attackSpeed];
const RANGED_HASTES = [Aura.rangedHaste, Aura.quiverHaste, Aura.attackSpeed];

export const slownessFrom = (hastePercent: number): number =>
  hastePercent >= 0 ? 1 / (1 + hastePercent / 100) : 1 - hastePercent / 100;

export const swingMsOf = (unit: Unit, hand: Hand): number =>
  Math.round(weaponOf(unit, hand).swingMs * slownessOf(unit, hand));

/** So that a slow weapon gains no more from attack power in an instant attack than a quick one. */
function normalSwingMs({ item, swingMs }: Weapon, hand: Hand): number {
  if (!item) return swingMs;
  if (hand === 'ranged') return 2800;
  if (item.inventoryType === InventoryType.twoHand) return 3300;
  return item.subclass === WeaponKind.dagger ? 1700 : 2400;
}

/** A creature's own is part of its damage already, so only what auras add is counted. */
export function attackPowerOf(unit: Unit, hand: Hand = 'mainHand'): number {
  if (unit instanceof Player) return hand === 'ranged' ? unit.rangedAttackPower : unit.attackPower;
  return unit.auraTotal(hand === 'ranged' ? Aura.rangedAttackPower : Aura.attackPower);
}

/** The least and most of one blow, before percentages. A wand gains nothing from attack power. */
export function damageRange(unit: Unit, hand: Hand, normalised = false, extraPower = 0): Range {
  const weapon = weaponOf(unit, hand);
  const { damage, item } = weapon;
  if (hand === 'ranged' && item?.subclass === WeaponKind.wand) return damage;
  const swingMs = normalised ? normalSwingMs(weapon, hand) : weapon.swingMs;
  const fromPower = ((attackPowerOf(unit, hand) + extraPower) / ATTACK_POWER_PER_DPS) * (swingMs / 1000);
  const bonus =
    Math.max(fromPower, (LEAST_CREATURE_SHARE - 1) * damage[0]) +
    weaponAuraTotal(unit, Aura.damageDone, item, PHYSICAL);
  let share = hand === 'offHand' ? OFF_HAND_SHARE * unit.auraFactor(Aura.offHandPercent) : 1;
  for (const { aura, points } of unit.partsOf(Aura.attackSpeed)) {
    // The seal that quickens a paladin's swings weakens them as much.
    if (aura.spell.family === Family.paladin) share *= slownessFrom(points);
  }
  return [Math.max(0, damage[0] + bonus) * share, Math.max(0, damage[1] + bonus) * share];
}

export function rollWeaponDamage(attacker: Unit, victim: Unit, hand: Hand, normalised = false): number {
  const marked = hand === 'ranged' ? victim.auraTotal(Aura.rangedAttackPowerAgainst) : 0;
  const [low, high] = damageRange(attacker, hand, normalised, marked);
  return between(attacker.world.random, low, high);
}
