import { AuthResult } from '../../../src/protocol/constants/session.ts';
import type { Session } from './session.ts';

/** Lets in so many accounts, whether they play or sit at the character list. The rest wait in line. */
export class LoginQueue {
  readonly #limit: number;
  readonly #admitted = new Set<Session>();
  readonly #waiting = new Set<Session>();
  #hasMoved = false;

  constructor(limit = Number.POSITIVE_INFINITY) {
    this.#limit = limit;
  }

  holds(session: Session): boolean {
    return this.#waiting.has(session);
  }

  /** A session that replaces one of the same account takes over its seat. */
  join(session: Session, replaced: Session | undefined): void {
    const inherits = replaced !== undefined && this.#admitted.delete(replaced);
    if (replaced) this.leave(replaced);
    if (inherits || (this.#waiting.size === 0 && this.#admitted.size < this.#limit)) {
      this.#admitted.add(session);
      const billing = { timeLeft: 0, flags: 0, timeRested: 0 };
      session.send('SMSG_AUTH_RESPONSE', { result: AuthResult.ok, billing });
    } else {
      this.#waiting.add(session);
      session.send('SMSG_AUTH_RESPONSE', { result: AuthResult.queued, queuePosition: this.#waiting.size });
    }
  }

  leave(session: Session): void {
    if (this.#admitted.delete(session) || this.#waiting.delete(session)) this.#hasMoved = true;
  }

  /** Fills the free seats, and tells those who still wait of their new places. */
  advance(): void {
    if (!this.#hasMoved) return;
    this.#hasMoved = false;
    let queuePosition = 0;
    for (const session of this.#waiting) {
      if (this.#admitted.size >= this.#limit) {
        session.send('SMSG_AUTH_RESPONSE', { result: AuthResult.queued, queuePosition: ++queuePosition });
        continue;
      }
      this.#waiting.delete(session);
      this.#admitted.add(session);
      session.outsideSinceMs = session.world.nowMs;
      session.send('SMSG_AUTH_RESPONSE', { result: AuthResult.ok });
    }
  }
}
