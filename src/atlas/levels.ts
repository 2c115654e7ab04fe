import type { Creature } from './content.ts';

export const MAX_LEVEL = 60;

/** The levels at which the widest gap that still gives experience grows by one; it starts at 4. */
const GREEN_GAP_STEPS = [10, 20, 30, 40, 45, 50, 55, 60];

/** The highest level of creature that gives a character no experience. */
export function greyLevel(level: number): number {
  let gap = 4;
  for (const step of GREEN_GAP_STEPS) if (level >= step) gap++;
  return level - gap - 1;
}

/** A creature's health at one of its levels. */
export function healthAt({ level: [lowest, highest], health }: Creature, level: number): number {
  const share = highest > lowest ? (level - lowest) / (highest - lowest) : 0;
  return health[0] + (health[1] - health[0]) * share;
}
