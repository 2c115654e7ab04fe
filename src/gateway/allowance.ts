// The page uses this file too, so it imports nothing.

export interface Rate {
  perSecond: number;
  burst: number;
}

/** What one client may send over /ws. */
export const MESSAGE_RATE: Rate = { perSecond: 20, burst: 100 };

/** What our own clients keep to: less, since messages may arrive in a heap. */
export const CLIENT_RATE: Rate = { perSecond: 0.75 * MESSAGE_RATE.perSecond, burst: MESSAGE_RATE.burst / 2 };

/** A token bucket, by the wall clock. */
export class Allowance {
  readonly #rate: Rate;
  #left: number;
  #countedAtMs = performance.now();

  constructor(rate: Rate) {
    this.#rate = rate;
    this.#left = rate.burst;
  }

  /** Takes one, if there is one. */
  take(): boolean {
    const nowMs = performance.now();
    const earned = ((nowMs - this.#countedAtMs) / 1000) * this.#rate.perSecond;
    this.#left = Math.min(this.#left + earned, this.#rate.burst);
    this.#countedAtMs = nowMs;
    if (this.#left < 1) return false;
    this.#left--;
    return true;
  }
}
