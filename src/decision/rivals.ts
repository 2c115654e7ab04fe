import { flatDistance, type Point } from '../atlas/space.ts';
import type { Client } from '../client/client.ts';
import type { Unit } from '../client/world-view.ts';
import { type Guid, guidKind } from '../protocol/guid.ts';
import { isSpokenFor } from './courtesy.ts';

/** One who has selected it counts as this much nearer, since a spell or a shot reaches further than a hand. */
const HEAD_START_YARDS = 10;

/** The living players in view, but for the character and its group. */
export function rivalsOf({ view: { units, self, group } }: Client): Unit[] {
  const rivals: Unit[] = [];
  for (const unit of units.values()) {
    if (unit.entry !== 0 || unit === self || unit.health === 0 || guidKind(unit.guid) !== 'player') continue;
    if (!group?.members.some(({ guid }) => guid === unit.guid)) rivals.push(unit);
  }
  return rivals;
}

/** Whether one of them has it selected and is about as near. */
export function isSelectedBy(rivals: Unit[], self: Point, thing: Point & { guid: Guid }): boolean {
  const yards = flatDistance(self, thing) + HEAD_START_YARDS;
  return rivals.some((rival) => rival.target === thing.guid && flatDistance(rival, thing) < yards);
}

/** Whether another player has selected something, is heading for it or stands over it. */
export const isClaimed = (client: Client, thing: Point & { guid: Guid }): boolean =>
  isSelectedBy(rivalsOf(client), client.view.self, thing) || isSpokenFor(client.view, thing);
