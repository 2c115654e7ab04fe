import { ClassId, RaceId } from '../../../src/atlas/classes.ts';
import type { Content, Origin, Race } from '../../../src/atlas/content.ts';
import { MAGE_SPELLS, PRIEST_SPELLS, WARRIOR_SPELLS } from './class-spells.ts';
import { Faction } from './creatures.ts';
import { OUTFITS, Supply } from './items.ts';
import { ATTACK, COMMON_TONGUE } from './world-spells.ts';

const TOP_LEVEL = 60;

export const HUMAN: Race = { id: RaceId.human, factionTemplate: Faction.human, displayIds: [49, 50] };

/** The emulators' figures for a human at these levels; those between are interpolated. */
const KNOWN_LEVELS = [1, 5, 10, 20, 30, 40, 50, 60];
type Growth = Record<keyof Origin['levels'][number], number[]>;

const CASTER_RATIONS = [
  { id: Supply.cheese, count: 4 },
  { id: Supply.water, count: 2 },
];

const CLASSES = [
  {
    id: ClassId.warrior,
    spells: WARRIOR_SPELLS,
    knows: [78, 2457],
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
    spells: PRIEST_SPELLS,
    knows: [585, 2050],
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
    spells: MAGE_SPELLS,
    knows: [133, 168],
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

function statsAt(growth: Growth, level: number): Origin['levels'][number] {
  const above = KNOWN_LEVELS.findIndex((known, i) => i > 0 && known >= level);
  const share = (level - KNOWN_LEVELS[above - 1]) / (KNOWN_LEVELS[above] - KNOWN_LEVELS[above - 1]);
  const at = (values: number[]): number =>
    Math.round(values[above - 1] + share * (values[above] - values[above - 1]));
  return {
    health: at(growth.health),
    mana: at(growth.mana),
    strength: at(growth.strength),
    agility: at(growth.agility),
    stamina: at(growth.stamina),
    intellect: at(growth.intellect),
    spirit: at(growth.spirit),
  };
}

export const originsAt = (starts: Origin['starts']): Origin[] =>
  CLASSES.map(({ id, knows, outfit, rations, growth }) => ({
    race: HUMAN.id,
    class: id,
    starts,
    spells: [ATTACK, COMMON_TONGUE, ...knows],
    items: [...outfit.map((item) => ({ id: item.id, count: 1 })), ...rations],
    levels: Array.from({ length: TOP_LEVEL }, (_, i) => statsAt(growth, i + 1)),
  }));

export const CLASS_SPELLS = CLASSES.flatMap(({ spells }) => spells);

export const LESSONS: Content['lessons'] = CLASSES.flatMap(({ id, spells, knows }) =>
  spells
    .filter((spell) => !knows.includes(spell.id))
    .map((spell) => ({ class: id, spell: spell.id, level: spell.level })),
);

/** A level takes so many kills of its own level, and a few more from 29 on. */
export const EXPERIENCE_TO_NEXT = Array.from({ length: TOP_LEVEL - 1 }, (_, i) => {
  const level = i + 1;
  const extraKills = level < 29 ? 0 : ([1, 3, 6][level - 29] ?? 5 * (level - 30));
  return 100 * Math.round(((8 * level + extraKills) * (45 + 5 * level)) / 100);
});
