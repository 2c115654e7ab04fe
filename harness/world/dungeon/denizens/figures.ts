import type { Range } from '../../../../src/atlas/content.ts';
import { type Might, TOUGHNESS } from '../../content/creature-figures.ts';
import { curve } from '../../content/curve.ts';

// Medians of the game's dungeons, as multiples of the usual figures of a level. docs/dungeon-denizens.md has the method.

type Curve = (level: number) => number;
const byLevel = (low: number, middle: number, high: number): Curve =>
  curve({ 15: low, 30: middle, 55: high });

const GRADES = {
  elite: {
    health: byLevel(3.28, 3, 3),
    casterHealth: byLevel(3.01, 2.62, 2.39),
    mana: byLevel(1.44, 1.85, 1.98),
    damage: byLevel(2.7, 3.3, 3.8),
    copper: [byLevel(59, 174, 396), byLevel(81, 232, 522)],
  },
  boss: {
    health: byLevel(4.22, 5, 8.09),
    casterHealth: byLevel(4.38, 4.42, 4.8),
    mana: byLevel(4.62, 1.8, 4),
    damage: byLevel(3.12, 3.34, 6.5),
    copper: [byLevel(90, 227, 670), byLevel(123, 301, 1020)],
  },
};
export type Grade = keyof typeof GRADES;

const ARMOR = 1.02;

/** `level` is the dungeon's, and `lowest` the creature's own lowest. */
export function mightOf(grade: Grade, level: number, lowest: number, hasMana: boolean): Might {
  const { health, casterHealth, mana, damage } = GRADES[grade];
  return {
    // The medians already hold what `creature` adds for ordinary creatures.
    health: (hasMana ? casterHealth : health)(level) / TOUGHNESS(lowest),
    mana: hasMana ? mana(level) : 0,
    damage: damage(level),
    armor: ARMOR,
  };
}

export const purseOf = (grade: Grade, level: number): Range =>
  GRADES[grade].copper.map((end) => Math.round(end(level))) as Range;

export interface Crowding {
  /** How often 1, 2, 3… creatures stand within ten yards of each other. */
  packSizes: number[];
  /** Of the packs, those that are tied by links. The rest come together only because they stand near. */
  linkedShare: number;
  /** Any further members of a pack are not elite. */
  mostElites: number;
}

/** The game's dungeons of the level, with fewer who stand alone: those a party could clear by merely walking on. */
export function crowdingAt(level: number): Crowding {
  if (level < 25) return { packSizes: [30, 34, 24, 3], linkedShare: 0.8, mostElites: 4 };
  if (level < 45) return { packSizes: [30, 45, 39, 7], linkedShare: 0.8, mostElites: 4 };
  return { packSizes: [22, 22, 20, 4, 7], linkedShare: 0.8, mostElites: 3 };
}
