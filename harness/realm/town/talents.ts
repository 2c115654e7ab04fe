import { POINTS_PER_ROW, type Talent } from '../../../src/atlas/content.ts';
import { PlayerField } from '../../../src/protocol/update-fields.ts';
import { knows, learn, pointsIn, talentsOf } from '../characters/learning.ts';
import type { Player } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import { refuseDeal } from './dealings.ts';

/** Why it may not have so many points in a talent of its class, if it may not. */
function refusalOf(player: Player, talent: Talent, points: number): string | undefined {
  const { tree, row, ranks, requires, requiredSpell } = talent;
  const talents = talentsOf(player);
  const pointsWhere = (test: (other: Talent) => boolean): number =>
    talents.filter(test).reduce((total, other) => total + pointsIn(player, other), 0);
  const added = points - pointsIn(player, talent);
  if (points > ranks.length) return 'noSuchRank';
  if (added <= 0) return 'known';
  if (added > player.get(PlayerField.talentPoints)) return 'noPoints';
  if (requires && pointsWhere(({ id }) => id === requires.talent) < requires.points) return 'prerequisite';
  if (requiredSpell && !knows(player, requiredSpell)) return 'prerequisite';
  return pointsWhere((other) => other.tree === tree) < row * POINTS_PER_ROW ? 'rowClosed' : undefined;
}

export const talents: Rules = {
  requests: {
    // `rank` counts from 0, and may be several ahead. The servers refuse in silence.
    CMSG_LEARN_TALENT(player, { talent: id, rank }) {
      const talent = talentsOf(player).find((other) => other.id === id);
      const refusal = talent ? refusalOf(player, talent, rank + 1) : 'noSuchTalent';
      if (refusal) refuseDeal(player, 'talent', refusal);
      if (refusal || !talent) return;
      player.record({ kind: 'talent', talent: id, points: rank + 1 });
      learn(player, talent.ranks[rank]);
    },
  },
};
