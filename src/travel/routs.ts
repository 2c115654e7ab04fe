import type { Place } from '../atlas/space.ts';
import type { Mind } from '../decision/memory.ts';
import { isWithin } from './plan.ts';
import type { Rout } from './travel-memory.ts';

const REMEMBERED_MS = 600_000;
const MOST_REMEMBERED = 8;
/** One flight may shake off its pursuers one by one. */
const SAME_FLIGHT_MS = 20_000;
const SAME_GOAL_YARDS = 60;
const TIMES_TO_TURN_BACK = 3;

export const routsOf = ({ memory, client }: Mind): Rout[] =>
  (memory.travel.routs ?? []).filter(({ atMs }) => client.nowMs - atMs < REMEMBERED_MS);

export function noteRout(mind: Mind): void {
  const { memory, client } = mind;
  const routs = routsOf(mind);
  const last = routs.at(-1);
  if (last && client.nowMs - last.atMs < SAME_FLIGHT_MS) return;
  const rout = { place: client.mover.place(), atMs: client.nowMs, boundFor: memory.travel.boundFor };
  memory.travel.routs = [...routs, rout].slice(-MOST_REMEMBERED);
}

/** A journey that a flight breaks off has not failed, so without this it would be taken up again for ever. */
export const isDrivenBackFrom = (mind: Mind, to: Place): boolean =>
  routsOf(mind).filter(({ boundFor }) => boundFor && isWithin(boundFor, to, SAME_GOAL_YARDS)).length >=
  TIMES_TO_TURN_BACK;
