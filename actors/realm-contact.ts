import type { Trouble } from '../machines/session/account.ts';

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 30_000;
const TRIES_AT_START = 3;
const BETWEEN_TRIES_AT_START_MS = 10_000;

export const backOffMs = (failures: number): number =>
  Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures);

/** Whether the realm lets bots in. While that is in doubt one bot at a time tries, and the rest follow it. */
export class RealmContact {
  isUp = false;
  /** Set when the realm has never let a bot in, and is not going to. */
  givenUpBecause: string | undefined;
  #wasEverUp = false;
  #failures = 0;
  #nextTryAtMs = 0;

  allows(knocking: number, nowMs: number): boolean {
    return this.isUp || (knocking === 0 && nowMs >= this.#nextTryAtMs && this.givenUpBecause === undefined);
  }

  reached(): void {
    this.isUp = this.#wasEverUp = true;
    this.#failures = 0;
  }

  /** A bot has failed, and no other is connected. */
  failed({ text, final, blame }: Trouble, nowMs: number): void {
    this.isUp = false;
    if (final) {
      if (blame === 'realm' && !this.#wasEverUp) this.givenUpBecause = text;
      return;
    }
    this.#nextTryAtMs = nowMs + (this.#wasEverUp ? backOffMs(this.#failures) : BETWEEN_TRIES_AT_START_MS);
    if (++this.#failures >= TRIES_AT_START && !this.#wasEverUp)
      this.givenUpBecause = `${text} (tried ${TRIES_AT_START} times)`;
  }
}
