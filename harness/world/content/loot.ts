import type { Drop, LootTable } from '../../../src/atlas/content.ts';
import { Supply, TIERS } from './items.ts';

const LEVELS_PER_TIER = 4;

const drop = (id: number, percent: number, more: Partial<Drop> = {}): Drop => ({
  id,
  reference: false,
  percent,
  group: 0,
  count: [1, 1],
  questOnly: false,
  ...more,
});

/** One piece of a tier's gear, each as likely as the next. */
export const GEAR_TABLES: LootTable[] = TIERS.map(({ gear }, tier) => ({
  id: tier + 1,
  drops: gear.map(({ id }) => drop(id, 0, { group: 1 })),
}));

export function dropsOf(level: number, { isFolk, isElite }: { isFolk: boolean; isElite: boolean }): Drop[] {
  const tier = Math.floor((level - 1) / LEVELS_PER_TIER);
  const [usual, rarer] = isFolk ? TIERS[tier].folkJunk : TIERS[tier].beastJunk;
  const [food, drink] = tier === 0 ? [Supply.meat, Supply.water] : [Supply.pie, Supply.milk];
  return [
    drop(usual.id, isFolk ? 30 : 50, { count: [1, 2] }),
    drop(rarer.id, isFolk ? 10 : 25),
    drop(food, isFolk ? 8 : 12),
    ...(isFolk ? [drop(drink, 10), drop(Supply.potion, 2)] : []),
    drop(GEAR_TABLES[tier].id, isElite ? 100 : 3, { reference: true }),
  ];
}
