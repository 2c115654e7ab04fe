import type { Place } from '../space.ts';
import type { Attributes, ItemCount } from './measures.ts';

export interface Race {
  id: number;
  factionTemplate: number;
  /** Male, then female. */
  displayIds: [number, number];
}

/** What a new character of one race and class is. Only these pairs can be created. */
export interface Origin {
  race: number;
  class: number;
  /** An emulator has one; a generated world deals its characters out over several. */
  starts: (Place & { facing: number })[];
  spells: number[];
  items: ItemCount[];
  /** From level 1. Health and mana are the base values, before attributes. */
  levels: (Attributes & { health: number; mana: number })[];
}

/** A spell that a class can be taught, with the lowest level that any trainer asks. */
export interface Lesson {
  class: number;
  spell: number;
  level: number;
}

/** What has to be spent in a tree to open each further row. */
export const POINTS_PER_ROW = 5;

export interface Talent {
  id: number;
  classes: number;
  /** Which of the class's three trees, from 0. */
  tree: number;
  /** From 0. */
  row: number;
  column: number;
  /** Its spell at each rank. */
  ranks: number[];
  /** A talent that must have this many points. */
  requires?: { talent: number; points: number };
  requiredSpell?: number;
}

export const SkillCategory = {
  weapon: 6,
  class: 7,
  armor: 8,
  secondary: 9,
  language: 10,
  profession: 11,
} as const;

export interface Skill {
  id: number;
  name: string;
  category: number;
}

/** A spell's place in a skill. A mask of 0 allows every race or class. */
export interface Ability {
  skill: number;
  spell: number;
  races: number;
  classes: number;
  skillNeeded: number;
  nextRank: number;
  comesWithSkill: boolean;
  /** A recipe always raises a skill below `yellowAt`, and never one at `greyAt`. */
  yellowAt: number;
  greyAt: number;
  /** What it costs a hunter's pet to learn. */
  trainingPoints?: number;
}
