import type { Atlas } from '../../atlas/atlas.ts';
import type { Team } from '../../atlas/content.ts';
import { ownTeam } from '../../client/chat.ts';
import type { Client } from '../../client/client.ts';
import { remembered } from '../../runtime/remembered.ts';
import { isLair } from '../../travel/lairs.ts';
import type { Counter } from './directory.ts';

const safeLevelsOf = remembered(
  (_: Atlas): Record<Team, Map<number, number>> => ({ alliance: new Map(), horde: new Map() }),
);

/** Whether what stands over a counter would kill the character, as the other team's guards do by a neutral tradesman. */
export function isGuardedCounter({ atlas, view }: Client, counter: Counter): boolean {
  const team = ownTeam(view);
  const safeLevels = safeLevelsOf(atlas)[team];
  let level = safeLevels.get(counter.id);
  if (level === undefined) {
    level = 1;
    while (isLair(atlas, { team, level }, counter, 0)) level++;
    safeLevels.set(counter.id, level);
  }
  return view.self.level < level;
}
