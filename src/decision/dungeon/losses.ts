import { lifeOf } from '../../client/units.ts';
import type { Scene } from '../party/briefing.ts';
import type { Expedition } from './expedition.ts';
import { endFight } from './fights.ts';
import { noteSetback } from './goals.ts';

const MOST_WIPES = { aBoss: 3, inAll: 6 };

export function noteWipe(expedition: Expedition, nowMs: number): void {
  const { leg, losses, fight } = expedition;
  if (fight) fight.leastHealth = 0;
  endFight(expedition, nowMs);
  expedition.isWiped = true;
  expedition.missed.clear();
  losses.wipes++;
  if (leg) leg.wipes++;
}

export function noteDeaths({ minds }: Scene, { fallen, losses, leg }: Expedition): void {
  for (const { client } of minds) {
    const { guid } = client.view.self;
    if (lifeOf(client.view) === 'alive') fallen.delete(guid);
    else if (!fallen.has(guid)) {
      fallen.add(guid);
      losses.deaths++;
      if (leg) leg.deaths++;
    }
  }
}

/** Gives up a boss that has cost too much. Returns why the whole run has, if it has. */
export function weighLosses({ briefing }: Scene, expedition: Expedition): string | undefined {
  const { leg, losses, setbacks } = expedition;
  for (const each of leg ? [leg, losses] : [losses])
    each.wipes = Math.max(each.wipes, Math.floor(each.deaths / briefing.members.length));
  if (leg && leg.wipes >= MOST_WIPES.aBoss && !setbacks.get(leg.boss)?.isFinal)
    noteSetback(expedition, leg.boss, { why: `${leg.deaths} deaths on the way to it`, isFinal: true });
  return losses.wipes >= MOST_WIPES.inAll ? `${losses.deaths} deaths in all` : undefined;
}
