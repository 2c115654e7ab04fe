import { patchBetween } from './merge-patch.ts';
import { SharedMessage } from './message.ts';
import type { Refusal } from './refusal.ts';
import type { Feed } from './topics/topic.ts';

/** One who lacks the state of a slow channel waits no longer than this. */
const JOIN_MS = 250;

export type UpdateKind = 'state' | 'patch';

export interface Listener {
  /** False while too much of what was sent earlier has yet to leave this process. */
  hasRoomFor(kind: UpdateKind): boolean;
  hear(kind: UpdateKind, message: SharedMessage): void;
  /** The feed has failed, and the listener hears no more. */
  end(refusal: Refusal): void;
}

/** What a channel carries. */
export interface Source {
  /** Listeners with the same key share a feed. */
  key: string;
  everyMs: number;
  open(): Feed<unknown>;
  messageOf(kind: UpdateKind, content: unknown): object;
}

/** One feed, read and encoded once for all its listeners. One that misses a patch gets the whole state again. */
export class Channel {
  readonly source: Source;
  /** Whether each holds the latest state. */
  readonly listeners = new Map<Listener, boolean>();
  readonly #feed: Feed<unknown>;
  #isPrepared = false;
  #state: unknown;
  #publishedAtMs = Number.NEGATIVE_INFINITY;
  #isAwaited = false;

  constructor(source: Source) {
    this.source = source;
    this.#feed = source.open();
  }

  get dueAtMs(): number {
    return this.#publishedAtMs + Math.min(this.source.everyMs, this.#isAwaited ? JOIN_MS : Infinity);
  }

  join(listener: Listener): void {
    this.listeners.set(listener, false);
    this.#isAwaited = true;
  }

  /** False if the feed has more to prepare first. It throws what the feed throws. */
  publish(): boolean {
    const feed = this.#feed;
    this.#isPrepared ||= feed.prepare?.() ?? true;
    if (!this.#isPrepared) return false;
    const isFirst = this.#publishedAtMs === Number.NEGATIVE_INFINITY;
    this.#publishedAtMs = performance.now();
    const before = this.#state;
    if (!feed.changes) this.#state = feed.read();
    const changes = isFirst ? undefined : feed.changes ? feed.changes() : patchBetween(before, this.#state);
    const patch = changes === undefined ? undefined : this.#messageOf('patch', changes);
    let whole: SharedMessage | undefined;
    for (const [listener, isInStep] of this.listeners) {
      if (!isInStep && listener.hasRoomFor('state')) {
        whole ??= this.#messageOf('state', feed.changes ? feed.read() : this.#state);
        this.listeners.set(listener, true);
        listener.hear('state', whole);
      } else if (isInStep && patch) {
        if (listener.hasRoomFor('patch')) listener.hear('patch', patch);
        else this.listeners.set(listener, false);
      }
    }
    this.#isAwaited = [...this.listeners.values()].includes(false);
    return true;
  }

  close(): void {
    this.#feed.close?.();
  }

  #messageOf(kind: UpdateKind, content: unknown): SharedMessage {
    return new SharedMessage(this.source.messageOf(kind, content));
  }
}
