import type { Assignment } from '../machines/activities/catalog.ts';
import { distance, type Place, type Point } from '../src/atlas/space.ts';
import { lifeOf } from '../src/client/units.ts';
import { ordersOf } from '../src/decision/commands/standing-orders.ts';
import { guideOf, lastKnownPlaceOf } from '../src/decision/follow/whereabouts.ts';
import type { Mind } from '../src/decision/memory.ts';

/** A follower may stray this far for a fight or a node. */
const NEAR_YARDS = 60;

const isNear = ({ client: { view } }: Mind, place: Point & Partial<Place>): boolean =>
  (place.map ?? view.map) === view.map && distance(view.self, place) <= NEAR_YARDS;

function waitsForMaster(mind: Mind, player: string | undefined): boolean {
  const guide = guideOf(mind, player);
  if (!guide || ordersOf(mind).stance === 'stay') return true;
  const member = mind.client.view.group?.members.find(({ guid }) => guid === guide.guid);
  if (member && (!member.isOnline || member.life === 'ghost')) return true;
  const place = lastKnownPlaceOf(mind, guide.name);
  return !place || isNear(mind, place);
}

function waitsForMembers(mind: Mind): boolean {
  const { party } = mind.memory;
  const { view } = mind.client;
  if (!party || party.phase === 'forming') return true;
  const { phase, meetAt, plan, members, guide, leader } = party;
  if (phase === 'over' || lifeOf(view) !== 'alive') return false;
  // Until there is a plan, nobody is inside, and the others wait for the first to go in.
  const isFirst = phase === 'running' && [guide, leader].includes(view.self.guid);
  if (!plan) return !isFirst && (!meetAt || isNear(mind, meetAt));
  const isHeldUp = plan.step === 'regroup' || (plan.step === 'rest' && members.some(({ isBot }) => !isBot));
  return isHeldUp && view.map === party.dungeon && isNear(mind, plan.camp);
}

/** It is where it should be, and the next move is its master's or another member's. */
export function waitsForOthers(mind: Mind, assignment: Assignment): boolean {
  if (assignment.type === 'follow') return waitsForMaster(mind, assignment.player);
  return assignment.type === 'dungeon' && waitsForMembers(mind);
}
