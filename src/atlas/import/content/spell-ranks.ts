import type { Content } from '../../content.ts';
import type { Spell } from '../../spells.ts';

/** Longer than any real chain: it ends the walk where rows form a loop. */
const MAX_RANK = 64;

type Ranking = Pick<Spell, 'firstRank' | 'rank'>;

/**
 * Ranks come from three places, as on the server: talents, abilities that name their next rank, and the
 * database's own `[spell, previous rank]` pairs, which only fill what the client's tables leave open.
 */
export function rankSpells(
  { abilities, talents }: Pick<Content, 'abilities' | 'talents'>,
  chained: [spell: number, previous: number][],
): (spell: number) => Ranking {
  const previous = new Map(chained);
  const listed = new Set(abilities.map((ability) => ability.spell));
  for (const { spell, nextRank } of abilities) if (listed.has(nextRank)) previous.set(nextRank, spell);
  for (const { ranks } of talents) {
    for (let i = 1; i < ranks.length; i++) previous.set(ranks[i], ranks[i - 1]);
  }
  return (spell) => {
    const ranking = { firstRank: spell, rank: 1 };
    for (let id = previous.get(spell); id && ranking.rank < MAX_RANK; id = previous.get(id)) {
      ranking.firstRank = id;
      ranking.rank++;
    }
    return ranking;
  };
}
