import type { Atlas } from '../../../src/atlas/atlas.ts';
import type { Ability, Talent } from '../../../src/atlas/content.ts';
import { groupBy } from '../../../src/runtime/lists.ts';
import { remembered } from '../../../src/runtime/remembered.ts';

/** An atlas's spells, indexed by how they are learnt. */
interface Curriculum {
  abilities: Map<number, Ability[]>;
  /** The rank before each spell. */
  previous: Map<number, number>;
  /** The rank that takes each spell's place in the spellbook, for those that are not kept side by side. */
  successors: Map<number, number>;
  /** By the spell of each rank. */
  talents: Map<number, Talent>;
}

export const curriculumOf = remembered((atlas: Atlas): Curriculum => {
  const successors = new Map<number, number>();
  for (const { spell, nextRank } of atlas.table('abilities'))
    if (nextRank !== 0 && nextRank !== spell && !successors.has(spell)) successors.set(spell, nextRank);
  const spells = atlas.table('spells');
  const ranks = new Map(spells.map(({ id, firstRank, rank }) => [`${firstRank}/${rank}`, id]));
  const previous = new Map<number, number>();
  for (const { id, firstRank, rank } of spells) {
    const before = rank > 1 && id !== firstRank && ranks.get(`${firstRank}/${rank - 1}`);
    if (before) previous.set(id, before);
  }
  const talents = new Map<number, Talent>();
  for (const talent of atlas.table('talents')) for (const spell of talent.ranks) talents.set(spell, talent);
  return {
    abilities: groupBy(atlas.table('abilities'), ({ spell }) => spell),
    previous,
    successors,
    talents,
  };
});
