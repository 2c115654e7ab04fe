import type { Item } from '../../../../src/atlas/content.ts';

export const Slot = {
  head: 1,
  neck: 2,
  shoulders: 3,
  shirt: 4,
  chest: 5,
  waist: 6,
  legs: 7,
  feet: 8,
  wrists: 9,
  hands: 10,
  finger: 11,
  trinket: 12,
  oneHand: 13,
  shield: 14,
  bow: 15,
  back: 16,
  twoHands: 17,
  bag: 18,
  robe: 20,
  mainHand: 21,
  held: 23,
  ammunition: 24,
  thrown: 25,
  gun: 26,
} as const;

export const Quality = { poor: 0, common: 1, uncommon: 2, rare: 3, epic: 4 } as const;
export const Ammunition = { arrows: 2, bullets: 3, thrown: 4 } as const;
/** The items of one category share a cooldown. */
export const Category = {
  potion: 4,
  food: 11,
  bomb: 24,
  stones: 30,
  drink: 59,
  elixir: 79,
  bandage: 150,
  soulstones: 831,
} as const;

/** Items that the game has keep its ids; the rest count from here. */
export const FIRST_OWN_ID = 90_000;

export const item = (id: number, name: string, itemClass: number, more: Partial<Item>): Item => ({
  id,
  name,
  displayId: 0,
  class: itemClass,
  subclass: 0,
  quality: Quality.common,
  inventoryType: 0,
  level: 1,
  requiredLevel: 0,
  stackSize: 1,
  maxCount: 0,
  bagSlots: 0,
  buyCopper: 0,
  sellCopper: 0,
  damage: [0, 0],
  swingMs: 0,
  armor: 0,
  attributes: {},
  ...more,
});

/** A vendor pays a quarter of its price for anything but gear. */
export const soldFor = (buyCopper: number, lot = 1): Partial<Item> => ({
  buyCopper,
  sellCopper: Math.floor(buyCopper / lot / 4),
  ...(lot > 1 && { lot }),
});

export const priced = (sellCopper: number): Partial<Item> => ({ sellCopper, buyCopper: 4 * sellCopper });

export const use = (
  spell: number,
  consumed: boolean,
  category: number,
  categoryCooldownMs: number,
): Partial<Item> => ({ use: { spell, slot: 0, consumed, cooldownMs: 0, category, categoryCooldownMs } });

/** Of items in rising order, the last that a character of this level may use, or else the first. */
export const bestFor = (items: Item[], level: number): Item =>
  items.findLast(({ requiredLevel }) => requiredLevel <= level) ?? items[0];
