import { type Item, ItemClass } from '../../../../src/atlas/content.ts';
import { curve } from '../curve.ts';
import { School } from '../spell-parts.ts';
import { Ammunition, Quality, Slot } from './item-parts.ts';

// The curves are medians of the game's items, by item level.

export type Bonus = keyof Item['attributes'] | 'attackPower' | 'spellDamage' | 'healing';

/** What an uncommon piece adds, in equal shares. */
export const MIXES = {
  ox: ['strength', 'stamina'],
  duellist: ['strength', 'agility'],
  hare: ['agility', 'stamina'],
  hunt: ['agility', 'attackPower'],
  scholar: ['intellect', 'stamina'],
  hermit: ['intellect', 'spirit'],
  storm: ['intellect', 'spellDamage'],
  spring: ['spirit', 'healing'],
} satisfies Record<string, Bonus[]>;
export type Mix = keyof typeof MIXES;

/** One kind of gear, at any level. */
export interface Pattern {
  noun: string;
  class: number;
  subclass: number;
  inventoryType: number;
  /** The least required level at which it is found. */
  from: number;
  /** Its price and its bonuses, as shares of a cloth tunic's. */
  price: number;
  budget: number;
  /** From item level 30 on. */
  durability: number;
  mixes: Mix[];
  /** Absent where it is nothing but its bonuses, and so is never poor or common. */
  figures?: (level: number, quality: number) => Partial<Item>;
}

const MARTIAL: Mix[] = ['ox', 'duellist', 'hare', 'hunt'];
const LEARNED: Mix[] = ['scholar', 'hermit', 'storm', 'spring'];
const ANY: Mix[] = ['ox', 'scholar', 'hunt', 'storm', 'hare', 'spring', 'duellist', 'hermit'];

/** By quality. */
const ARMOR_SHARE = [0.9, 0.95, 1, 1.1];
const armoured =
  (ofLevel: (level: number) => number, share = 1) =>
  (level: number, quality: number): Partial<Item> => ({
    armor: Math.max(1, Math.round(ofLevel(level) * share * ARMOR_SHARE[quality])),
  });

const CLOTH = curve({ 5: 10.5, 10: 19, 15: 28, 20: 34, 35: 46.4, 65: 83.5 });

/** `armor` is a chest's; `durability` is by piece. */
const MATERIALS = [
  { word: 'cloth', price: 1, armor: CLOTH, mixes: LEARNED, durability: [45, 45, 70, 25, 55, 35, 25, 25] },
  {
    word: 'leather',
    price: 1.25,
    armor: curve({ 5: 35, 10: 55, 15: 70, 40: 110, 65: 165 }),
    mixes: ['hare', 'storm', 'duellist', 'spring', 'hunt', 'scholar'] as Mix[],
    durability: [50, 50, 85, 30, 65, 45, 30, 30],
  },
  {
    word: 'mail',
    price: 1.5,
    armor: curve({ 5: 70, 15: 144, 20: 168, 40: 230, 45: 248, 65: 346 }),
    mixes: ['ox', 'storm', 'duellist', 'spring', 'hunt', 'scholar'] as Mix[],
    durability: [60, 60, 100, 35, 75, 50, 35, 35],
  },
  {
    word: 'plate',
    from: 40,
    price: 1,
    armor: curve({ 45: 437, 65: 615 }),
    mixes: ['ox', 'duellist', 'spring', 'scholar'] as Mix[],
    durability: [70, 70, 115, 40, 85, 55, 40, 40],
  },
];

const PIECES: [noun: string, slot: number, from: number, armor: number, price: number, budget: number][] = [
  ['cap', Slot.head, 22, 13 / 16, 0.75, 1],
  ['mantle', Slot.shoulders, 16, 12 / 16, 0.75, 0.75],
  ['tunic', Slot.chest, 1, 1, 1, 1],
  ['belt', Slot.waist, 1, 9 / 16, 0.5, 0.75],
  ['leggings', Slot.legs, 1, 14 / 16, 1, 1],
  ['boots', Slot.feet, 1, 11 / 16, 0.75, 0.75],
  ['cuffs', Slot.wrists, 1, 7 / 16, 0.5, 0.56],
  ['gloves', Slot.hands, 1, 10 / 16, 0.5, 0.75],
];

const SUITS = MATERIALS.flatMap((material, i) =>
  PIECES.map(
    ([noun, inventoryType, from, share, price, budget], piece): Pattern => ({
      noun: `${material.word} ${noun}`,
      class: ItemClass.armor,
      subclass: i + 1,
      inventoryType,
      from: Math.max(from, material.from ?? 1),
      price: price * material.price,
      budget,
      durability: material.durability[piece],
      mixes: material.mixes,
      figures: armoured(material.armor, share),
    }),
  ),
);

const trimming = (
  noun: string,
  slot: number,
  from: number,
  price: number,
  more?: Partial<Pattern>,
): Pattern => ({
  noun,
  class: ItemClass.armor,
  subclass: 0,
  inventoryType: slot,
  from,
  price,
  budget: 0.56,
  durability: 0,
  mixes: ANY,
  ...more,
});

const shieldArmor = armoured(curve({ 5: 58, 10: 170, 15: 323, 35: 659, 40: 963, 45: 1405, 65: 1975 }));
const BLOCK = curve({ 5: 1, 30: 11, 45: 20, 65: 38 });

const TRIMMINGS = [
  trimming('cape', Slot.back, 1, 0.75, { subclass: 1, figures: armoured(CLOTH, 0.5) }),
  trimming('shield', Slot.shield, 1, 1.6, {
    subclass: 6,
    durability: 85,
    mixes: ['ox', 'spring', 'duellist', 'scholar'],
    figures: (level, quality) => ({ ...shieldArmor(level, quality), block: Math.round(BLOCK(level)) }),
  }),
  trimming('orb', Slot.held, 10, 1.13, { mixes: LEARNED }),
  trimming('ring', Slot.finger, 16, 0.71),
  trimming('pendant', Slot.neck, 25, 0.86),
  trimming('charm', Slot.trinket, 40, 0.48),
];

/** A second's damage of a one-handed weapon. */
const COMMON_DAMAGE = curve({ 5: 2, 10: 4.3, 20: 9.1, 35: 17.1, 45: 25.2, 55: 31.5, 65: 37.4 });
const UNCOMMON_DAMAGE = curve({ 10: 5.4, 20: 10, 35: 18.2, 45: 26.6, 55: 32.7, 65: 38.8 });
const POOR_SHARE = 0.7;
const RARE_SHARE = 1.2;

function damagePerSecond(level: number, quality: number): number {
  if (quality >= Quality.uncommon)
    return UNCOMMON_DAMAGE(level) * (quality === Quality.rare ? RARE_SHARE : 1);
  return COMMON_DAMAGE(level) * (quality === Quality.poor ? POOR_SHARE : 1);
}

/** `damage` is a share of a one-handed weapon's, and `spread` how far a blow may be from the mean. */
type Grip = Pick<Pattern, 'inventoryType' | 'price' | 'budget' | 'durability'> & {
  damage: number;
  spread: number;
};

const GRIPS = {
  one: { inventoryType: Slot.oneHand, damage: 1, spread: 0.3, price: 2.5, budget: 0.43, durability: 75 },
  two: { inventoryType: Slot.twoHands, damage: 1.3, spread: 0.2, price: 3.13, budget: 1, durability: 85 },
  far: { inventoryType: Slot.gun, damage: 0.78, spread: 0.3, price: 1.87, budget: 0.33, durability: 65 },
};

function weapon(
  noun: string,
  subclass: number,
  { damage, spread, ...grip }: Grip,
  swingMs: number,
  more: Partial<Pattern> = {},
  traits: Partial<Item> = {},
): Pattern {
  const figures = (level: number, quality: number): Partial<Item> => {
    const mean = (damagePerSecond(level, quality) * damage * swingMs) / 1000;
    return { damage: [Math.round(mean * (1 - spread)), Math.round(mean * (1 + spread))], swingMs, ...traits };
  };
  return { noun, class: ItemClass.weapon, subclass, from: 1, mixes: MARTIAL, figures, ...grip, ...more };
}

const ARROWS = { ammunition: Ammunition.arrows };

const WEAPONS = [
  weapon('axe', 0, GRIPS.one, 2400),
  weapon('broadaxe', 1, GRIPS.two, 3300),
  weapon('bow', 2, GRIPS.far, 2400, { inventoryType: Slot.bow }, ARROWS),
  weapon('gun', 3, GRIPS.far, 2300, {}, { ammunition: Ammunition.bullets }),
  weapon('mace', 4, GRIPS.one, 2300, { mixes: ANY }),
  weapon('maul', 5, GRIPS.two, 3200, { mixes: ANY }),
  weapon('halberd', 6, GRIPS.two, 3200, { from: 20 }),
  weapon('sword', 7, GRIPS.one, 2200),
  weapon('greatsword', 8, GRIPS.two, 3100),
  weapon('staff', 10, GRIPS.two, 3000, { mixes: [...LEARNED, 'duellist'] }),
  weapon('knuckles', 13, GRIPS.one, 1500, { from: 10, durability: 55 }),
  weapon('dagger', 15, GRIPS.one, 1600, { durability: 55, mixes: ['hare', 'storm', 'hunt', 'scholar'] }),
  weapon('crossbow', 18, GRIPS.far, 2800, {}, ARROWS),
  weapon(
    'wand',
    19,
    { ...GRIPS.far, damage: 1.45 },
    1600,
    { from: 5, durability: 55, mixes: LEARNED },
    { damageSchool: School.arcane },
  ),
];

export const PATTERNS = [...SUITS, ...TRIMMINGS, ...WEAPONS];
