import { ClassId, RACE_NAMES, type RaceName } from '../../../src/atlas/classes.ts';
import {
  type Item,
  type ItemCount,
  type Origin,
  type Skill,
  SkillCategory,
} from '../../../src/atlas/content.ts';
import type { Spell } from '../../../src/atlas/spells.ts';
import { MAGE_SPELLS, PRIEST_SPELLS, WARRIOR_SPELLS } from './class-spells.ts';
import { OUTFITS, Supply } from './items.ts';
import { type Knack, Knacks } from './skills.ts';

/** The emulators' figures for a human at these levels; those between are interpolated. */
export const KNOWN_LEVELS = [1, 5, 10, 20, 30, 40, 50, 60];
export type Growth = Record<keyof Origin['levels'][number], number[]>;

const CASTER_RATIONS = [
  { id: Supply.cheese, count: 4 },
  { id: Supply.water, count: 2 },
];

interface Calling {
  id: number;
  races: RaceName[];
  /** Its spells grow with this skill, which a server keeps at five times the level. */
  skill: Skill;
  spells: Spell[];
  /** Which of them it starts with. */
  knows: number[];
  knacks: Knack[];
  outfit: Item[];
  rations: ItemCount[];
  growth: Growth;
}

const COMMON_KNACKS = [Knacks.defence, Knacks.fists, Knacks.cloth];

export const CLASSES: Calling[] = [
  {
    id: ClassId.warrior,
    races: RACE_NAMES,
    skill: { id: 26, name: 'Warfare', category: SkillCategory.class },
    spells: WARRIOR_SPELLS,
    knows: [78, 2457],
    knacks: [...COMMON_KNACKS, Knacks.swords, Knacks.maces, Knacks.mail, Knacks.shields],
    outfit: OUTFITS.warrior,
    rations: [{ id: Supply.meat, count: 4 }],
    growth: {
      health: [20, 56, 101, 199, 374, 649, 1079, 1689],
      mana: [0, 0, 0, 0, 0, 0, 0, 0],
      strength: [23, 28, 33, 47, 62, 79, 98, 120],
      agility: [20, 23, 26, 35, 44, 54, 66, 80],
      stamina: [22, 26, 31, 43, 57, 72, 90, 110],
      intellect: [20, 20, 21, 22, 24, 26, 28, 30],
      spirit: [21, 22, 24, 27, 31, 35, 40, 47],
    },
  },
  {
    id: ClassId.priest,
    races: ['human', 'dwarf', 'night-elf', 'undead', 'troll'],
    skill: { id: 56, name: 'Prayer', category: SkillCategory.class },
    spells: PRIEST_SPELLS,
    knows: [585, 2050],
    knacks: [...COMMON_KNACKS, Knacks.maces],
    outfit: OUTFITS.priest,
    rations: CASTER_RATIONS,
    growth: {
      health: [31, 72, 127, 237, 382, 627, 962, 1387],
      mana: [110, 197, 272, 437, 687, 971, 1226, 1436],
      strength: [20, 21, 22, 24, 26, 29, 32, 35],
      agility: [20, 21, 22, 25, 28, 31, 35, 40],
      stamina: [20, 21, 23, 27, 32, 37, 43, 50],
      intellect: [22, 27, 33, 46, 61, 78, 98, 120],
      spirit: [24, 29, 35, 50, 67, 85, 107, 131],
    },
  },
  {
    id: ClassId.mage,
    races: ['human', 'undead', 'gnome', 'troll'],
    skill: { id: 237, name: 'Magic', category: SkillCategory.class },
    spells: MAGE_SPELLS,
    knows: [133, 168],
    knacks: [...COMMON_KNACKS, Knacks.staves],
    outfit: OUTFITS.mage,
    rations: CASTER_RATIONS,
    growth: {
      health: [31, 72, 127, 247, 385, 620, 945, 1360],
      mana: [100, 191, 256, 431, 673, 913, 1108, 1273],
      strength: [20, 20, 21, 22, 24, 26, 28, 30],
      agility: [20, 21, 22, 24, 26, 29, 32, 35],
      stamina: [20, 21, 23, 26, 30, 34, 39, 45],
      intellect: [23, 28, 34, 48, 64, 81, 102, 125],
      spirit: [22, 28, 34, 48, 64, 81, 102, 126],
    },
  },
];
