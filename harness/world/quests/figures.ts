import { curve } from '../content/curve.ts';

// docs/generated-quests.md gives the source of each figure.

export const TOP_QUEST_LEVEL = 60;

/** Of an ordinary quest, from level 1. */
const EXPERIENCE = [
  80, 170, 250, 355, 450, 540, 630, 700, 780, 840, 880, 910, 910, 980, 1050, 1150, 1250, 1350, 1450, 1550,
  1650, 1750, 1850, 1950, 2000, 2100, 2200, 2300, 2350, 2450, 2500, 2550, 2650, 2700, 2750, 2800, 2850, 2850,
  3000, 3150, 3300, 3450, 3600, 3750, 3900, 4050, 4200, 4400, 4550, 4700, 4900, 5100, 5250, 5450, 5650, 5800,
  6000, 6200, 6400, 6600,
];
const COPPER = curve({
  1: 10,
  3: 50,
  6: 125,
  8: 225,
  10: 350,
  15: 700,
  20: 1200,
  25: 1800,
  30: 2500,
  35: 3500,
  40: 5000,
  45: 6500,
  50: 7500,
  55: 8500,
  60: 9000,
});
const LEVELS_EARLY = curve({ 1: 0, 5: 2, 15: 3, 25: 5, 45: 7 });

/** What a quest pays, as shares of an ordinary one's experience and money, and in reputation. */
export const SIZES = {
  word: { experience: 0.25, copper: 0.25, reputation: 25 },
  errand: { experience: 0.5, copper: 0.5, reputation: 75 },
  light: { experience: 0.75, copper: 0.75, reputation: 150 },
  ordinary: { experience: 1, copper: 1, reputation: 250 },
  hard: { experience: 1.25, copper: 2, reputation: 350 },
  heroic: { experience: 1.5, copper: 3, reputation: 500 },
} as const;
export type Size = keyof typeof SIZES;

function roundedOff(value: number): number {
  const step = value < 500 ? 5 : value < 1000 ? 10 : 50;
  return step * Math.max(1, Math.round(value / step));
}

/** A multiple of 5, so that CMaNGOS, which keeps three fifths of it, can hold it. */
export const experienceOf = (level: number, size: Size): number =>
  roundedOff(EXPERIENCE[level - 1] * SIZES[size].experience);

export const copperOf = (level: number, size: Size): number => roundedOff(COPPER(level) * SIZES[size].copper);

export const minLevelOf = (level: number): number => Math.max(1, level - Math.round(LEVELS_EARLY(level)));

/** For a character of the creature's level. */
export const killExperienceAt = (level: number): number => 45 + 5 * level;

/** The share of a level that its quests and their kills give. The game spreads its later levels over more zones. */
export const QUESTED_SHARE = curve({ 10: 0.9, 22: 0.8, 40: 0.65 });

export const KILL_COUNTS = [8, 10, 10, 12];
export const DROP_PERCENTS = [25, 30, 35, 40, 40, 55, 80];
