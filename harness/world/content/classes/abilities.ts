import { ClassId } from '../../../../src/atlas/classes.ts';
import { type Ability, type Skill, SkillCategory, type Team } from '../../../../src/atlas/content.ts';
import type { Spell } from '../../../../src/atlas/spells.ts';
import { CLASS_SPELLS, CLASSES, spellsOf } from '../classes.ts';
import { racesOf } from '../races.ts';
import { ALL_KNACKS, ability, Knacks, TONGUES } from '../skills.ts';
import { maskOf } from '../spell-parts.ts';
import { BEAST_LINES, BEAST_SPELLS, TRICKS } from './spells/beasts.ts';
import { DEMON_LINES, DEMON_SPELLS } from './spells/demons.ts';

/** The first ranks of the spells whose every rank takes the place of the one before in the spell book. */
const REPLACED = new Set([
  53, 72, 78, 99, 100, 408, 465, 633, 694, 703, 772, 779, 845, 1079, 1082, 1160, 1464, 1715, 1742, 1752, 1766,
  1776, 1784, 1822, 1850, 1856, 1943, 1966, 2098, 2649, 2947, 2983, 3110, 3716, 4187, 5171, 5211, 5215, 5217,
  5221, 5308, 5487, 6307, 6343, 6360, 6552, 6572, 6673, 6770, 6785, 6807, 7294, 7371, 7384, 7386, 7812, 7814,
  8647, 8676, 8998, 9005, 9007, 12294, 16511, 16689, 16827, 17253, 17735, 17767, 19244, 19478, 19505, 19876,
  19888, 19891, 20252, 22568, 22842, 23099, 23145, 23881, 23922, 23992, 24423, 24446, 24450, 24488, 24492,
  24493, 24545, 24604, 24640, 24844, 26090,
]);

/** A paladin's first seal gives way to one that can be judged; its further ranks stand side by side. */
export const FIRST_SEAL = 20_154;

const PET_SPELLS = [...BEAST_SPELLS, ...DEMON_SPELLS];
const PET_LINES = [...BEAST_LINES, ...DEMON_LINES];
/** The servers keep what a hunter can teach its pet under this skill. */
const TEACHING: Skill = { id: 261, name: 'Teaching pets', category: SkillCategory.class };
const HUNTERS = maskOf([ClassId.hunter]);

const petSkill = (id: number): Skill => ({ id, name: `Pet lore ${id}`, category: SkillCategory.class });
const rankIds = new Map(
  [...CLASS_SPELLS, ...PET_SPELLS].map((one) => [`${one.firstRank} ${one.rank}`, one.id]),
);
const nextRankOf = ({ id, firstRank, rank }: Spell): number =>
  ((REPLACED.has(firstRank) || id === FIRST_SEAL) && rankIds.get(`${firstRank} ${rank + 1}`)) || 0;
const trainingPoints = new Map(TRICKS.map(([, spell, , points]) => [spell, points]));

export const SKILLS = [
  ...[...CLASSES, ...ALL_KNACKS].map(({ skill }) => skill),
  TEACHING,
  ...PET_LINES.map(({ skill }) => petSkill(skill)),
];

export const ABILITIES: Ability[] = [
  // What a spell sets off needs its skill too, in order to grow.
  ...CLASSES.flatMap((calling) =>
    spellsOf(calling).map((spell) =>
      ability(calling.skill, spell.id, {
        classes: maskOf([calling.id]),
        comesWithSkill: calling.knows.includes(spell.id),
        nextRank: nextRankOf(spell),
      }),
    ),
  ),
  ...Object.entries(TONGUES).map(([team, { skill, spell }]) =>
    ability(skill, spell.id, { races: maskOf(racesOf(team as Team)) }),
  ),
  ...Object.values(Knacks).flatMap(({ skill, spell, classes, brings = [] }) => [
    ability(skill, spell.id, { classes }),
    ...brings.map(([id, users]) => ability(skill, id, { classes: users })),
  ]),
  ...TRICKS.map(([, , teaching]) => ability(TEACHING, teaching, { classes: HUNTERS, comesWithSkill: false })),
  ...PET_LINES.flatMap(({ skill, innate, learns }) =>
    PET_SPELLS.filter(({ id, firstRank }) => innate.includes(id) || learns.includes(firstRank)).map(
      (spell) => {
        const points = trainingPoints.get(spell.id);
        return ability(petSkill(skill), spell.id, {
          comesWithSkill: innate.includes(spell.id),
          nextRank: nextRankOf(spell),
          ...(points && { trainingPoints: points }),
        });
      },
    ),
  ),
];
