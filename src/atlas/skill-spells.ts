import type { Atlas } from './atlas.ts';
import { allows } from './content.ts';

/** The spells that come with the skills that some spells give: a bow's brings the spell that fires it. */
export function comingWithSkills(atlas: Atlas, race: number, classId: number, spells: number[]): number[] {
  const abilities = atlas
    .table('abilities')
    .filter(({ races, classes }) => allows(races, race) && allows(classes, classId));
  const skills = new Set(abilities.flatMap(({ spell, skill }) => (spells.includes(spell) ? skill : [])));
  return abilities.flatMap(({ spell, skill, skillNeeded, comesWithSkill }) =>
    comesWithSkill && skillNeeded <= 1 && skills.has(skill) ? spell : [],
  );
}
