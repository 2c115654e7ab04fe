// The servers' formulas for professions, at their default settings. Chances are from 0 to 1.

export const MAX_SKILL = 300;
export const SKILL_PER_RANK = 75;
export const MAX_PRIMARY_PROFESSIONS = 2;

/** The skills at which some work stops being sure of a point, and stops giving any. Green is half way. */
export interface Colours {
  yellowAt: number;
  greenAt: number;
  greyAt: number;
}

export const coloursOfRecipe = (yellowAt: number, greyAt: number): Colours => ({
  yellowAt,
  greenAt: (yellowAt + greyAt) >> 1,
  greyAt,
});

export const coloursOfGathering = (skillNeeded: number): Colours => ({
  yellowAt: skillNeeded + 25,
  greenAt: skillNeeded + 50,
  greyAt: skillNeeded + 100,
});

/** `skill` is without bonuses. A node gives each character one chance until it grows again. */
export function chanceOfPoint({ yellowAt, greenAt, greyAt }: Colours, skill: number): number {
  if (skill >= greyAt) return 0;
  if (skill >= greenAt) return 0.25;
  return skill >= yellowAt ? 0.75 : 1;
}

/** That a cast on a node or a corpse ends in "try again": the need must not exceed a roll about the skill. */
export const chanceOfFailedAttempt = (skillNeeded: number, skill: number): number =>
  skill >= MAX_SKILL ? 0 : Math.min(1, Math.max(0, skillNeeded - (skill - 25)) / 63);

/** The least skill that may skin a corpse of this level. */
export const skillToSkin = (level: number): number =>
  Math.max(0, level <= 20 ? (level - 10) * 10 : level * 5);

export const chanceOfSkinningPoint = (level: number, isElite: boolean, skill: number): number =>
  Math.min(1, chanceOfPoint(coloursOfGathering(skillToSkin(level)), skill) * (isElite ? 2 : 1));

/** That a bite which is answered in time lands a fish. `skill` includes bonuses. */
export const chanceOfCatch = (areaSkill: number, skill: number): number =>
  skill < areaSkill ? 0 : Math.min(1, (skill - areaSkill + 5) / 100);

/** For each catch, as on vMaNGOS. CMaNGOS is somewhat quicker, and also counts a fish that got away. */
export const chanceOfFishingPoint = (skill: number): number =>
  skill < 75 ? 1 : Math.floor(2500 / (skill - 50)) / 100;
