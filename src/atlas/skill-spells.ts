import { remembered } from '../runtime/remembered.ts';
import type { Atlas } from './atlas.ts';
import { type Ability, allows } from './content.ts';

/** A new character asks for each of its spells. */
const abilitiesOf = remembered((atlas: Atlas) => {
  const abilities = atlas.table('abilities');
  const bySpell = new Map<number, Ability[]>();
  for (const ability of abilities)
    bySpell.set(ability.spell, [...(bySpell.get(ability.spell) ?? []), ability]);
  const granted = abilities.filter(({ comesWithSkill, skillNeeded }) => comesWithSkill && skillNeeded <= 1);
  return { bySpell, granted };
});

/** The spells that come with the skills that some spells give: a bow's brings the spell that fires it. */
export function comingWithSkills(atlas: Atlas, race: number, classId: number, spells: number[]): number[] {
  const { bySpell, granted } = abilitiesOf(atlas);
  const isOpen = ({ races, classes }: Ability): boolean => allows(races, race) && allows(classes, classId);
  const own = spells.flatMap((spell) => bySpell.get(spell) ?? []).filter(isOpen);
  const skills = new Set(own.map(({ skill }) => skill));
  return granted.filter((ability) => skills.has(ability.skill) && isOpen(ability)).map(({ spell }) => spell);
}
