import { type Item, ItemClass, type Range } from '../../../src/atlas/content.ts';

const Slot = {
  shirt: 4,
  chest: 5,
  legs: 7,
  feet: 8,
  hands: 10,
  shield: 14,
  twoHands: 17,
  bag: 18,
  robe: 20,
  mainHand: 21,
} as const;
const Weapon = { mace: 4, sword: 7, staff: 10 } as const;
const Armor = { plain: 0, cloth: 1, mail: 3, shield: 6 } as const;
const Quality = { poor: 0, common: 1, uncommon: 2 } as const;
const Cooldown = {
  food: { category: 11, categoryCooldownMs: 1000 },
  drink: { category: 59, categoryCooldownMs: 1000 },
  potion: { category: 4, categoryCooldownMs: 120_000 },
};

/** Items that the game has keep its ids; the rest count from here. */
const FIRST_OWN_ID = 90_000;
export const Supply = { meat: 117, cheese: 2070, water: 159, pie: 2287, milk: 1179, potion: 118 } as const;

const item = (
  id: number,
  name: string,
  itemClass: number,
  sellCopper: number,
  more: Partial<Item>,
): Item => ({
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
  buyCopper: 5 * sellCopper,
  sellCopper,
  damage: [0, 0],
  swingMs: 0,
  armor: 0,
  attributes: {},
  ...more,
});

const weapon = (subclass: number, damage: Range, swingMs: number): Partial<Item> => ({
  subclass,
  damage,
  swingMs,
  inventoryType: subclass === Weapon.staff ? Slot.twoHands : Slot.mainHand,
});

const consumable = (
  id: number,
  name: string,
  kind: keyof typeof Cooldown,
  spell: number,
  requiredLevel: number,
  sellCopper: number,
): Item =>
  item(id, name, ItemClass.consumable, sellCopper, {
    requiredLevel,
    level: requiredLevel === 1 ? 5 : 15,
    stackSize: kind === 'potion' ? 5 : 20,
    use: { spell, slot: 0, consumed: true, cooldownMs: 0, ...Cooldown[kind] },
  });

const CONSUMABLES = [
  consumable(Supply.meat, 'Dried meat', 'food', 433, 1, 1),
  consumable(Supply.cheese, 'Hard cheese', 'food', 433, 1, 1),
  consumable(Supply.pie, 'Cold pie', 'food', 434, 5, 6),
  consumable(Supply.water, 'Well water', 'drink', 430, 1, 1),
  consumable(Supply.milk, 'Goat milk', 'drink', 431, 5, 6),
  consumable(Supply.potion, 'Healing draught', 'potion', 439, 1, 5),
];

/** What creatures of a few levels drop. */
export interface Tier {
  beastJunk: Item[];
  folkJunk: Item[];
  gear: Item[];
}

function tier(index: number, adjective: string, level: number): Tier {
  let id = FIRST_OWN_ID + 100 * index;
  const junk = (name: string, i: number): Item =>
    item(id++, `${adjective} ${name}`, ItemClass.junk, level * (i + 1), {
      quality: Quality.poor,
      stackSize: 10,
    });
  const gear = (name: string, itemClass: number, more: Partial<Item>): Item =>
    item(id++, `${adjective} ${name}`, itemClass, 8 * level, {
      level: level + 3,
      requiredLevel: level - 1,
      ...more,
    });
  const arms = (name: string, subclass: number, swingMs: number, perSecond: number): Item => {
    const mean = (perSecond * (1.2 + 0.4 * level) * swingMs) / 1000;
    return gear(
      name,
      ItemClass.weapon,
      weapon(subclass, [Math.round(0.7 * mean), Math.round(1.3 * mean)], swingMs),
    );
  };
  const wear = (
    name: string,
    subclass: number,
    inventoryType: number,
    perLevel: number,
    more: Partial<Item> = {},
  ): Item =>
    gear(name, ItemClass.armor, {
      subclass,
      inventoryType,
      armor: Math.round(perLevel * (level + 3)),
      ...more,
    });
  return {
    beastJunk: ['tooth', 'pelt'].map(junk),
    folkJunk: ['button', 'spoon'].map(junk),
    gear: [
      arms('blade', Weapon.sword, 2100, 1),
      arms('cudgel', Weapon.mace, 2300, 1),
      arms('pole', Weapon.staff, 3000, 1.3),
      wear('hauberk', Armor.mail, Slot.chest, 12),
      wear('greaves', Armor.mail, Slot.legs, 10),
      wear('smock', Armor.cloth, Slot.chest, 1.6),
      wear('mittens', Armor.cloth, Slot.hands, 1, {
        quality: Quality.uncommon,
        attributes: { stamina: 1, ...(index > 0 && { intellect: index }) },
      }),
      gear('satchel', ItemClass.container, { inventoryType: Slot.bag, bagSlots: 6, requiredLevel: 0 }),
    ],
  };
}

export const TIERS = [tier(0, 'Shabby', 2), tier(1, 'Plain', 6), tier(2, 'Stout', 9)];

export const ITEMS = [
  ...CONSUMABLES,
  ...TIERS.flatMap(({ beastJunk, folkJunk, gear }) => [...beastJunk, ...folkJunk, ...gear]),
];
