import { purseOf } from '../../client/inventory.ts';
import type { Mind } from '../memory.ts';
import { Belongings } from '../upkeep/belongings.ts';
import { hourlyCopper } from '../upkeep/budget.ts';
import { bestMount, LOWEST_LEVEL } from '../upkeep/mounts.ts';
import { sumOf } from '../upkeep/scores.ts';

export const GOALS = ['level', 'gear', 'money', 'profession', 'mount'] as const;
export type Goal = (typeof GOALS)[number];
export type ByGoal = Record<Goal, number>;

/** Gear that a character of some level can just wear has an item level about this much higher. */
const ITEM_LEVELS_AHEAD = 5;
/** All but the shirt, the tabard and the trinkets, which few have before the last levels. */
const SLOTS_THAT_COUNT = 15;
const LEVELS_SAVING_FOR_MOUNT = 5;
/** Riding and the plainest mount. */
const MOUNT_COPPER = 1_000_000;

const shortOf = (have: number, want: number): number => Math.max(0, 1 - have / want);

/** How much a character cares about each of its long-term goals now. Levelling, while it lasts, is 1. */
export function goalsOf(mind: Mind, lastLevel: number): ByGoal {
  const { view } = mind.client;
  const { level } = view.self;
  const itemLevels = sumOf(new Belongings(mind).worn, (piece) => piece?.item.level ?? 0);
  const savesForMount = level >= LOWEST_LEVEL - LEVELS_SAVING_FOR_MOUNT && lastLevel >= LOWEST_LEVEL;
  return {
    level: level < lastLevel ? 1 : 0,
    gear: 0.3 * shortOf(itemLevels / SLOTS_THAT_COUNT, level + ITEM_LEVELS_AHEAD),
    money: 0.1 + 0.3 * shortOf(purseOf(view), hourlyCopper(level)),
    // Each profession says how far it lags: see `tradeOptions`.
    profession: 1,
    mount: savesForMount && !bestMount(mind) ? 0.6 * shortOf(purseOf(view), 2 * MOUNT_COPPER) : 0,
  };
}
