import { FRAME_MS } from '../runtime/frame-loop.ts';
import type { Mismatch, Playback } from './playback.ts';
import { ReplayedBot, snapshotIn, unreadableCheckpoint } from './replayed-bot.ts';
import type { Scenery } from './scenery.ts';
import { type Checkpoint, EventKind, framesOf, type Segment, textOf } from './segment.ts';

export interface Crash {
  bot: string;
  atSeconds: number;
  error: string;
  /** Whether the replayed bot threw in the same frame. */
  reproduced: boolean;
}

/** Takes one bot's real statecharts through its segments, up to the first difference. */
export class ExactPlayback implements Playback {
  readonly #name: string;
  readonly #scenery: Scenery;
  readonly #onCrash: (crash: Crash) => void;
  #bot: ReplayedBot | undefined;

  constructor(name: string, scenery: Scenery, onCrash: (crash: Crash) => void) {
    this.#name = name;
    this.#scenery = scenery;
    this.#onCrash = onCrash;
  }

  play(segment: Segment): Mismatch | undefined {
    const { checkpoint, ending } = segment;
    let atMs = segment.fromMs;
    const opening = checkpoint && this.#meet(checkpoint, atMs);
    const bot = this.#bot;
    if (opening || !bot) return opening;
    for (const events of framesOf(segment)) {
      atMs += FRAME_MS;
      const difference = bot.frame(atMs, events);
      if (difference) return difference;
      const crash = events.find(({ kind }) => kind === EventKind.crashed);
      if (!crash) continue;
      const [error, reproduced] = [textOf(crash), bot.hasThrown];
      this.#onCrash({ bot: this.#name, atSeconds: atMs / 1000, error, reproduced });
      this.stop();
      return undefined;
    }
    return ending && bot.compare(ending, atMs);
  }

  stop(): void {
    this.#bot?.actor.stop();
    this.#bot = undefined;
  }

  /** A bot that is running is only compared with a checkpoint, so that no difference can hide in one. */
  #meet(checkpoint: Checkpoint, atMs: number): Mismatch | undefined {
    if (checkpoint.continues && this.#bot) return this.#bot.compare(checkpoint.portrait, atMs);
    this.stop();
    try {
      this.#bot = new ReplayedBot(this.#name, checkpoint, snapshotIn(checkpoint), this.#scenery);
      return undefined;
    } catch (error) {
      return unreadableCheckpoint(error, atMs);
    }
  }
}
