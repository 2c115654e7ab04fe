import { ClassId, type ClassName, RACE_NAMES, type RaceName } from '../../../src/atlas/classes.ts';
import { type Skill, SkillCategory } from '../../../src/atlas/content.ts';
import type { Spell } from '../../../src/atlas/spells.ts';
import type { Course } from './classes/course.ts';
import { DRUID_COURSES, DRUID_EFFECTS, DRUID_SPELLS } from './classes/spells/druid.ts';
import { HUNTER_COURSES, HUNTER_EFFECTS, HUNTER_SPELLS } from './classes/spells/hunter.ts';
import { MAGE_COURSES, MAGE_EFFECTS, MAGE_SPELLS } from './classes/spells/mage.ts';
import { PALADIN_COURSES, PALADIN_EFFECTS, PALADIN_SPELLS } from './classes/spells/paladin.ts';
import { PRIEST_COURSES, PRIEST_EFFECTS, PRIEST_SPELLS } from './classes/spells/priest.ts';
import { ROGUE_COURSES, ROGUE_EFFECTS, ROGUE_SPELLS } from './classes/spells/rogue.ts';
import { SHAMAN_COURSES, SHAMAN_EFFECTS, SHAMAN_SPELLS } from './classes/spells/shaman.ts';
import { WARLOCK_COURSES, WARLOCK_EFFECTS, WARLOCK_SPELLS } from './classes/spells/warlock.ts';
import { WARRIOR_COURSES, WARRIOR_EFFECTS, WARRIOR_SPELLS } from './classes/spells/warrior.ts';
import type { Gift } from './classes/talent-trees.ts';
import { DRUID_TALENT_EFFECTS, DRUID_TALENTS } from './classes/talents/druid.ts';
import { HUNTER_TALENT_EFFECTS, HUNTER_TALENTS } from './classes/talents/hunter.ts';
import { MAGE_TALENT_EFFECTS, MAGE_TALENTS } from './classes/talents/mage.ts';
import { PALADIN_TALENT_EFFECTS, PALADIN_TALENTS } from './classes/talents/paladin.ts';
import { PRIEST_TALENT_EFFECTS, PRIEST_TALENTS } from './classes/talents/priest.ts';
import { ROGUE_TALENT_EFFECTS, ROGUE_TALENTS } from './classes/talents/rogue.ts';
import { SHAMAN_TALENT_EFFECTS, SHAMAN_TALENTS } from './classes/talents/shaman.ts';
import { WARLOCK_TALENT_EFFECTS, WARLOCK_TALENTS } from './classes/talents/warlock.ts';
import { WARRIOR_TALENT_EFFECTS, WARRIOR_TALENTS } from './classes/talents/warrior.ts';
import type { KnackName } from './skills.ts';

interface Calling {
  id: number;
  name: ClassName;
  races: RaceName[];
  /** Its spells grow with this skill, which a server keeps at five times the level. */
  skill: Skill;
  /** All but its talents' own. */
  spells: Spell[];
  talents: Gift[];
  courses: Course[];
  /** The spells and knacks that it starts with, besides everybody's. */
  knows: number[];
  knacks: KnackName[];
  raceKnacks?: Partial<Record<RaceName, KnackName[]>>;
}

export const CLASSES: Calling[] = [
  {
    id: ClassId.warrior,
    name: 'warrior',
    races: RACE_NAMES,
    skill: { id: 26, name: 'Warfare', category: SkillCategory.class },
    spells: [...WARRIOR_SPELLS, ...WARRIOR_EFFECTS, ...WARRIOR_TALENT_EFFECTS],
    talents: WARRIOR_TALENTS,
    courses: WARRIOR_COURSES,
    knows: [78, 2457],
    knacks: ['leather', 'mail', 'shields'],
    raceKnacks: {
      human: ['swords', 'axes', 'maces'],
      orc: ['axes', 'greatAxes', 'swords'],
      dwarf: ['axes', 'greatAxes', 'maces'],
      'night-elf': ['swords', 'maces', 'daggers'],
      undead: ['swords', 'greatSwords', 'daggers'],
      tauren: ['maces', 'greatMaces', 'axes'],
      gnome: ['swords', 'maces', 'daggers'],
      troll: ['axes', 'daggers', 'thrown'],
    },
  },
  {
    id: ClassId.paladin,
    name: 'paladin',
    races: ['human', 'dwarf'],
    skill: { id: 594, name: 'Vows', category: SkillCategory.class },
    spells: [...PALADIN_SPELLS, ...PALADIN_EFFECTS, ...PALADIN_TALENT_EFFECTS],
    talents: PALADIN_TALENTS,
    courses: PALADIN_COURSES,
    knows: [635, 20154],
    knacks: ['leather', 'mail', 'shields', 'maces', 'greatMaces'],
  },
  {
    id: ClassId.hunter,
    name: 'hunter',
    races: ['orc', 'dwarf', 'night-elf', 'tauren', 'troll'],
    skill: { id: 163, name: 'Woodcraft', category: SkillCategory.class },
    spells: [...HUNTER_SPELLS, ...HUNTER_EFFECTS, ...HUNTER_TALENT_EFFECTS],
    talents: HUNTER_TALENTS,
    courses: HUNTER_COURSES,
    knows: [75, 2973],
    knacks: ['leather'],
    raceKnacks: {
      orc: ['axes', 'bows'],
      dwarf: ['axes', 'guns'],
      'night-elf': ['daggers', 'bows'],
      tauren: ['axes', 'guns'],
      troll: ['axes', 'bows'],
    },
  },
  {
    id: ClassId.rogue,
    name: 'rogue',
    races: RACE_NAMES.filter((race) => race !== 'tauren'),
    skill: { id: 38, name: 'Guile', category: SkillCategory.class },
    spells: [...ROGUE_SPELLS, ...ROGUE_EFFECTS, ...ROGUE_TALENT_EFFECTS],
    talents: ROGUE_TALENTS,
    courses: ROGUE_COURSES,
    knows: [1752, 2098, 21184],
    knacks: ['leather', 'daggers', 'thrown'],
  },
  {
    id: ClassId.priest,
    name: 'priest',
    races: ['human', 'dwarf', 'night-elf', 'undead', 'troll'],
    skill: { id: 56, name: 'Prayer', category: SkillCategory.class },
    spells: [...PRIEST_SPELLS, ...PRIEST_EFFECTS, ...PRIEST_TALENT_EFFECTS],
    talents: PRIEST_TALENTS,
    courses: PRIEST_COURSES,
    knows: [585, 2050],
    knacks: ['maces', 'wands'],
  },
  {
    id: ClassId.shaman,
    name: 'shaman',
    races: ['orc', 'tauren', 'troll'],
    skill: { id: 375, name: 'Elements', category: SkillCategory.class },
    spells: [...SHAMAN_SPELLS, ...SHAMAN_EFFECTS, ...SHAMAN_TALENT_EFFECTS],
    talents: SHAMAN_TALENTS,
    courses: SHAMAN_COURSES,
    knows: [331, 403],
    knacks: ['leather', 'shields', 'maces', 'staves'],
  },
  {
    id: ClassId.mage,
    name: 'mage',
    races: ['human', 'undead', 'gnome', 'troll'],
    skill: { id: 237, name: 'Magic', category: SkillCategory.class },
    spells: [...MAGE_SPELLS, ...MAGE_EFFECTS, ...MAGE_TALENT_EFFECTS],
    talents: MAGE_TALENTS,
    courses: MAGE_COURSES,
    knows: [133, 168],
    knacks: ['staves', 'wands'],
  },
  {
    id: ClassId.warlock,
    name: 'warlock',
    races: ['human', 'orc', 'undead', 'gnome'],
    skill: { id: 355, name: 'Hexes', category: SkillCategory.class },
    spells: [...WARLOCK_SPELLS, ...WARLOCK_EFFECTS, ...WARLOCK_TALENT_EFFECTS],
    talents: WARLOCK_TALENTS,
    courses: WARLOCK_COURSES,
    knows: [686, 687],
    knacks: ['daggers', 'wands'],
  },
  {
    id: ClassId.druid,
    name: 'druid',
    races: ['night-elf', 'tauren'],
    skill: { id: 574, name: 'Greenlore', category: SkillCategory.class },
    spells: [...DRUID_SPELLS, ...DRUID_EFFECTS, ...DRUID_TALENT_EFFECTS],
    talents: DRUID_TALENTS,
    courses: DRUID_COURSES,
    knows: [5176, 5185],
    knacks: ['leather', 'staves'],
    raceKnacks: {
      'night-elf': ['daggers'],
      tauren: ['maces'],
    },
  },
];

export const spellsOf = ({ spells, talents }: Calling): Spell[] => [
  ...spells,
  ...talents.flatMap((gift) => gift.spells),
];

export const CLASS_SPELLS = CLASSES.flatMap(spellsOf);
