import {
  type Drop,
  type Item,
  ItemClass,
  type LootTable,
  type Range,
} from '../../../../src/atlas/content.ts';
import { curve } from '../curve.ts';
import { TOP_CAMP_LEVEL } from '../stages.ts';
import { COMMON_GEAR, POOR_GEAR, type Tier, UNCOMMON_GEAR } from './gear.ts';
import { bestFor, FIRST_OWN_ID, item, priced, Quality } from './item-parts.ts';
import { DRINKS, FOODS, HEALING_POTIONS, MANA_POTIONS } from './provisions.ts';
import { BAGS } from './supplies.ts';

/** Folk carry coin and cloth. Beasts and the rest have only junk, and more of it. */
export type Spoils = 'beast' | 'folk' | 'spirit';

const LEAST_COPPER = curve({ 3: 1, 5: 4, 10: 10, 20: 24, 30: 43, 40: 66, 50: 92, 55: 112, 62: 120 });
const MOST_COPPER = curve({ 1: 4, 10: 18, 20: 36, 30: 61, 40: 91, 50: 140, 62: 183 });

export const purseAt = (level: number): Range => [
  Math.round(LEAST_COPPER(level)),
  Math.round(MOST_COPPER(level)),
];

/** What the junk of a beast fetches on average. */
const junkCopperAt = (level: number): number => 2 + 0.18 * level ** 2;
/** How many of the cheaper piece's prices that is, by the chances below: the rarer piece fetches double. */
const PIECES_PER_BEAST = 0.5 * 1.5 + 0.25 * 2;
const LEVELS_PER_JUNK = 4;
const JUNK_WORDS =
  'Tiny Chipped Dull Grimy Cracked Coarse Heavy Gnarled Thick Mottled Ridged Glossy Huge Flawless Ancient Splendid'.split(
    ' ',
  );
const JUNK_NOUNS: Record<Spoils, string[]> = {
  beast: ['tooth', 'pelt'],
  folk: ['button', 'spoon'],
  spirit: ['ash', 'splinter'],
};

const junkOf = (spoils: Spoils, band: number): Item[] =>
  JUNK_NOUNS[spoils].map((noun, i) => {
    const id = FIRST_OWN_ID + 10 * band + Object.values(JUNK_NOUNS).flat().indexOf(noun);
    const sellCopper = (i + 1) * Math.round(junkCopperAt(LEVELS_PER_JUNK * (band + 0.5)) / PIECES_PER_BEAST);
    const traits = { quality: Quality.poor, stackSize: 10, ...priced(sellCopper) };
    return item(id, `${JUNK_WORDS[band]} ${noun}`, ItemClass.junk, traits);
  });

const CLOTHS = [
  { id: 2589, name: 'Sackcloth', from: 6, sellCopper: 13 },
  { id: 2592, name: 'Fleece', from: 17, sellCopper: 33 },
  { id: 4306, name: 'Satin', from: 28, sellCopper: 150 },
  { id: 4338, name: 'Damask', from: 40, sellCopper: 250 },
  { id: 14047, name: 'Brocade', from: 51, sellCopper: 400 },
];

const SPOILS = Object.keys(JUNK_NOUNS) as Spoils[];

export const JUNK = [
  ...JUNK_WORDS.flatMap((_, band) => SPOILS.flatMap((spoils) => junkOf(spoils, band))),
  ...CLOTHS.map(({ id, name, from, sellCopper }) =>
    item(id, name, ItemClass.tradeGoods, { level: from, stackSize: 20, ...priced(sellCopper) }),
  ),
];

export const drop = (id: number, percent: number, more: Partial<Drop> = {}): Drop => ({
  id,
  reference: false,
  percent,
  group: 0,
  count: [1, 1],
  questOnly: false,
  ...more,
});

const GEAR_CHANCES: [Tier[], percent: number][] = [
  [POOR_GEAR, 2],
  [COMMON_GEAR, 0.2],
  [UNCOMMON_GEAR, 1.2],
];
/** An elite drops gear this many times as often. */
const ELITE_LUCK = 5;
const ALL_TIERS = GEAR_CHANCES.flatMap(([tiers]) => tiers);

/** One piece of a tier, each as likely as the next. */
export const GEAR_TABLES: LootTable[] = ALL_TIERS.map(({ items }, i) => ({
  id: i + 1,
  drops: items.map(({ id }) => drop(id, 0, { group: 1 })),
}));

function gearDrops(level: number, luck: number): Drop[] {
  return GEAR_CHANCES.flatMap(([tiers, percent]) => {
    const tier = tiers.findLast((each) => each.level <= level);
    return tier ? [drop(ALL_TIERS.indexOf(tier) + 1, percent * luck, { reference: true })] : [];
  });
}

/** One uncommon piece of the level, without fail. */
export const uncommonDrop = (level: number): Drop =>
  drop(ALL_TIERS.indexOf(UNCOMMON_GEAR.findLast((tier) => tier.level <= level) as Tier) + 1, 100, {
    reference: true,
  });

function belongings(spoils: Spoils, level: number): Drop[] {
  const [usual, rarer] = junkOf(spoils, Math.floor((level - 1) / LEVELS_PER_JUNK));
  if (spoils !== 'folk') {
    const meat = spoils === 'beast' ? [drop(bestFor(FOODS.meat, level).id, 8)] : [];
    return [drop(usual.id, 50, { count: [1, 2] }), drop(rarer.id, 25), ...meat];
  }
  const cloth = CLOTHS.findLast(({ from }) => from <= level);
  return [
    drop(usual.id, 10),
    drop(rarer.id, 3),
    ...(cloth ? [drop(cloth.id, 30, { count: [1, 2] })] : []),
    drop(bestFor(FOODS.bread, level).id, 6),
    drop(bestFor(DRINKS, level).id, 3),
    drop(bestFor(HEALING_POTIONS, level).id, 1.5),
    drop(bestFor(MANA_POTIONS, level).id, 0.7),
    drop(BAGS[0].id, 0.3),
  ];
}

/** The creatures of one level and kind of spoils share a table. */
export const lootOf = (spoils: Spoils, level: number, isElite: boolean): LootTable => ({
  id: 1 + level + (TOP_CAMP_LEVEL + 1) * (2 * SPOILS.indexOf(spoils) + Number(isElite)),
  drops: [...belongings(spoils, level), ...gearDrops(level, isElite ? ELITE_LUCK : 1)],
});
