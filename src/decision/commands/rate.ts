/** So many at once, and then one in each `everyMs`. */
export interface Rate {
  burst: number;
  everyMs: number;
}

/** The whole state of a rate limit is the time up to which its turns have been used. */
export interface Turns {
  spentUpToMs: number;
}

export const nextTurnAtMs = ({ spentUpToMs }: Turns, { burst, everyMs }: Rate): number =>
  spentUpToMs - (burst - 1) * everyMs;

/** Returns false, and takes nothing, if no turn is free. */
export function takeTurn(turns: Turns, rate: Rate, nowMs: number): boolean {
  if (nextTurnAtMs(turns, rate) > nowMs) return false;
  turns.spentUpToMs = Math.max(turns.spentUpToMs, nowMs) + rate.everyMs;
  return true;
}
