import { bearing, distance, flatDistance, type Point, turnBetween } from '../atlas/space.ts';
import type { Client } from '../client/client.ts';
import { playersIn } from '../client/units.ts';
import type { Unit, WorldView } from '../client/world-view.ts';
import type { Guid } from '../protocol/guid.ts';

/** One who has selected it counts as this much nearer, since a spell or a shot reaches further than a hand. */
const HEAD_START_YARDS = 10;
const AT_WORK_YARDS = 5.5;
const FURTHEST_RIVAL_YARDS = 50;
/** A runner whose line passes this near a thing is taken to be making for it. */
const AIM_YARDS = 4;

/** The living ones. */
const otherPlayersIn = (view: WorldView): Unit[] =>
  playersIn(view).filter((unit) => unit !== view.self && unit.health !== 0);

const outsideGroup = ({ group }: WorldView, players: Unit[]): Unit[] =>
  group ? players.filter((player) => !group.members.some(({ guid }) => guid === player.guid)) : players;

/** The living players in view, but for the character and its group. */
export const rivalsOf = ({ view }: Client): Unit[] => outsideGroup(view, otherPlayersIn(view));

/** Whether one of them has it selected and is about as near. */
export function isSelectedBy(rivals: Unit[], self: Point, thing: Point & { guid: Guid }): boolean {
  const yards = flatDistance(self, thing) + HEAD_START_YARDS;
  return rivals.some((rival) => rival.target === thing.guid && flatDistance(rival, thing) < yards);
}

/** Whether another player is heading for a node or a quest's object, or already stands over it. */
export function isSpokenFor(view: WorldView, thing: Point, players = otherPlayersIn(view)): boolean {
  const ownYards = distance(view.self, thing);
  return players.some((unit) => {
    const yards = distance(unit, thing);
    if (yards > FURTHEST_RIVAL_YARDS || (!unit.isAdvancing && yards >= Math.min(AT_WORK_YARDS, ownYards)))
      return false;
    const turn = turnBetween(unit.facing, bearing(unit, thing));
    return turn <= Math.PI / 2 && (!unit.isAdvancing || yards * Math.sin(turn) < AIM_YARDS);
  });
}

/** Whether another player has selected something, is heading for it or stands over it. */
export type ClaimGauge = (thing: Point & { guid: Guid }) => boolean;

/** One look at the view serves all the things of a decision. */
export function gaugeClaims({ view }: Client): ClaimGauge {
  let players: Unit[] | undefined;
  return (thing) => {
    players ??= otherPlayersIn(view);
    return isSelectedBy(outsideGroup(view, players), view.self, thing) || isSpokenFor(view, thing, players);
  };
}
