import type { ClassName } from '../../../../src/atlas/classes.ts';
import { type Item, ItemClass, type ItemCount, type Range } from '../../../../src/atlas/content.ts';
import { Ammunition, item, Slot } from '../goods/item-parts.ts';
import type { KnackName } from '../skills.ts';

const Armor = { plain: 0, cloth: 1, shield: 6 } as const;

const arms = (
  id: number,
  name: string,
  subclass: number,
  inventoryType: number,
  damage: Range,
  swingMs: number,
  more: Partial<Item> = {},
): Item =>
  item(id, name, ItemClass.weapon, {
    subclass,
    inventoryType,
    damage,
    swingMs,
    buyCopper: 35,
    sellCopper: 7,
    durability: 20,
    ...more,
  });

const clothing = (
  id: number,
  name: string,
  inventoryType: number,
  armor = 0,
  more: Partial<Item> = {},
): Item =>
  item(id, name, ItemClass.armor, {
    inventoryType,
    armor,
    buyCopper: 5,
    sellCopper: 1,
    ...(armor > 0 && { subclass: Armor.cloth, durability: 25 }),
    ...more,
  });

/** A character starts with the first of these that it can wield. */
const HAND_WEAPONS: [KnackName, Item][] = [
  ['swords', arms(25, 'Nicked sword', 7, Slot.mainHand, [1, 3], 1900)],
  ['axes', arms(37, 'Chipped axe', 0, Slot.mainHand, [1, 3], 2000)],
  ['maces', arms(36, 'Dented mace', 4, Slot.mainHand, [1, 3], 1900)],
  ['staves', arms(35, 'Hazel staff', 10, Slot.twoHands, [3, 5], 2900)],
  ['daggers', arms(2092, 'Blunt knife', 15, Slot.oneHand, [1, 2], 1600)],
];
const BOW = arms(2504, 'Warped bow', 2, Slot.bow, [2, 5], 2300, { ammunition: Ammunition.arrows });
const GUN = arms(2508, 'Rusty gun', 3, Slot.gun, [2, 5], 2300, { ammunition: Ammunition.bullets });
const SHIELD = clothing(2362, 'Plank shield', Slot.shield, 5, { subclass: Armor.shield, block: 1 });

const suit = (adjective: string, shirt: number, trousers: number, shoes: number, robe = 0): Item[] => [
  clothing(shirt, `${adjective} shirt`, Slot.shirt),
  clothing(trousers, `${adjective} trousers`, Slot.legs, 2),
  clothing(shoes, `${adjective} shoes`, Slot.feet),
  ...(robe ? [clothing(robe, `${adjective} robe`, Slot.robe, 3)] : []),
];

const SUITS: Record<ClassName, Item[]> = {
  warrior: [SHIELD, ...suit('Drill', 38, 39, 40)],
  paladin: suit('Starched', 45, 44, 43),
  hunter: suit('Patched', 148, 147, 129),
  rogue: suit('Dark', 49, 48, 47),
  priest: suit('Undyed', 53, 52, 51, 6098),
  shaman: [clothing(154, 'Fringed shirt', Slot.shirt), clothing(153, 'Fringed kilt', Slot.legs, 2)],
  mage: suit('Inky', 6096, 1395, 55, 56),
  warlock: suit('Sooty', 6097, 1396, 59, 57),
  druid: [clothing(6123, 'Mossy robe', Slot.robe, 3), clothing(6124, 'Mossy trousers', Slot.legs, 2)],
};

export const OUTFIT_ITEMS = [
  ...HAND_WEAPONS.map(([, weapon]) => weapon),
  BOW,
  GUN,
  ...Object.values(SUITS).flat(),
];

const Good = {
  meat: 117,
  cheese: 2070,
  water: 159,
  arrows: 2512,
  bullets: 2516,
  quiver: 2101,
  pouch: 2102,
  darts: 2947,
  hearthstone: 6948,
} as const;
const one = (id: number): ItemCount => ({ id, count: 1 });

function missiles(knacks: KnackName[]): ItemCount[] {
  if (knacks.includes('bows')) return [one(BOW.id), one(Good.quiver), { id: Good.arrows, count: 200 }];
  if (knacks.includes('guns')) return [one(GUN.id), one(Good.pouch), { id: Good.bullets, count: 200 }];
  return knacks.includes('thrown') ? [{ id: Good.darts, count: 200 }] : [];
}

export function outfitOf(name: ClassName, knacks: KnackName[]): ItemCount[] {
  const weapons = HAND_WEAPONS.filter(([knack]) => knacks.includes(knack)).map(([, weapon]) => weapon);
  const rations = ['warrior', 'rogue'].includes(name)
    ? [{ id: Good.meat, count: 4 }]
    : [
        { id: Good.cheese, count: 4 },
        { id: Good.water, count: 2 },
      ];
  return [
    ...[weapons[0], ...SUITS[name]].map(({ id }) => one(id)),
    ...missiles(knacks),
    ...rations,
    one(Good.hearthstone),
  ];
}
