import { type Point, stepFrom } from '../atlas/space.ts';
import type { Client } from '../client/client.ts';

const BACK_OFF_YARDS = 1.5;
const PAST_YARDS = 5;
/** Just above what the character can step on to. */
const PROBE_HEIGHT_YARDS = 1.2;
/** Left is positive. */
const SIDESTEP_YARDS = [3, -3, 6, -6, 10, -10, 15, -15, 22, -22, 30, -30];
/** Keeps the character's shoulder off the corner that the probe only just cleared. */
const CLEARANCE_YARDS = 1;

/**
 * Straight legs that back off from whatever stops the character, step aside and pass it. Each further
 * `attempt` starts wider, since the obstacle may be one that only the server knows of.
 */
export function wayRound({ view, physics, navigation }: Client, attempt: number): Point[] {
  const { map, self } = view;
  const raised = (point: Point): Point => ({ ...point, z: point.z + PROBE_HEIGHT_YARDS });
  const isOpen = (from: Point, to: Point | undefined): to is Point =>
    to !== undefined && physics.lineOfSight(map, raised(from), raised(to));
  const onMesh = (point: Point): Point | undefined => navigation.nearestPoint(map, point, 2);
  const back = stepFrom(self, self.facing, -BACK_OFF_YARDS);
  const legsAt = (yards: number): Point[] | undefined => {
    const aside = onMesh(stepFrom(back, self.facing + Math.PI / 2, yards));
    if (!isOpen(back, aside)) return undefined;
    const past = onMesh(stepFrom(aside, self.facing, PAST_YARDS));
    return isOpen(aside, past) ? [back, aside, past] : undefined;
  };
  for (const yards of SIDESTEP_YARDS.slice(attempt)) {
    const legs = legsAt(yards) && legsAt(yards + Math.sign(yards) * CLEARANCE_YARDS);
    if (legs) return legs;
  }
  return [back];
}

/** A spot a few steps away that is on the mesh, behind the character if there is room there. */
export function openSpotNear({ view: { map, self }, navigation }: Client, yards: number): Point {
  const spots = [2, 1, 3, 0].map((quarterTurns) =>
    stepFrom(self, self.facing + (quarterTurns * Math.PI) / 2, yards),
  );
  return spots.find((spot) => navigation.nearestPoint(map, spot, yards / 2)) ?? spots[0];
}
