import { rm } from 'node:fs/promises';
import type { RecordingWriter } from './recording-file.ts';
import type { Segment } from './segment.ts';

export interface TakeState {
  path: string;
  /** Null for the whole fleet, those that join it too. */
  bots: string[] | null;
  /** How many of them are in the file so far. */
  begun: number;
  bytes: number;
  /** Why it has stopped writing. */
  failure: string | null;
}

/** A recording that begins while bots are playing, and so with the next checkpoint of each. */
export class Take {
  failure: string | null = null;
  readonly #writer: RecordingWriter;
  readonly #bots: ReadonlySet<string> | undefined;
  readonly #begun = new Set<string>();
  readonly #ended = new Set<string>();

  constructor(writer: RecordingWriter, bots: string[] | undefined) {
    this.#writer = writer;
    this.#bots = bots && new Set(bots);
  }

  get state(): TakeState {
    const { path, bytes } = this.#writer;
    const bots = this.#bots ? [...this.#bots] : null;
    return { path, bots, begun: this.#begun.size, bytes, failure: this.failure };
  }

  wants(bot: string): boolean {
    return (this.#bots?.has(bot) ?? true) && !this.#ended.has(bot);
  }

  keep(segment: Segment): void {
    if (!this.wants(segment.bot)) return;
    if (segment.checkpoint) this.#begun.add(segment.bot);
    if (this.#begun.has(segment.bot)) this.#writer.write(segment);
  }

  end(bot: string): void {
    this.#ended.add(bot);
  }

  /** A file with no bot in it is removed, since no replay would open it. */
  async close(): Promise<void> {
    await this.#writer.close().catch(({ message }) => {
      this.failure ??= message;
    });
    if (this.#begun.size === 0) await rm(this.#writer.path, { force: true });
  }
}
