import type { Report } from './rules.ts';

/** vMaNGOS allows a mover this long between two timestamps. */
const MAX_GAP_MS = 1000;
/** How late the network may deliver a packet, and so how much a burst may catch up. */
const MAX_DELAY_MS = 2500;
const MAX_LEAD_MS = 1500;
/** No two honest clocks differ by a thousandth. */
const DRIFT = 1.001;

/** Holds a client's timestamps against each other and against the realm's clock. */
export class ClockCheck {
  readonly #report: Report;
  /** 0 until the first packet. */
  #stampMs = 0;
  #heardAtMs: number;
  #leadMs = 0;
  #behindMs = 0;
  #isSilent = false;

  constructor(nowMs: number, report: Report) {
    this.#heardAtMs = nowMs;
    this.#report = report;
  }

  /** Returns the client's time since its last packet. */
  stamp(stampMs: number, nowMs: number, wasMoving: boolean): number {
    if (stampMs === 0) {
      this.#report('zero_time');
      return 0;
    }
    const gapMs = this.#stampMs === 0 ? 0 : stampMs - this.#stampMs;
    if (gapMs < 0) this.#report('time_reversed');
    if (wasMoving && gapMs > MAX_GAP_MS && !this.#isSilent) this.#report('silent_while_moving');
    if (this.#stampMs !== 0) {
      this.#leadMs = Math.max(-MAX_DELAY_MS, this.#leadMs + gapMs - (nowMs - this.#heardAtMs) * DRIFT);
    }
    if (this.#leadMs > MAX_LEAD_MS) {
      this.#report('clock_ahead');
      this.#leadMs = 0;
    }
    this.#stampMs = stampMs;
    this.#heardAtMs = nowMs;
    this.#isSilent = false;
    return Math.max(0, gapMs);
  }

  allowFor(behindMs: number): void {
    if (this.#stampMs !== 0) this.#leadMs -= behindMs - this.#behindMs;
    this.#behindMs = behindMs;
  }

  /** Call while the body is moving. One silence is reported once. */
  listen(nowMs: number): void {
    if (this.#isSilent || nowMs - this.#heardAtMs <= MAX_GAP_MS + MAX_DELAY_MS) return;
    this.#isSilent = true;
    this.#report('silent_while_moving');
  }
}
