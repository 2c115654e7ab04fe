import { type Item, ItemClass, type Range } from '../../../../src/atlas/content.ts';
import { Aura, AuraInterrupt, Effect, type Spell } from '../../../../src/atlas/spells.ts';
import { aura, effect, flags, SELF, spell } from '../spell-parts.ts';
import { Category, item, soldFor, use } from './item-parts.ts';

// Food, drink and potions, with the game's ids and figures.

const BETWEEN_MEALS_MS = 1000;
const BETWEEN_POTIONS_MS = 120_000;
const MEALS_PER_LOT = 5;

/** Each spell comes with what it gives back every five seconds. The last grade is only conjured. */
const GRADES = [
  { word: 'Plain', copper: 25, seconds: 18, eating: [433, 17], drinking: [430, 42] },
  { word: 'Fresh', copper: 125, seconds: 21, eating: [434, 58], drinking: [431, 104] },
  { word: 'Wholesome', copper: 500, seconds: 24, eating: [435, 115], drinking: [432, 174] },
  { word: 'Hearty', copper: 1000, seconds: 27, eating: [1127, 162], drinking: [1133, 249] },
  { word: 'Choice', copper: 2000, seconds: 30, eating: [1129, 232], drinking: [1135, 332] },
  { word: 'Festive', copper: 4000, seconds: 30, eating: [1131, 358], drinking: [1137, 489] },
  { word: '', copper: 0, seconds: 30, eating: [29073, 530], drinking: [22734, 700] },
];

/** A kind's place here, from 1, is the diet of the pets that eat it. */
const FOOD_IDS = {
  meat: [117, 2287, 3770, 3771, 4599, 8952],
  fish: [787, 4592, 4593, 4594, 6887, 8957],
  cheese: [2070, 414, 422, 1707, 3927, 8932],
  bread: [4540, 4541, 4542, 4544, 4601, 8950],
  mushrooms: [4604, 4605, 4606, 4607, 4608, 8948],
  fruit: [4536, 4537, 4538, 4539, 4602, 8953],
};

const meals = (noun: string, ids: number[], kind: 'food' | 'drink', more: Partial<Item> = {}): Item[] =>
  ids.map((id, grade) => {
    const { word, copper, eating, drinking } = GRADES[grade];
    const level = 5 + 10 * grade;
    return item(id, `${word} ${noun}`, ItemClass.consumable, {
      level,
      requiredLevel: Math.max(1, level - 10),
      stackSize: 20,
      ...soldFor(copper, MEALS_PER_LOT),
      ...use((kind === 'food' ? eating : drinking)[0], true, Category[kind], BETWEEN_MEALS_MS),
      ...more,
    });
  });

export const FOODS = Object.fromEntries(
  Object.entries(FOOD_IDS).map(([noun, ids], i) => [noun, meals(noun, ids, 'food', { petFood: i + 1 })]),
) as Record<keyof typeof FOOD_IDS, Item[]>;

export const DRINKS = meals('water', [159, 1179, 1205, 1708, 1645, 8766], 'drink');

type Potion = [id: number, requiredLevel: number, copper: number, spell: number, points: Range];

const STRENGTHS = ['Thin', 'Mild', 'Fair', 'Strong', 'Potent', 'Sovereign'];
const HEALING: Potion[] = [
  [118, 1, 20, 439, [70, 90]],
  [858, 3, 100, 440, [140, 180]],
  [929, 12, 300, 441, [280, 360]],
  [1710, 21, 500, 2024, [455, 585]],
  [3928, 35, 1000, 4042, [700, 900]],
  [13446, 45, 4000, 17534, [1050, 1750]],
];
const MANA: Potion[] = [
  [2455, 5, 40, 437, [140, 180]],
  [3385, 14, 120, 438, [280, 360]],
  [3827, 22, 480, 2023, [455, 585]],
  [6149, 31, 480, 11903, [700, 900]],
  [13443, 41, 1600, 17530, [900, 1500]],
  [13444, 49, 6000, 17531, [1350, 2250]],
];

const potions = (noun: string, rows: Potion[]): Item[] =>
  rows.map(([id, requiredLevel, copper, spellId], i) =>
    item(id, `${STRENGTHS[i]} ${noun}`, ItemClass.consumable, {
      level: requiredLevel + 10,
      requiredLevel,
      stackSize: 5,
      ...soldFor(copper),
      ...use(spellId, true, Category.potion, BETWEEN_POTIONS_MS),
    }),
  );

export const HEALING_POTIONS = potions('healing draught', HEALING);
export const MANA_POTIONS = potions('mana draught', MANA);

/** It lasts for as long as the character stays seated. */
const sitting = (name: string, type: number, [id, points]: number[], seconds: number): Spell =>
  spell(id, name, {
    attributes: flags(0x18000100),
    durationMs: seconds * 1000,
    auraInterruptFlags: AuraInterrupt.standing,
    effects: [aura(type, SELF, points)],
  });

const draughts = (name: string, kind: number, rows: Potion[]): Spell[] =>
  rows.map(([, , , id, points]) => spell(id, name, { effects: [effect(kind, SELF, points)] }));

export const PROVISION_SPELLS = [
  ...GRADES.flatMap(({ eating, drinking, seconds }) => [
    sitting('Eating', Aura.healthRegeneration, eating, seconds),
    sitting('Drinking', Aura.powerRegeneration, drinking, seconds),
  ]),
  ...draughts('Healing draught', Effect.heal, HEALING),
  ...draughts('Mana draught', Effect.energize, MANA),
];
