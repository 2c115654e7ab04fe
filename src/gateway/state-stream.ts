import { isDeepStrictEqual } from 'node:util';
import type { Fleet } from '../../actors/fleet.ts';

export const PUBLISH_MS = 250;
const MAX_STALL_MS = 10_000;

type Row = Record<string, unknown>;

export interface Subscriber {
  /** Whether what was sent earlier has yet to leave this process. */
  readonly isBehind: boolean;
  send(message: object): void;
  drop(reason: string): void;
}

interface Subscription {
  /** Lower-case names, or undefined for every bot. */
  names: ReadonlySet<string> | undefined;
  needsSnapshot: boolean;
  stalledMs: number;
}

function changesBetween(before: Row, after: Row): Row | undefined {
  let changes: Row | undefined;
  for (const field in after) {
    if (before[field] === after[field] || isDeepStrictEqual(before[field], after[field])) continue;
    changes ??= { name: after.name };
    changes[field] = after[field] ?? null;
  }
  return changes;
}

const select = (rows: Map<string, Row>, names: Subscription['names']): Row[] =>
  names ? Array.from(names, (name) => rows.get(name)).filter((row) => row !== undefined) : [...rows.values()];

/**
 * Sends each subscriber a snapshot of its bots, and from then on only the fields that change. Rows are
 * compared once however many subscribe, and nothing is queued: one that falls behind gets a new snapshot.
 */
export class StateStream {
  readonly #fleet: Pick<Fleet, 'bots' | 'nowMs'>;
  readonly #subscriptions = new Map<Subscriber, Subscription>();
  #rows = new Map<string, Row>();
  #timer: NodeJS.Timeout | undefined;

  constructor(fleet: Pick<Fleet, 'bots' | 'nowMs'>) {
    this.#fleet = fleet;
  }

  /** Replaces the subscriber's earlier subscription. */
  subscribe(subscriber: Subscriber, names?: string[]): void {
    this.#subscriptions.set(subscriber, {
      names: names && new Set(names.map((name) => name.toLowerCase())),
      needsSnapshot: true,
      stalledMs: 0,
    });
    this.#timer ??= setInterval(() => this.#publish(), PUBLISH_MS);
  }

  unsubscribe(subscriber: Subscriber): void {
    this.#subscriptions.delete(subscriber);
    if (this.#subscriptions.size > 0) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#rows.clear();
  }

  #publish(): void {
    const changes = this.#refreshRows();
    const { nowMs } = this.#fleet;
    for (const [subscriber, subscription] of this.#subscriptions) {
      if (subscriber.isBehind) {
        this.#skip(subscriber, subscription);
        continue;
      }
      const { names, needsSnapshot } = subscription;
      const bots = select(needsSnapshot ? this.#rows : changes, names);
      if (needsSnapshot) subscriber.send({ type: 'snapshot', nowMs, bots });
      else if (bots.length > 0) subscriber.send({ type: 'changes', nowMs, bots });
      subscription.needsSnapshot = false;
      subscription.stalledMs = 0;
    }
  }

  #skip(subscriber: Subscriber, subscription: Subscription): void {
    subscription.needsSnapshot = true;
    subscription.stalledMs += PUBLISH_MS;
    if (subscription.stalledMs < MAX_STALL_MS) return;
    this.unsubscribe(subscriber);
    subscriber.drop('it stopped reading');
  }

  #refreshRows(): Map<string, Row> {
    const rows = new Map<string, Row>();
    const changes = new Map<string, Row>();
    for (const name of this.#watchedNames()) {
      const bot = this.#fleet.bots.get(name);
      if (!bot) continue;
      const row: Row = { ...bot.summary() };
      rows.set(name, row);
      const changed = changesBetween(this.#rows.get(name) ?? {}, row);
      if (changed) changes.set(name, changed);
    }
    this.#rows = rows;
    return changes;
  }

  #watchedNames(): Iterable<string> {
    const watched = new Set<string>();
    for (const { names } of this.#subscriptions.values()) {
      if (!names) return this.#fleet.bots.keys();
      for (const name of names) watched.add(name);
    }
    return watched;
  }
}
