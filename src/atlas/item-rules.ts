import { BAG_SLOTS, EquipmentSlot, InventorySlot, ItemFlag } from '../protocol/constants/items.ts';
import type { Atlas } from './atlas.ts';
import { type Item, ItemClass } from './content.ts';

export const InventoryType = {
  none: 0,
  oneHand: 13,
  shield: 14,
  twoHand: 17,
  bag: 18,
  mainHand: 21,
  offHand: 22,
  held: 23,
  ammunition: 24,
  relic: 28,
} as const;

export const BagFamily = {
  arrows: 1,
  bullets: 2,
  shards: 3,
  herbs: 6,
  enchanting: 7,
  engineering: 8,
} as const;
export const AMMUNITION_POUCH = 3;

const { head, neck, shoulders, shirt, chest, waist, legs, feet, wrists, hands, back, tabard } = EquipmentSlot;
const { finger1, finger2, trinket1, trinket2, mainHand, offHand, ranged } = EquipmentSlot;

const WORN_IN: Partial<Record<number, number[]>> = {
  ...Object.fromEntries(
    [head, neck, shoulders, shirt, chest, waist, legs, feet, wrists, hands].map((slot) => [slot + 1, [slot]]),
  ),
  11: [finger1, finger2],
  12: [trinket1, trinket2],
  13: [mainHand],
  14: [offHand],
  15: [ranged],
  16: [back],
  17: [mainHand],
  18: Array.from({ length: BAG_SLOTS }, (_, bag) => InventorySlot.firstBag + bag),
  19: [tabard],
  20: [chest],
  21: [mainHand],
  22: [offHand],
  23: [offHand],
  25: [ranged],
  26: [ranged],
  28: [ranged],
};

/** The character's own slots that an item is worn in, in the order that a server tries them. */
export function wornSlotsOf({ inventoryType }: Item, dualWields: boolean): number[] {
  return dualWields && inventoryType === InventoryType.oneHand
    ? [mainHand, offHand]
    : (WORN_IN[inventoryType] ?? []);
}

/** By class, then subclass. */
const PROFICIENCIES: Partial<Record<number, number[]>> = {
  [ItemClass.weapon]: [
    44, 172, 45, 46, 54, 160, 229, 43, 55, 0, 136, 0, 0, 473, 0, 173, 176, 253, 226, 228, 356,
  ],
  [ItemClass.armor]: [0, 415, 414, 413, 293, 0, 433],
};

/** The skill that it takes to wear an item, or 0. */
export const proficiencyOf = (item: Item): number => PROFICIENCIES[item.class]?.[item.subclass] ?? 0;

/** What a special bag holds, by its class and subclass. */
const FAMILY_HELD: Partial<Record<number, Partial<Record<number, number>>>> = {
  [ItemClass.container]: {
    1: BagFamily.shards,
    2: BagFamily.herbs,
    3: BagFamily.enchanting,
    4: BagFamily.engineering,
  },
  [ItemClass.quiver]: { 2: BagFamily.arrows, [AMMUNITION_POUCH]: BagFamily.bullets },
};

export const holdsAnything = (bag: Item): boolean => bag.class === ItemClass.container && bag.subclass === 0;

export const fitsIn = (item: Item, bag: Item): boolean =>
  holdsAnything(bag) || (!!item.bagFamily && item.bagFamily === FAMILY_HELD[bag.class]?.[bag.subclass]);

const FISHING_POLE = 20;

export const isPole = (item: Item | undefined): boolean =>
  item?.class === ItemClass.weapon && item.subclass === FISHING_POLE;

export const isConjured = ({ flags = 0 }: Item): boolean => (flags & ItemFlag.conjured) !== 0;

export const isForQuests = (item: Item): boolean =>
  item.class === ItemClass.quest || item.binds === 'quest' || item.startsQuest !== undefined;

/** Armour's columns of `RepairRates.byLevel` follow the weapons'. */
const FIRST_ARMOR_COLUMN = 21;

/** What mending some lost points costs, before any discount. Undefined if the server has no rate, and so will not. */
export function repairCopper(atlas: Atlas, item: Item, lostPoints: number): number | undefined {
  const { repair } = atlas.table('realm');
  const [rates, factor] = [repair?.byLevel[item.level], repair?.byQuality[item.quality]];
  if (lostPoints === 0) return 0;
  if (!rates?.length || typeof factor !== 'number') return undefined;
  const weaponColumn = item.class === ItemClass.weapon ? item.subclass : 0;
  const rate = rates[item.class === ItemClass.armor ? FIRST_ARMOR_COLUMN + item.subclass : weaponColumn] ?? 0;
  return Math.max(1, Math.floor(lostPoints * rate * Math.fround(factor)));
}
