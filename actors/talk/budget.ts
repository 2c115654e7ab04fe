import type { WorldView } from '../../src/client/world-view.ts';
import { nextTurnAtMs, type Rate, type Turns, takeTurn } from '../../src/decision/commands/rate.ts';

/** About as wide as a line carries. */
const PLACE_YARDS = 50;
const MINUTE_MS = 60_000;

export const placeOf = ({ map, self }: WorldView): string =>
  `place ${map} ${Math.round(self.x / PLACE_YARDS)} ${Math.round(self.y / PLACE_YARDS)}`;

/** Half a minute's worth may come at once. */
export const perMinute = (lines: number): Rate => ({
  burst: Math.ceil(lines / 2),
  everyMs: MINUTE_MS / lines,
});

export const onceIn = (everyMs: number): Rate => ({ burst: 1, everyMs });

export type Allowance = [key: string, rate: Rate];

/** Every limit on talk, each under a key. One that has run out is forgotten. */
export class Budget {
  nowMs = 0;
  readonly #turns = new Map<string, Turns>();
  #sweepAtMs = 0;

  frame(nowMs: number): void {
    this.nowMs = nowMs;
    if (nowMs < this.#sweepAtMs) return;
    this.#sweepAtMs = nowMs + MINUTE_MS;
    for (const [key, { spentUpToMs }] of this.#turns) if (spentUpToMs <= nowMs) this.#turns.delete(key);
  }

  /** Whether any of it is in use. */
  isDrawnOn(key: string): boolean {
    return (this.#turns.get(key)?.spentUpToMs ?? 0) > this.nowMs;
  }

  /** Takes a turn of each, or of none. */
  take(...allowances: Allowance[]): boolean {
    const isFree = ([key, rate]: Allowance): boolean =>
      rate.burst > 0 &&
      Number.isFinite(rate.everyMs) &&
      nextTurnAtMs(this.#turns.get(key) ?? { spentUpToMs: 0 }, rate) <= this.nowMs;
    if (!allowances.every(isFree)) return false;
    for (const [key, rate] of allowances) {
      const turns = this.#turns.get(key) ?? { spentUpToMs: 0 };
      takeTurn(turns, rate, this.nowMs);
      this.#turns.set(key, turns);
    }
    return true;
  }

  /** Draws on it for that long, whatever was there. */
  mark(key: string, forMs: number): void {
    this.#turns.set(key, { spentUpToMs: this.nowMs + forMs });
  }
}
