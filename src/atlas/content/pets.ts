import type { Creature } from './creatures.ts';
import type { Item } from './items.ts';
import type { Attributes, Range } from './measures.ts';

/** A kind of beast or demon, which a `Creature`'s `family` names. */
export interface PetFamily {
  id: number;
  name: string;
  /** The `Skill`s whose abilities it can have. */
  skills: number[];
  /** Bit n − 1 allows an `Item` whose `petFood` is n. */
  diet: number;
}

export interface PetLevel extends Attributes {
  health: number;
  mana: number;
  armor: number;
}

/** Every tamed beast has the `levels` of this `PetKind`. */
export const TAMED_BEAST = 1;

/** What one `Creature` is as a pet. */
export interface PetKind {
  id: number;
  /** What it knows from the start: each a spell, or the one that teaches it, which its hunter may then pick up. */
  spells?: number[];
  /** From level 1. */
  levels?: PetLevel[];
  /** A demon's name is one of the first and one of the second. */
  nameParts?: [string[], string[]];
}

/** By how many levels a pet may be above its food, and the happiness that each bite then gives. */
const MEALS = [
  [5, 35_000],
  [10, 17_000],
  [14, 8000],
];
export const BEST_BITE = MEALS[0][1];

export const isInDiet = (family: PetFamily | undefined, { petFood }: Item): boolean =>
  petFood !== undefined && ((family?.diet ?? 0) & (1 << (petFood - 1))) !== 0;

/** 0 for food that is beneath it. */
export const happinessPerBite = (petLevel: number, food: Item): number =>
  MEALS.find(([above]) => petLevel <= food.level + above)?.[1] ?? 0;

/** One swing of a demon: its template's, grown in step with its level. */
export function demonDamage({ damage, level: levels }: Creature, level: number): Range {
  const weakest = (0.75 * level * (damage[0] / levels[0] + damage[1] / levels[1])) / 2;
  return [weakest, 1.5 * weakest];
}
