import { groupBy } from '../runtime/lists.ts';
import type { Atlas } from './atlas.ts';
import { type Ability, allows } from './content.ts';
import { atlasIndex } from './indexes.ts';

const indexOf = atlasIndex((atlas) => {
  const abilities = atlas.table('abilities');
  return {
    bySpell: groupBy(abilities, ({ spell }) => spell),
    granted: abilities.filter(({ comesWithSkill, skillNeeded }) => comesWithSkill && skillNeeded <= 1),
  };
});

/** The skills that a spell belongs to, and for whom. */
export const abilitiesOf = (atlas: Atlas, spell: number): Ability[] =>
  indexOf(atlas).bySpell.get(spell) ?? [];

/** The spells that come with the skills that some spells give: a bow's brings the spell that fires it. */
export function comingWithSkills(atlas: Atlas, race: number, classId: number, spells: number[]): number[] {
  const isOpen = ({ races, classes }: Ability): boolean => allows(races, race) && allows(classes, classId);
  const own = spells.flatMap((spell) => abilitiesOf(atlas, spell)).filter(isOpen);
  const skills = new Set(own.map(({ skill }) => skill));
  return indexOf(atlas)
    .granted.filter((ability) => skills.has(ability.skill) && isOpen(ability))
    .map(({ spell }) => spell);
}
