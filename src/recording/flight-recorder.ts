import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type AtlasLabel, RecordingWriter } from './recording-file.ts';
import { fileNameFor, isOwnName } from './saved-recordings.ts';
import type { Segment } from './segment.ts';

/** Each with all that follows it: a minute, or less in a crowd. A bot that looks like trouble is given more. */
const CHECKPOINTS_KEPT = { usual: 2, suspect: 6 };
/** Long enough for a lull to become a stall. */
const SUSPECT_FOR_MS = 15 * 60_000;
/** In a larger fleet, a suspect takes the oldest place. */
const MAX_WATCHED = 400;
const FILES_KEPT = 100;
const MAX_SAVES_UNDER_WAY = 20;

interface Watch {
  /** Each begins with a checkpoint. */
  stretches: Segment[][];
  suspectUntilMs: number;
}

/** Keeps the watched bots' last minutes in memory, and saves them when asked. */
export class FlightRecorder {
  readonly #folder: string;
  readonly #atlas: AtlasLabel;
  readonly #watches = new Map<string, Watch>();
  #saving: Promise<unknown> = Promise.resolve();
  #savesUnderWay = 0;
  #latestMs = 0;

  constructor(folder: string, atlas: AtlasLabel) {
    this.#folder = folder;
    this.#atlas = atlas;
  }

  get hasRoom(): boolean {
    return this.#watches.size < MAX_WATCHED;
  }

  get size(): number {
    return this.#watches.size;
  }

  isWatching(bot: string): boolean {
    return this.#watches.has(bot);
  }

  heldOf(bot: string): Segment[] {
    return this.#watches.get(bot)?.stretches.flat() ?? [];
  }

  /** Returns the bot that has to make room, if one has. */
  watch(bot: string, as: keyof typeof CHECKPOINTS_KEPT): string | undefined {
    const stretches = this.#watches.get(bot)?.stretches ?? [];
    this.#watches.delete(bot);
    const [oldest] = this.hasRoom ? [] : this.#watches.keys();
    if (oldest !== undefined) this.#watches.delete(oldest);

    this.#watches.set(bot, {
      stretches,
      suspectUntilMs: as === 'suspect' ? this.#latestMs + SUSPECT_FOR_MS : 0,
    });
    return oldest;
  }

  keep(segment: Segment): void {
    const watch = this.#watches.get(segment.bot);
    this.#latestMs = segment.fromMs;
    if (watch && segment.checkpoint) {
      const most = CHECKPOINTS_KEPT[segment.fromMs < watch.suspectUntilMs ? 'suspect' : 'usual'];
      watch.stretches = [...watch.stretches, []].slice(-most);
    }
    watch?.stretches.at(-1)?.push(segment);
  }

  /** Resolves to the file's path; to nothing if the bot has not been recorded, or too many are being saved. */
  save(bot: string, incident: string): Promise<string | undefined> {
    const segments = this.heldOf(bot);
    if (segments.length === 0 || this.#savesUnderWay >= MAX_SAVES_UNDER_WAY)
      return Promise.resolve(undefined);
    const name = fileNameFor(bot, incident);
    this.#savesUnderWay++;
    const saved = this.#saving
      .then(() => this.#write(name, bot, segments))
      .finally(() => this.#savesUnderWay--);
    this.#saving = saved.catch(() => {});
    return saved;
  }

  async settled(): Promise<void> {
    await this.#saving;
  }

  async #write(name: string, bot: string, segments: Segment[]): Promise<string> {
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    const path = join(this.#folder, name);
    const writer = new RecordingWriter(path, this.#atlas, undefined, [bot]);
    for (const segment of segments) writer.write(segment);
    await writer.close();
    // A file that someone has renamed is one that they want to keep.
    const ours = (await readdir(this.#folder)).filter(isOwnName);
    for (const old of ours.sort().slice(0, -FILES_KEPT)) await rm(join(this.#folder, old), { force: true });
    return path;
  }
}
