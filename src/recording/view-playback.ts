import { Observer } from '../client/observer.ts';
import { FRAME_MS } from '../runtime/frame-loop.ts';
import type { Mismatch, Playback } from './playback.ts';
import { contrast, type Portrait, portraitOf, viewFrom } from './portrait.ts';
import { EventKind, eventsOf, type Segment } from './segment.ts';

/** Feeds the recorded packets to a world view, and runs no chart. It needs no atlas and no snapshot. */
export class ViewPlayback implements Playback {
  readonly #observer = new Observer();
  #hasBegun = false;

  play(segment: Segment): Mismatch | undefined {
    const { checkpoint, ending, fromMs, frames } = segment;
    if (checkpoint?.continues && this.#hasBegun) {
      const difference = this.#compare(checkpoint.portrait, fromMs);
      if (difference) return difference;
    } else if (checkpoint) this.#observer.view = viewFrom(checkpoint.portrait);
    this.#hasBegun ||= checkpoint !== undefined;
    for (const { kind, code, body, frame } of eventsOf(segment))
      if (kind === EventKind.received) this.#observer.observe(code, body, fromMs + frame * FRAME_MS);
    return ending && this.#compare(ending, fromMs + frames * FRAME_MS);
  }

  stop(): void {}

  #compare(recorded: Portrait, atMs: number): Mismatch | undefined {
    const difference = contrast(recorded, portraitOf(this.#observer.view));
    return difference && { ...difference, atMs };
  }
}
