import { type Point, pathLength, pointAlong, stepFrom } from '../../atlas/space.ts';
import type { Unit } from '../../client/world-view.ts';
import { type Formation, ordersOf } from '../commands/standing-orders.ts';
import type { Mind } from '../memory.ts';
import { type Role, roleOf } from '../party/briefing.ts';
import type { Trail } from './trail.ts';

const SPACING_YARDS = 2.5;
const FAR_YARDS = 20;
/** More stand in further rings. */
const IN_A_RING = 6;

/** A follower's place among `count`, from 0. */
interface Seat {
  rank: number;
  count: number;
  role: Role;
}

/** From the guide, turned from its heading. */
interface Offset {
  turn: number;
  yards: number;
}

function inRing({ rank, count }: Seat, arc: number, yards: number): Offset {
  const share = ((rank % IN_A_RING) + 0.5) / Math.min(count, IN_A_RING);
  return { turn: Math.PI + arc * (share - 0.5), yards: yards + SPACING_YARDS * Math.floor(rank / IN_A_RING) };
}

const onWing = ({ rank }: Seat, turn: number): Offset => ({
  turn: rank % 2 === 0 ? turn : -turn,
  yards: SPACING_YARDS * (1 + Math.floor(rank / 2)),
});

/** A number is so many yards back along the guide's own steps. */
const SHAPES: Record<Formation, (seat: Seat) => Offset | number> = {
  near: (seat) => inRing(seat, Math.PI, 3),
  melee: (seat) => inRing(seat, Math.PI, 1.5),
  circle: (seat) => inRing(seat, 2 * Math.PI, 6),
  line: (seat) => onWing(seat, Math.PI / 2),
  arrow: (seat) => (seat.role === 'tank' ? { turn: 0, yards: 4 + seat.rank } : onWing(seat, 0.8 * Math.PI)),
  queue: ({ rank }) => SPACING_YARDS * (rank + 1),
  far: ({ rank }) => FAR_YARDS + rank,
};

function seatOf(mind: Mind, guide: Unit): Seat {
  const { self } = mind.client.view;
  const followers =
    mind.memory.party?.members.filter(({ isBot, guid }) => isBot && guid !== guide.guid) ?? [];
  const rank = followers.findIndex(({ guid }) => guid === self.guid);
  // Those who attend one master with no party cannot count each other.
  const place =
    rank === -1 ? { rank: self.guid % IN_A_RING, count: IN_A_RING } : { rank, count: followers.length };
  return { role: roleOf(mind), ...place };
}

/** Its place in the formation, and then one in the guide's steps for where there is no room for that. */
export function placesBehind(mind: Mind, guide: Unit, { steps, heading }: Trail): [Point, Point] {
  const seat = seatOf(mind, guide);
  const shape = SHAPES[ordersOf(mind).formation](seat);
  const back = [guide, ...steps.toReversed()];
  if (typeof shape !== 'number')
    return [stepFrom(guide, heading + shape.turn, shape.yards), pointAlong(back, 1.5 * (seat.rank + 1))];
  const inSteps = pointAlong(back, shape);
  return [stepFrom(inSteps, heading + Math.PI, Math.max(0, shape - pathLength(back))), inSteps];
}
