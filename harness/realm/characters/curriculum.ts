import type { Atlas } from '../../../src/atlas/atlas.ts';
import type { Ability, Talent } from '../../../src/atlas/content.ts';

/** An atlas's spells, indexed by how they are learnt. */
export class Curriculum {
  static readonly #byAtlas = new WeakMap<Atlas, Curriculum>();
  readonly abilities = new Map<number, Ability[]>();
  /** The rank before each spell. */
  readonly previous = new Map<number, number>();
  /** The rank that takes each spell's place in the spellbook, for those that are not kept side by side. */
  readonly successors = new Map<number, number>();
  /** By the spell of each rank. */
  readonly talents = new Map<number, Talent>();

  private constructor(atlas: Atlas) {
    for (const ability of atlas.table('abilities')) {
      const { spell, nextRank } = ability;
      this.abilities.set(spell, [...(this.abilities.get(spell) ?? []), ability]);
      if (nextRank !== 0 && nextRank !== spell && !this.successors.has(spell))
        this.successors.set(spell, nextRank);
    }
    const spells = atlas.table('spells');
    const ranks = new Map(spells.map(({ id, firstRank, rank }) => [`${firstRank}/${rank}`, id]));
    for (const { id, firstRank, rank } of spells) {
      const before = rank > 1 && id !== firstRank && ranks.get(`${firstRank}/${rank - 1}`);
      if (before) this.previous.set(id, before);
    }
    for (const talent of atlas.table('talents'))
      for (const spell of talent.ranks) this.talents.set(spell, talent);
  }

  static of(atlas: Atlas): Curriculum {
    const curriculum = Curriculum.#byAtlas.get(atlas) ?? new Curriculum(atlas);
    Curriculum.#byAtlas.set(atlas, curriculum);
    return curriculum;
  }
}
