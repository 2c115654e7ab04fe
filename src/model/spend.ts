import type { Shelf } from '../store/shelf.ts';
import type { Allowance, ModelSettings } from './settings.ts';

const SPELL_MS = 5 * 60_000;
const PERIODS_MS = { perHour: 3_600_000, perDay: 86_400_000 };
export type Period = keyof typeof PERIODS_MS;
const PERIODS = Object.keys(PERIODS_MS) as Period[];

/** What was spent in five minutes. */
export interface Outlay extends Allowance {
  /** By the wall clock. */
  fromMs: number;
}

/** The calls and tokens of the last day, which outlast the process. */
export class Spend {
  readonly #shelf: Shelf<Outlay>;

  constructor(shelf: Shelf<Outlay>) {
    this.#shelf = shelf;
  }

  within(period: Period, nowMs: number): Allowance {
    const total = { calls: 0, tokens: 0 };
    for (const { fromMs, calls, tokens } of this.#shelf.values()) {
      if (fromMs + SPELL_MS + PERIODS_MS[period] <= nowMs) continue;
      total.calls += calls;
      total.tokens += tokens;
    }
    return total;
  }

  /** The period of whose allowance one more call would use more than that share. */
  exceededBy(tokens: number, limits: ModelSettings, share: number, nowMs: number): Period | undefined {
    return PERIODS.find((period) => {
      const [spent, most] = [this.within(period, nowMs), limits[period]];
      return spent.calls >= share * most.calls || spent.tokens + tokens > share * most.tokens;
    });
  }

  /** `tokens` is negative to correct an estimate that was added at the same `atMs`. */
  add({ calls, tokens }: Allowance, atMs: number): void {
    const fromMs = atMs - (atMs % SPELL_MS);
    const before = this.#shelf.get(`${fromMs}`) ?? { calls: 0, tokens: 0 };
    this.#shelf.set(`${fromMs}`, { fromMs, calls: before.calls + calls, tokens: before.tokens + tokens });
    for (const old of [...this.#shelf.values()])
      if (old.fromMs + PERIODS_MS.perDay < fromMs) this.#shelf.delete(`${old.fromMs}`);
  }
}
