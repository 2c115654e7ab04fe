import type { Rules, WorldEvents } from './rules.ts';

type Listener = (first: unknown, second: unknown, third: unknown) => void;
/** Fails to compile if an event has more arguments than a `Listener` is handed. */
type ArgumentsOf<Name extends keyof WorldEvents> = WorldEvents[Name] & { length: 1 | 2 | 3 };

/** Tells the subjects of an event, in the order in which they were added. Node's emitter copies its list each time. */
export class Events {
  readonly #listeners = new Map<string, Listener[]>();

  add(events: Rules['events'] = {}): void {
    for (const [name, listener] of Object.entries(events))
      this.#listeners.set(name, [...(this.#listeners.get(name) ?? []), listener as Listener]);
  }

  emit<Name extends keyof WorldEvents>(name: Name, ...args: ArgumentsOf<Name>): void;
  emit(name: string, first?: unknown, second?: unknown, third?: unknown): void {
    const listeners = this.#listeners.get(name);
    if (listeners) for (const listener of listeners) listener(first, second, third);
  }
}
