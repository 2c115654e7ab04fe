import { bearing, distance, flatDistance, type Point, turnBetween } from '../atlas/space.ts';
import type { Client } from '../client/client.ts';
import type { Unit, WorldView } from '../client/world-view.ts';
import { type Guid, guidKind } from '../protocol/guid.ts';

/** One who has selected it counts as this much nearer, since a spell or a shot reaches further than a hand. */
const HEAD_START_YARDS = 10;
const AT_WORK_YARDS = 5.5;
const FURTHEST_RIVAL_YARDS = 50;
/** A runner whose line passes this near a thing is taken to be making for it. */
const AIM_YARDS = 4;

const isOtherPlayer = (unit: Unit, self: Unit): boolean =>
  unit.entry === 0 && unit !== self && unit.health !== 0 && guidKind(unit.guid) === 'player';

/** The living players in view, but for the character and its group. */
export function rivalsOf({ view: { units, self, group } }: Client): Unit[] {
  const rivals: Unit[] = [];
  for (const unit of units.values()) {
    if (!isOtherPlayer(unit, self)) continue;
    if (!group?.members.some(({ guid }) => guid === unit.guid)) rivals.push(unit);
  }
  return rivals;
}

/** Whether one of them has it selected and is about as near. */
export function isSelectedBy(rivals: Unit[], self: Point, thing: Point & { guid: Guid }): boolean {
  const yards = flatDistance(self, thing) + HEAD_START_YARDS;
  return rivals.some((rival) => rival.target === thing.guid && flatDistance(rival, thing) < yards);
}

/** Whether another player is heading for a node or a quest's object, or already stands over it. */
export function isSpokenFor({ units, self }: WorldView, thing: Point): boolean {
  const ownYards = distance(self, thing);
  for (const unit of units.values()) {
    if (!isOtherPlayer(unit, self)) continue;
    const yards = distance(unit, thing);
    const turn = turnBetween(unit.facing, bearing(unit, thing));
    if (yards > FURTHEST_RIVAL_YARDS || turn > Math.PI / 2) continue;
    if (unit.isAdvancing ? yards * Math.sin(turn) < AIM_YARDS : yards < Math.min(AT_WORK_YARDS, ownYards))
      return true;
  }
  return false;
}

/** Whether another player has selected something, is heading for it or stands over it. */
export const isClaimed = (client: Client, thing: Point & { guid: Guid }): boolean =>
  isSelectedBy(rivalsOf(client), client.view.self, thing) || isSpokenFor(client.view, thing);
