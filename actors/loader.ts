import type { Trouble } from '../machines/session/account.ts';
import { FRAME_MS } from '../src/runtime/frame-loop.ts';
import type { Shelf } from '../src/store/shelf.ts';
import type { BotStatus } from './bot-actor.ts';
import type { Policy } from './fleet-options.ts';
import { backOffMs, RealmContact } from './realm-contact.ts';
import type { Strain } from './strain.ts';

/** A bot that has played this long is forgiven its failed logins. */
const SETTLED_MS = 60_000;
const LOGINS_PER_SECOND = 40;

const ON_THE_WAY_IN = new Set(['loggingOn', 'connecting', 'authenticating']);
const OUT = new Set(['offline', 'refused', 'parked']);

/** What the operator has told the loader. It is stored. */
export interface LoaderOrders {
  paused: boolean;
  /** Bots that were logged out one by one, by lower-case name. */
  benched: string[];
}

export interface LoaderState {
  paused: boolean;
  /** The core is not keeping up, so nobody logs in. */
  strained: boolean;
  wanted: number;
  connected: number;
  queued: number;
  waiting: number;
}

export interface LoaderOptions {
  /** It may change at any time. */
  policy: Pick<Policy, 'slots' | 'loginsPerSecond'>;
  strain: Pick<Strain, 'isFelt'>;
  shelf: Shelf<LoaderOrders>;
  tell(bot: string, order: 'connect' | 'leave' | 'stay'): void;
}

interface Seat {
  phase: 'out' | 'knocking' | 'queued' | 'admitted';
  /** Refused, parked or benched: only the operator lets it in again. */
  barred: boolean;
  /** It is off its shift. */
  resting: boolean;
  leaving: boolean;
  hasPlayed: boolean;
  dueAtMs: number;
  admittedAtMs: number;
  failures: number;
}

/**
 * A server that has lost its database says that there is no such account, and a ban may lapse, so a bot that
 * has played keeps trying. Only a wrong password is not worth the ban that it would earn.
 */
const isForGood = ({ final, blame }: Trouble, { hasPlayed }: Seat): boolean =>
  final && (!hasPlayed || blame === 'password');

/** Decides who logs in and when: it keeps the wanted number online, at a bounded rate. */
export class Loader {
  readonly contact = new RealmContact();
  /** While it is closed nobody is let in, whatever the operator's orders. */
  #closed = false;
  readonly #options: LoaderOptions;
  readonly #seats = new Map<string, Seat>();
  /** Those that are out, and neither barred nor resting, in the order in which they go in. */
  readonly #waiting = new Set<string>();
  readonly #counts = { out: 0, knocking: 0, queued: 0, admitted: 0 };
  readonly #benched: Set<string>;
  readonly #retired = new Set<string>();
  #orders: LoaderOrders;
  #nowMs = 0;
  #credit = 1;

  constructor(options: LoaderOptions) {
    this.#options = options;
    this.#orders = options.shelf.get('orders') ?? { paused: false, benched: [] };
    this.#benched = new Set(this.#orders.benched);
  }

  add(bot: string): void {
    const barred = this.#benched.has(bot);
    this.#seats.set(bot, {
      phase: 'out',
      barred,
      resting: false,
      leaving: false,
      hasPlayed: false,
      dueAtMs: 0,
      admittedAtMs: 0,
      failures: 0,
    });
    if (!barred) this.#waiting.add(bot);
    this.#counts.out++;
  }

  /** Those that hold a connection, or are making one. */
  get connected(): number {
    return this.#seats.size - this.#counts.out;
  }

  describe(): LoaderState {
    const { connected } = this;
    const waiting = this.#waiting.size;
    const wanted = Math.min(this.#slots, connected + waiting);
    return {
      paused: this.#orders.paused,
      strained: this.#options.strain.isFelt,
      wanted,
      connected,
      queued: this.#counts.queued,
      waiting,
    };
  }

  frame(nowMs: number): void {
    const perFrame = ((this.#options.policy.loginsPerSecond ?? LOGINS_PER_SECOND) * FRAME_MS) / 1000;
    this.#nowMs = nowMs;
    this.#credit = Math.min(this.#credit + perFrame, Math.max(1, Math.ceil(perFrame)));
    if (this.#closed || this.#orders.paused || this.#options.strain.isFelt) return;
    for (const bot of this.#waiting) {
      if (!this.#hasRoom()) return;
      const seat = this.#seat(bot);
      if (seat.dueAtMs > nowMs) continue;
      this.#credit--;
      this.#waiting.delete(bot);
      this.#move(seat, 'knocking');
      this.#options.tell(bot, 'connect');
    }
  }

  /** Takes in a bot's report. */
  note(bot: string, { session, trouble }: BotStatus): void {
    const seat = this.#seat(bot);
    if (seat.phase === 'out' || ON_THE_WAY_IN.has(session)) return;
    if (OUT.has(session)) {
      this.#takeOut(bot, trouble && { ...trouble, final: isForGood(trouble, seat) });
      return;
    }
    seat.hasPlayed ||= session === 'inWorld';
    this.contact.reached();
    if (seat.phase !== 'admitted') seat.admittedAtMs = this.#nowMs;
    this.#move(seat, session === 'queued' ? 'queued' : 'admitted');
  }

  /** For a bot that has no connection and will not say so itself. An infinite delay bars it. */
  keepOut(bot: string, forMs: number): void {
    this.#takeOut(bot, undefined);
    if (Number.isFinite(forMs)) this.#seat(bot).dueAtMs = this.#nowMs + forMs;
    else this.#bar(bot);
  }

  pause(): void {
    this.#keep({ paused: true });
  }

  /** Also calls off the logouts that the operator asked of all. */
  resume(): void {
    this.#keep({ paused: false });
    if (!this.#closed) this.#recallAll();
  }

  /** Logs one bot out safely, to come back in its turn, or after a time. */
  dismiss(bot: string, forMs = 0): void {
    if (forMs > 0) this.#seat(bot).dueAtMs = this.#nowMs + forMs;
    this.#setLeaving(bot, true);
  }

  dismissAll(): void {
    for (const bot of this.#seats.keys()) this.dismiss(bot);
  }

  /** Logs bots out safely, and keeps them out. */
  bench(...bots: string[]): void {
    for (const bot of bots) {
      this.#benched.add(bot);
      this.retire(bot);
    }
    this.#keep({ benched: [...this.#benched] });
  }

  /** The same, for this run alone. */
  retire(bot: string): void {
    this.#retired.add(bot);
    this.#bar(bot);
    this.dismiss(bot);
  }

  /** Gives bots that are benched, parked or refused another turn. */
  readmit(...bots: string[]): void {
    const freed = bots.filter((bot) => this.#benched.delete(bot));
    if (freed.length > 0) this.#keep({ benched: [...this.#benched] });
    for (const bot of bots) {
      this.#retired.delete(bot);
      Object.assign(this.#seat(bot), { barred: false, failures: 0, dueAtMs: 0 });
      this.#recall(bot);
    }
  }

  /** The same for a parked bot, unless the operator has sent it away since. */
  unpark(bot: string): void {
    if (!this.#benched.has(bot) && !this.#retired.has(bot)) this.readmit(bot);
  }

  /** Logs a bot out until its next shift, or lets it in for that. */
  setResting(bot: string, resting: boolean): void {
    const seat = this.#seat(bot);
    if (seat.resting === resting) return;
    seat.resting = resting;
    if (resting) {
      this.#waiting.delete(bot);
      this.dismiss(bot);
    } else if (seat.phase === 'out' || !this.#orders.paused) this.#recall(bot);
  }

  isResting(bot: string): boolean {
    return this.#seat(bot).resting;
  }

  close(): void {
    this.#closed = true;
    this.dismissAll();
  }

  open(): void {
    this.#closed = false;
    if (!this.#orders.paused) this.#recallAll();
  }

  get #slots(): number {
    return this.#options.policy.slots ?? Number.POSITIVE_INFINITY;
  }

  #hasRoom(): boolean {
    const { knocking, queued } = this.#counts;
    // More bots in the realm's queue would only stand in front of people.
    if (this.#credit < 1 || queued > 0 || this.connected >= this.#slots) return false;
    return this.contact.allows(knocking, this.#nowMs);
  }

  #takeOut(bot: string, trouble: Trouble | undefined): void {
    const seat = this.#seat(bot);
    const wasAdmitted = seat.phase === 'admitted';
    this.#move(seat, 'out');
    seat.leaving = false;
    if (wasAdmitted && this.#nowMs - seat.admittedAtMs >= SETTLED_MS) seat.failures = 0;
    if (trouble && (wasAdmitted || this.contact.isUp))
      seat.dueAtMs = this.#nowMs + backOffMs(seat.failures++);
    if (trouble && this.#counts.admitted + this.#counts.queued === 0)
      this.contact.failed(trouble, this.#nowMs);
    if (trouble?.final) this.#bar(bot);
    else if (!seat.barred && !seat.resting) this.#waiting.add(bot);
  }

  #bar(bot: string): void {
    this.#seat(bot).barred = true;
    this.#waiting.delete(bot);
  }

  #recallAll(): void {
    for (const bot of this.#seats.keys()) this.#recall(bot);
  }

  #recall(bot: string): void {
    const { barred, resting, phase } = this.#seat(bot);
    if (barred || resting) return;
    if (phase === 'out') this.#waiting.add(bot);
    else if (!this.#closed) this.#setLeaving(bot, false);
  }

  #setLeaving(bot: string, leaving: boolean): void {
    const seat = this.#seat(bot);
    if (seat.phase === 'out' || seat.leaving === leaving) return;
    seat.leaving = leaving;
    this.#options.tell(bot, leaving ? 'leave' : 'stay');
  }

  #move(seat: Seat, phase: Seat['phase']): void {
    this.#counts[seat.phase]--;
    this.#counts[phase]++;
    seat.phase = phase;
  }

  #keep(changes: Partial<LoaderOrders>): void {
    this.#orders = { ...this.#orders, ...changes };
    this.#options.shelf.set('orders', this.#orders);
  }

  #seat(bot: string): Seat {
    return this.#seats.get(bot) as Seat;
  }
}
