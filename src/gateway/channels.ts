import { patchBetween } from './merge-patch.ts';
import { parseOrRefuse } from './refusal.ts';
import type { Subject } from './subject.ts';
import type { Topic } from './topics/topic.ts';

export interface Listener {
  /** Whether what was sent earlier has yet to leave this process. */
  readonly isBehind: boolean;
  hear(update: { state: unknown } | { patch: unknown }): void;
}

interface Channel {
  join(listener: Listener): void;
  /** Returns whether it was the last. */
  leave(listener: Listener): boolean;
}

/** The open topics. Each is read once however many listen, and a listener that fell behind gets the whole again. */
export class Channels {
  readonly #subject: Subject;
  readonly #open = new Map<string, Channel>();

  constructor(subject: Subject) {
    this.#subject = subject;
  }

  /** Returns the way to stop listening. */
  listen(name: string, topic: Topic, given: unknown, listener: Listener): () => void {
    const parameters = parseOrRefuse(topic.parameters, given);
    const key = JSON.stringify([name, parameters]);
    const channel = this.#open.get(key) ?? this.#start(topic, parameters);
    this.#open.set(key, channel);
    channel.join(listener);
    return () => channel.leave(listener) && this.#open.delete(key);
  }

  #start(topic: Topic, parameters: unknown): Channel {
    const feed = topic.open(this.#subject, parameters);
    const isInStep = new Map<Listener, boolean>();
    let state = feed.read();
    const whole = (): unknown => (feed.changes ? feed.read() : state);
    const timer = setInterval(() => {
      const before = state;
      if (!feed.changes) state = feed.read();
      const patch = feed.changes ? feed.changes() : patchBetween(before, state);
      for (const [listener, wasInStep] of isInStep) {
        const { isBehind } = listener;
        isInStep.set(listener, !isBehind);
        if (isBehind) continue;
        if (!wasInStep) listener.hear({ state: whole() });
        else if (patch !== undefined) listener.hear({ patch });
      }
    }, topic.everyMs);
    return {
      join(listener) {
        isInStep.set(listener, true);
        listener.hear({ state: whole() });
      },
      leave(listener) {
        if (!isInStep.delete(listener) || isInStep.size > 0) return false;
        clearInterval(timer);
        feed.close?.();
        return true;
      },
    };
  }
}
