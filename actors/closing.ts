import type { BotActor } from './bot-actor.ts';
import { type Audit, Drain } from './drain.ts';
import type { Loader } from './loader.ts';
import type { Notice } from './notice.ts';

/** A realm may announce its shutdown hours ahead; the bots play on until this long before it. */
const LEAVE_AHEAD_MS = 120_000;
/** The server's own countdown may run a little behind. */
const RETURN_AFTER_MS = 5000;

interface ClosingOptions {
  loader: Loader;
  bots: ReadonlyMap<string, BotActor>;
  onNotice(notice: Notice): void;
  onAudit(audit: Audit): void;
}

/** Empties the realm of bots: for good when botsys stops, and for a while when the realm says that it will. */
export class Closing {
  state: 'open' | 'realmClosing' | 'draining' | 'drained' = 'open';
  readonly #options: ClosingOptions;
  #drain: Drain | undefined;
  #realmClosesAtMs = Number.POSITIVE_INFINITY;

  constructor(options: ClosingOptions) {
    this.#options = options;
  }

  /** Infinite if the realm has called its shutdown off. */
  expectRealmToClose(atMs: number): void {
    this.#realmClosesAtMs = atMs;
  }

  drain(cause: string, nowMs: number, graceMs: number): void {
    if (this.state === 'draining' || this.state === 'drained') return;
    this.state = 'draining';
    this.#begin(cause, nowMs, nowMs + graceMs);
  }

  frame(nowMs: number): void {
    const { loader } = this.#options;
    if (this.#drain && (loader.connected === 0 || nowMs >= this.#drain.endsAtMs)) this.finish(nowMs);
    const leftMs = this.#realmClosesAtMs - nowMs;
    const isRealmClosing = leftMs <= LEAVE_AHEAD_MS && leftMs > -RETURN_AFTER_MS;
    if (this.state === 'open' && isRealmClosing) {
      this.state = 'realmClosing';
      this.#begin("the realm's shutdown notice", nowMs, this.#realmClosesAtMs);
    } else if (this.state === 'realmClosing' && !isRealmClosing) {
      this.state = 'open';
      this.#drain = undefined;
      loader.open();
    }
  }

  /** Ends a drain where it stands. */
  finish(nowMs: number): void {
    if (this.#drain) this.#options.onAudit(this.#drain.audit(nowMs));
    this.#drain = undefined;
    if (this.state === 'draining') this.state = 'drained';
  }

  #begin(cause: string, nowMs: number, endsAtMs: number): void {
    const { loader, bots, onNotice } = this.#options;
    this.#drain = new Drain(cause, bots.values(), nowMs, endsAtMs);
    loader.close();
    const seconds = Math.max(0, Math.round((endsAtMs - nowMs) / 1000));
    onNotice({ bot: '', level: 'warn', text: `logging every bot out within ${seconds} s, for ${cause}` });
  }
}
