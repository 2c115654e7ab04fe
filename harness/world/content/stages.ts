import type { Range } from '../../../src/atlas/content.ts';

/** One zone of the chain that a character walks as it grows. */
export interface Stage {
  /** Its place in the chain, from 0. */
  index: number;
  /** Of the characters that it is for. */
  levels: Range;
  /** Of its camps. */
  campLevels: Range;
}

export const TOP_CAMP_LEVEL = 62;
/** The first so many stages lie in each team's own land. */
export const TEAM_STAGES = 3;
const FIRST_UPLAND_LEVEL = 10;
const LEVELS_PER_UPLAND = 6;
const UPLANDS = 9;

export const STAGES: Stage[] = [
  { index: 0, levels: [1, FIRST_UPLAND_LEVEL - 1], campLevels: [1, FIRST_UPLAND_LEVEL] },
  ...Array.from({ length: UPLANDS }, (_, i): Stage => {
    const low = FIRST_UPLAND_LEVEL + i * LEVELS_PER_UPLAND;
    const high = low + LEVELS_PER_UPLAND - 1;
    return { index: i + 1, levels: [low, high], campLevels: [low - 2, Math.min(high, TOP_CAMP_LEVEL)] };
  }),
];
