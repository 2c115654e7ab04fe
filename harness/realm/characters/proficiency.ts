import { skillOf } from '../combat/skills.ts';
import type { Player } from '../entities/player.ts';
import { curriculumOf } from './curriculum.ts';

/** For items and lessons. Of a skill that the realm keeps no figure for, any of its spells gives a point. */
export function skillLevelOf(player: Player, skill: number): number {
  const { abilities } = curriculumOf(player.world.atlas);
  const isOfSkill = (spell: number): boolean =>
    abilities.get(spell)?.some((ability) => ability.skill === skill) ?? false;
  return skillOf(player, skill) || Number([...player.spells].some(isOfSkill));
}
