import {
  type Content,
  type Creature,
  CreatureRank,
  CreatureType,
  type PetFamily,
  type PetKind,
  type PetLevel,
  type Range,
  TAMED_BEAST,
} from '../../../src/atlas/content.ts';
import { MAX_LEVEL } from '../../../src/atlas/levels.ts';
import { petLessonOf } from '../../../src/atlas/pets.ts';
import { Effect } from '../../../src/atlas/spells.ts';
import { remembered } from '../../../src/runtime/remembered.ts';
import { RUN_SPEED } from './creature-figures.ts';
import { Faction } from './factions.ts';

const ANY_BEAST_SKILL = 270;
const Diet = { meat: 0x1, meatAndFish: 0x3, anything: 0x3f } as const;

const beasts = (id: number, name: string, skill: number, diet: number): PetFamily => ({
  id,
  name,
  skills: [skill, ANY_BEAST_SKILL],
  diet,
});

const BEAST_FAMILIES = [
  beasts(1, 'Hound', 208, Diet.meat),
  beasts(2, 'Cat', 209, Diet.meatAndFish),
  beasts(3, 'Spinner', 203, Diet.meat),
  beasts(4, 'Bruin', 210, Diet.anything),
  beasts(5, 'Hog', 211, Diet.anything),
];

/** The emulators' figures at level 1 and at every tenth. */
type Growth = Record<keyof PetLevel, number[]>;

const BEAST_GROWTH: Growth = {
  health: [42, 198, 484, 955, 1524, 2215, 3052],
  mana: [1, 1, 1, 1, 1, 1, 1],
  armor: [20, 518, 861, 1212, 1980, 3018, 3814],
  strength: [22, 31, 45, 61, 78, 113, 136],
  agility: [20, 26, 39, 52, 66, 82, 100],
  stamina: [22, 30, 72, 115, 160, 207, 256],
  intellect: [20, 22, 27, 32, 37, 43, 50],
  spirit: [20, 23, 33, 44, 55, 67, 80],
};

const DEMON_GROWTH: Omit<Growth, 'health' | 'armor'> = {
  mana: [48, 147, 377, 648, 1026, 1391, 1874],
  strength: [12, 29, 42, 57, 74, 107, 130],
  agility: [14, 25, 35, 46, 57, 71, 87],
  stamina: [12, 30, 67, 118, 147, 190, 235],
  intellect: [11, 22, 31, 50, 67, 84, 106],
  spirit: [22, 31, 45, 51, 64, 80, 100],
};

interface Demon {
  id: number;
  name: string;
  family: number;
  skill: number;
  spell: number;
  /** Of one swing at `DEMON_LEVEL`. */
  damage: Range;
  growth: Pick<Growth, 'health' | 'armor'> & Partial<Growth>;
}

const DEMON_LEVEL = 20;

const DEMONS: Demon[] = [
  {
    id: 416,
    name: 'Cinderling',
    family: 23,
    skill: 188,
    spell: 3110,
    damage: [12, 16],
    growth: {
      health: [140, 223, 403, 579, 650, 747, 920],
      armor: [20, 180, 303, 449, 639, 983, 1163],
      agility: [5, 10, 13, 16, 20, 22, 27],
      intellect: [24, 33, 87, 110, 156, 194, 264],
      spirit: [23, 31, 78, 92, 142, 158, 197],
    },
  },
  {
    id: 1860,
    name: 'Gloomhulk',
    family: 16,
    skill: 204,
    spell: 3716,
    damage: [18, 22],
    growth: {
      health: [40, 260, 606, 1215, 2052, 2527, 3419],
      armor: [20, 694, 1165, 1667, 2675, 4013, 4745],
    },
  },
  {
    id: 1863,
    name: 'Beguiler',
    family: 17,
    skill: 205,
    spell: 7814,
    damage: [24, 31],
    growth: {
      health: [40, 123, 303, 599, 890, 1277, 1709],
      armor: [20, 200, 563, 815, 1244, 1912, 2261],
    },
  },
  {
    id: 417,
    name: 'Spellhound',
    family: 15,
    skill: 189,
    spell: 19505,
    damage: [19, 25],
    growth: {
      health: [60, 184, 471, 800, 1408, 2003, 2529],
      armor: [144, 358, 596, 834, 1250, 1959, 2938],
    },
  },
];

const NAME_PARTS: PetKind['nameParts'] = [
  ['Az', 'Drel', 'Ix', 'Morv', 'Ulg'],
  ['aketh', 'imor', 'ob', 'uzzan'],
];

function levelsOf(growth: Growth): PetLevel[] {
  const at = (figures: number[], level: number): number => {
    const steps = level <= 10 ? (level - 1) / 9 : level / 10;
    const [below, above] = [figures[Math.floor(steps)], figures[Math.ceil(steps)]];
    return Math.round(below + (above - below) * (steps % 1));
  };
  return Array.from({ length: MAX_LEVEL }, (_, i) => {
    const entries = Object.entries(growth).map(([name, figures]) => [name, at(figures, i + 1)]);
    return Object.fromEntries(entries);
  });
}

const demonLevels = ({ growth }: Demon): PetLevel[] => levelsOf({ ...DEMON_GROWTH, ...growth });

const DEMON_CREATURES = DEMONS.map((demon): Creature => {
  const { health, mana, armor } = demonLevels(demon)[DEMON_LEVEL - 1];
  return {
    id: demon.id,
    name: demon.name,
    displayId: 901,
    level: [DEMON_LEVEL, DEMON_LEVEL],
    rank: CreatureRank.normal,
    type: CreatureType.demon,
    family: demon.family,
    factionTemplate: Faction.monster,
    npcFlags: 0,
    unitFlags: 0,
    health: [health, health],
    mana: [mana, mana],
    damage: demon.damage,
    swingMs: 2000,
    armor,
    walkSpeed: 2.5,
    runSpeed: RUN_SPEED,
    aggroYards: 0,
    experienceRate: 0,
    copper: [0, 0],
    loot: 0,
    spells: [],
  };
});

/** The servers ignore the figures of a tamed beast unless there is a creature of that id. It is never spawned. */
const ANY_BEAST: Creature = {
  ...DEMON_CREATURES[0],
  id: TAMED_BEAST,
  name: 'Tamed beast',
  type: CreatureType.beast,
};

/** By family, the lessons of its attacks, the strongest first. */
const attackLessonsOf = remembered(
  ({ spells, abilities }: Content) =>
    new Map(
      BEAST_FAMILIES.map(({ id: family, skills: [skill] }) => {
        const own = new Set(abilities.filter((row) => row.skill === skill).map(({ spell }) => spell));
        const lessons = spells
          .filter(({ id, effects }) => own.has(id) && effects[0]?.kind === Effect.schoolDamage)
          .sort((a, b) => b.level - a.level)
          .map(({ id, level }) => ({
            level,
            lesson: spells.find((spell) => petLessonOf(spell) === id && !spell.castMs)?.id,
          }));
        return [family, lessons];
      }),
    ),
);

/** The lesson of the strongest attack of a beast's family that its level allows. */
const innateLesson = ({ family = 0, level }: Creature, lore: Content): number | undefined =>
  attackLessonsOf(lore)
    .get(family)
    ?.find((attack) => attack.level <= level[0])?.lesson;

/** Adds the demons, and what they and the world's beasts are as pets. */
export const withPets = (lore: Content): Content => ({
  ...lore,
  creatures: [...lore.creatures, ANY_BEAST, ...DEMON_CREATURES],
  petFamilies: [
    ...BEAST_FAMILIES,
    ...DEMONS.map(({ family, name, skill }) => ({ id: family, name, skills: [skill], diet: 0 })),
  ],
  petKinds: [
    { id: TAMED_BEAST, levels: levelsOf(BEAST_GROWTH) },
    ...DEMONS.map((demon) => ({
      id: demon.id,
      spells: [demon.spell],
      levels: demonLevels(demon),
      nameParts: NAME_PARTS,
    })),
    ...lore.creatures.flatMap((creature) => {
      const lesson = creature.tameable && innateLesson(creature, lore);
      return lesson ? { id: creature.id, spells: [lesson] } : [];
    }),
  ],
});
