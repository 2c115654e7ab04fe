import type { Notice } from './notice.ts';

/** However late the frames are, a bot with cause to think waits no longer. */
const LONGEST_WAIT_MS = 1000;
/** Logins go on once no thought has been put off for this long. */
const RECOVERY_MS = 3000;
/** A collection or a burst of logins is over sooner. */
const WORTH_TELLING_MS = 20_000;
const TELL_AGAIN_MS = 15 * 60_000;

/** Whether the frame under way has fallen so far behind the clock that it should put off what it can. */
export type IsLate = () => boolean;

/**
 * What gives way when the core cannot carry the fleet: first the logins, and with them the speed of thought.
 * Reading, acknowledging and moving never do, since a server drops a client that lags in those.
 */
export class Strain {
  /** Counts each frame that each bot has waited. */
  thoughtsPutOff = 0;
  readonly #onNotice: (notice: Notice) => void;
  #isLate: IsLate | undefined;
  #nowMs = 0;
  #sinceMs = 0;
  #untilMs = 0;
  #quietUntilMs = 0;

  constructor(onNotice: (notice: Notice) => void) {
    this.#onNotice = onNotice;
  }

  get isFelt(): boolean {
    return this.#nowMs < this.#untilMs;
  }

  frame(nowMs: number, isLate: IsLate | undefined): void {
    this.#nowMs = nowMs;
    this.#isLate = isLate;
    if (!this.isFelt) this.#sinceMs = nowMs;
    if (nowMs - this.#sinceMs < WORTH_TELLING_MS || nowMs < this.#quietUntilMs) return;
    this.#quietUntilMs = nowMs + TELL_AGAIN_MS;
    const text = 'this core cannot keep up, so the bots react more slowly and no more log in; run fewer';
    this.#onNotice({ bot: '', level: 'warn', text });
  }

  putsOff(dueSinceMs: number): boolean {
    if (this.#nowMs - dueSinceMs >= LONGEST_WAIT_MS || !this.#isLate?.()) return false;
    this.thoughtsPutOff++;
    this.#untilMs = this.#nowMs + RECOVERY_MS;
    return true;
  }
}
