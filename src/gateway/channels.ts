import type { Logger } from 'pino';
import { Channel, type Listener, type Source } from './channel.ts';
import { Refusal, refusalFor } from './refusal.ts';
import type { Turns } from './turns.ts';

export const MAX_CHANNELS = 256;
/** A timer for each channel would often just miss a turn of a dozing process, and wait two frames for the next. */
const BEAT_MS = 50;

/** The open channels, each published when it is due. With none open there is not even a timer. */
export class Channels {
  readonly #turns: Turns;
  readonly #log: Logger;
  readonly #open = new Map<string, Channel>();
  readonly #awaitingTurn = new Set<Channel>();
  #beat: NodeJS.Timeout | undefined;

  constructor(turns: Turns, log: Logger) {
    this.#turns = turns;
    this.#log = log;
  }

  get size(): number {
    return this.#open.size;
  }

  /** Returns the way to stop listening. It throws what the source throws on opening. */
  listen(source: Source, listener: Listener): () => void {
    const channel = this.#open.get(source.key) ?? this.#start(source);
    channel.join(listener);
    this.#publishIfDue(channel);
    return () => {
      if (channel.listeners.delete(listener) && channel.listeners.size === 0) this.#close(channel);
    };
  }

  /** Lets go of the subject at once, rather than as each socket closes. */
  close(): void {
    for (const channel of this.#open.values()) this.#close(channel);
  }

  #start(source: Source): Channel {
    if (this.#open.size >= MAX_CHANNELS)
      throw new Refusal('too_many_topics', `${MAX_CHANNELS} different topics are open already`);
    const channel = new Channel(source);
    this.#open.set(source.key, channel);
    this.#beat ??= setInterval(() => {
      for (const open of this.#open.values()) this.#publishIfDue(open);
    }, BEAT_MS);
    return channel;
  }

  #publishIfDue(channel: Channel): void {
    if (this.#awaitingTurn.has(channel) || performance.now() + BEAT_MS / 2 <= channel.dueAtMs) return;
    this.#awaitingTurn.add(channel);
    this.#turns.run(() => {
      if (!this.#awaitingTurn.delete(channel)) return;
      try {
        if (!channel.publish()) this.#publishIfDue(channel);
      } catch (error) {
        const refusal = refusalFor(error, this.#log, { topic: channel.source.key });
        for (const listener of this.#close(channel)) listener.end(refusal);
      }
    });
  }

  /** Returns those who were still listening. */
  #close(channel: Channel): Listener[] {
    const listeners = [...channel.listeners.keys()];
    channel.listeners.clear();
    this.#awaitingTurn.delete(channel);
    this.#open.delete(channel.source.key);
    if (this.#open.size === 0) {
      clearInterval(this.#beat);
      this.#beat = undefined;
    }
    try {
      channel.close();
    } catch (error) {
      this.#log.error({ err: error, topic: channel.source.key }, 'a topic failed to close');
    }
    return listeners;
  }
}
