import { greyLevel } from '../../atlas/levels.ts';
import { type Point, pathLength, pointAlong, pointOf } from '../../atlas/space.ts';
import type { Client } from '../../client/client.ts';
import { crosses, type Threat, threatsInView } from '../danger.ts';

/** Time enough to stop between two looks. */
const AHEAD_YARDS = 14;

/** Who is about to notice the character on its route, and is no pushover. */
export function threatsAhead(client: Client): Threat[] {
  const { self } = client.view;
  const { route } = client.state.mover;
  if (!route?.goal || route.end) return [];
  const points: Point[] = [pointOf(self), ...route.points.slice(route.next)];
  const yards = Math.min(AHEAD_YARDS, pathLength(points) - route.goal.rangeYards);
  if (yards <= 0) return [];
  const ahead = pointAlong(points, yards);
  return threatsInView(client).filter(
    (threat) => threat.level > greyLevel(self.level) && crosses(self, ahead, threat),
  );
}
