import { MAX_LEVEL } from '../../atlas/levels.ts';

export const MINUTES_PER_DAY = 1440;

/** The Activities that an operator can ask for more or less of. Errands are done as they fall due. */
export const PASTIMES = ['quest', 'grind', 'gather', 'craft', 'dungeon', 'idle'] as const;
export type Pastime = (typeof PASTIMES)[number];

/** What the operator wants of the bots under `auto`, taken together. Weights are relative. */
export interface Mix {
  /** The levels at which bots stop. Without it all go to the last. */
  levels?: { from: number; to: number; weight: number }[];
  /** By the zone's id; 1 for one that is not listed. */
  zones?: ReadonlyMap<number, number>;
  /** Shares of their time; none for one that is not listed. */
  activities?: Partial<Record<Pastime, number>>;
  /** The share of them that is online at some times of day, in order. */
  online?: { minute: number; share: number }[];
}

const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** The level at which the bot in a seat of the roster stops. Any first so many seats are spread evenly. */
export function lastLevelOf({ levels }: Mix, seat: number): number {
  if (!levels) return MAX_LEVEL;
  let point = ((0.5 + seat * GOLDEN_RATIO) % 1) * levels.reduce((sum, { weight }) => sum + weight, 0);
  for (const { from, to, weight } of levels) {
    if (point < weight) return from + Math.floor((point / weight) * (to - from + 1));
    point -= weight;
  }
  return MAX_LEVEL;
}

/** Between two of the operator's times it changes evenly, through midnight too. */
export function shareOnline({ online }: Mix, minuteOfDay: number): number {
  if (!online) return 1;
  const index = online.findLastIndex(({ minute }) => minute <= minuteOfDay);
  const [before, after] = [online.at(index), online[(index + 1) % online.length]] as typeof online;
  const since = (minute: number): number => (minute - before.minute + MINUTES_PER_DAY) % MINUTES_PER_DAY;
  const progress = since(minuteOfDay) / (since(after.minute) || MINUTES_PER_DAY);
  return before.share + (after.share - before.share) * progress;
}
