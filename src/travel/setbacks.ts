import type { Mind } from '../decision/memory.ts';
import type { Setback } from './travel-memory.ts';

const REMEMBERED_MS = 1_800_000;
const MOST_REMEMBERED = 64;
/** What has failed once is tried again only if every other way is this much worse. */
const SHUN_MS = 600_000;
/** A link that has failed so often is not tried again. */
export const TIMES_TO_GIVE_UP = 2;

export const setbacksOf = ({ memory, client }: Mind, kind: Setback['kind']): Setback[] =>
  memory.travel.setbacks.filter((setback) => setback.kind === kind && setback.untilMs > client.nowMs);

export function noteSetback(mind: Mind, kind: Setback['kind'], id: number, times = 1): void {
  const { memory, client } = mind;
  const earlier = setbacksOf(mind, kind).find((setback) => setback.id === id);
  memory.travel.setbacks = [
    ...memory.travel.setbacks.filter((setback) => setback !== earlier && setback.untilMs > client.nowMs),
    { kind, id, times: times + (earlier?.times ?? 0), untilMs: client.nowMs + REMEMBERED_MS },
  ].slice(-MOST_REMEMBERED);
}

/** What each costs a route besides. */
export const shunned = (mind: Mind, kind: 'region' | 'link'): Map<number, number> =>
  new Map(
    setbacksOf(mind, kind).map(({ id, times }) => [
      id,
      kind === 'link' && times >= TIMES_TO_GIVE_UP ? Number.POSITIVE_INFINITY : times * SHUN_MS,
    ]),
  );
