import { ClassId } from '../../../src/atlas/classes.ts';
import { type Item, ItemClass } from '../../../src/atlas/content.ts';
import { BagFamily } from '../../../src/atlas/item-rules.ts';
import { ItemFlag } from '../../../src/protocol/constants/items.ts';
import { OUTFIT_ITEMS } from './classes/outfits.ts';
import { DEMON_COURSES, DEMON_SPELLS } from './classes/spells/demons.ts';
import { Category, FIRST_OWN_ID, item, soldFor, use } from './goods/item-parts.ts';
import { MINUTE_MS, maskOf } from './spell-parts.ts';

const REAGENT = 5;
const FIRST_BOOK_ID = FIRST_OWN_ID - 1000;

const reagent = (id: number, name: string, copper: number, stackSize = 20): Item =>
  item(id, name, REAGENT, { stackSize, ...soldFor(copper) });

/** A quest hands these out in the game. */
const totemTool = (id: number, element: string, requiredLevel: number): Item =>
  item(id, `Token of ${element}`, REAGENT, {
    requiredLevel,
    maxCount: 1,
    classes: maskOf([ClassId.shaman]),
    buyCopper: 10 * requiredLevel,
  });

/** What spells need, and a shop sells. */
export const REAGENTS = [
  totemTool(5175, 'earth', 4),
  totemTool(5176, 'fire', 10),
  totemTool(5177, 'water', 20),
  totemTool(5178, 'air', 30),
  reagent(5140, 'Smoke powder', 25),
  reagent(5530, 'Stinging dust', 500),
  reagent(17020, 'Glittering dust', 1000),
  reagent(17021, 'Hedge berries', 700),
  reagent(17026, 'Hedge root', 1000),
  reagent(17028, 'Tallow candle', 700),
  reagent(17029, 'Wax candle', 1000),
  reagent(17030, 'Knot of life', 2000, 5),
  ...[200, 400, 800, 1400, 2000].map((copper, i) => reagent(17034 + i, `Waking seed ${i + 1}`, copper)),
  reagent(17057, 'Fish skin', 30),
  reagent(17058, 'Eel grease', 30),
  item(21177, 'Tin crown', REAGENT, { stackSize: 100, ...soldFor(3000, 20) }),
];

/** Each teaches one rank of a spell to the demon that is out. */
export const GRIMOIRES = DEMON_COURSES.map(([level, taught, teaching, copper], i) => {
  const { name, rank } = DEMON_SPELLS.find(({ id }) => id === taught) ?? DEMON_SPELLS[0];
  return item(FIRST_BOOK_ID + i, `Black book: ${name} ${rank}`, ItemClass.recipe, {
    level,
    requiredLevel: level,
    classes: maskOf([ClassId.warlock]),
    ...soldFor(copper),
    ...use(teaching, true, 0, 0),
  });
});

/** From level 1, 5, 15 and so on. */
const meals = (noun: string, category: number, ...rows: [id: number, spell: number][]): Item[] =>
  rows.map(([id, spell], i) =>
    item(id, `Summoned ${noun} ${i + 1}`, ItemClass.consumable, {
      level: 10 * i + 5,
      requiredLevel: Math.max(1, 10 * i - 5),
      stackSize: 20,
      flags: ItemFlag.conjured,
      ...use(spell, true, category, 1000),
    }),
  );

const stones = (
  name: string,
  category: number,
  minutes: number,
  ...rows: [id: number, spell: number, level: number][]
): Item[] =>
  rows.map(([id, spell, level], i) =>
    item(id, `${name} ${i + 1}`, ItemClass.consumable, {
      level,
      requiredLevel: level,
      maxCount: 1,
      flags: ItemFlag.conjured,
      ...use(spell, true, category, minutes * MINUTE_MS),
    }),
  );

const CONJURED_GOODS = [
  ...meals(
    'bread',
    Category.food,
    [5349, 433],
    [1113, 434],
    [1114, 435],
    [1487, 1127],
    [8075, 1129],
    [8076, 1131],
    [22895, 29073],
  ),
  ...meals(
    'water',
    Category.drink,
    [5350, 430],
    [2288, 431],
    [2136, 432],
    [3772, 1133],
    [8077, 1135],
    [8078, 1137],
    [8079, 22734],
  ),
  ...stones(
    'Mana gem',
    Category.stones,
    2,
    [5514, 5405, 23],
    [5513, 10052, 38],
    [8007, 10057, 48],
    [8008, 10058, 58],
  ),
  ...stones(
    'Life pebble',
    Category.stones,
    2,
    [5512, 6262, 1],
    [5511, 6263, 12],
    [5509, 5720, 24],
    [5510, 5723, 36],
    [9421, 11732, 48],
  ),
  // With one point in their talent, and with two.
  ...stones(
    'Good life pebble',
    Category.stones,
    2,
    [19004, 23468, 1],
    [19006, 23470, 12],
    [19008, 23472, 24],
    [19010, 23474, 36],
    [19012, 23476, 48],
  ),
  ...stones(
    'Fine life pebble',
    Category.stones,
    2,
    [19005, 23469, 1],
    [19007, 23471, 12],
    [19009, 23473, 24],
    [19011, 23475, 36],
    [19013, 23477, 48],
  ),
  ...stones(
    'Soul keeper',
    Category.soulstones,
    30,
    [5232, 20707, 18],
    [16892, 20762, 30],
    [16893, 20763, 40],
    [16895, 20764, 50],
    [16896, 20765, 60],
  ),
  item(6265, 'Splinter of soul', REAGENT, { binds: 'onPickup', bagFamily: BagFamily.shards }),
];

export const CLASS_ITEMS = [...OUTFIT_ITEMS, ...REAGENTS, ...GRIMOIRES, ...CONJURED_GOODS];
