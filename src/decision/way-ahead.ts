import { greyLevel } from '../atlas/levels.ts';
import { distance, type Point, pathLength, pointAlong, pointOf } from '../atlas/space.ts';
import type { Client } from '../client/client.ts';
import { crosses, type Threat, threatsInView } from './danger.ts';
import type { Mind } from './memory.ts';
import { isAloneInInstance } from './stranded.ts';
import { gaugeRisk } from './strength.ts';

/** Time enough to stop between two looks. */
const AHEAD_YARDS = 14;
/** A pack is seen to sooner than one that can be drawn out. */
const PACK_AHEAD_YARDS = 24;
const PACK_YARDS = 18;
/** Of its health. Near its end a search has other spots to turn to; otherwise there may be no other way. */
const MOST_RISK = { atTheEnd: 0.35, onTheWay: 0.55 };
const END_YARDS = 90;

/** Who is about to notice the character on its route, and is no pushover. */
export function threatsAhead(client: Client, aheadYards = AHEAD_YARDS): Threat[] {
  const { self } = client.view;
  const { route } = client.state.mover;
  if (!route?.goal || route.end) return [];
  const points: Point[] = [pointOf(self), ...route.points.slice(route.next)];
  const yards = Math.min(aheadYards, pathLength(points) - route.goal.rangeYards);
  if (yards <= 0) return [];
  const ahead = pointAlong(points, yards);
  // An instance's elites are no pushovers for being grey.
  const harmless = isAloneInInstance(client) ? 0 : greyLevel(self.level);
  return threatsInView(client, yards).filter(
    (threat) => threat.level > harmless && crosses(self, ahead, threat),
  );
}

/** Whether it is about to walk into a pack that is better left alone. */
export function isWayBarred(mind: Mind, to: Point, hasChoice: boolean): boolean {
  const { client } = mind;
  const [first] = client.view.attackers.size > 0 ? [] : threatsAhead(client, PACK_AHEAD_YARDS);
  if (!first || distance(first, client.view.self) < first.aggroYards) return false;
  const risk = gaugeRisk(mind);
  const risks = threatsInView(client).flatMap((threat) => {
    const creature = distance(threat, first) < PACK_YARDS && client.atlas.find('creatures', threat.entry);
    return creature ? risk(creature, threat.level) : [];
  });
  const most = hasChoice && distance(first, to) < END_YARDS ? MOST_RISK.atTheEnd : MOST_RISK.onTheWay;
  // Each strikes on while those before it are killed.
  return risks.length > 1 && risks.reduce((sum, each, i) => sum + each * (i + 1), 0) > most;
}
