import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type AtlasLabel, RecordingWriter } from './recording-file.ts';
import type { Segment } from './segment.ts';

/** With one a minute, this keeps between one and two minutes. */
const CHECKPOINTS_KEPT = 2;
/** For one bot. It is met only in a great crowd, and then the older minute goes. */
const MAX_BYTES = 512 * 1024;
/** At about 140 KB each. In a larger fleet, a bot that looks like trouble takes the oldest place. */
const MAX_WATCHED = 400;
const FILES_KEPT = 100;
const MAX_SAVES_UNDER_WAY = 20;
const EXTENSION = '.rec';

/** A checkpoint, and the segments that follow it. */
interface Stretch {
  segments: Segment[];
  bytes: number;
}

/** Keeps the watched bots' last minutes in memory, and saves them when asked. */
export class FlightRecorder {
  readonly #folder: string;
  readonly #atlas: AtlasLabel;
  readonly #stretches = new Map<string, Stretch[]>();
  #saving: Promise<unknown> = Promise.resolve();
  #savesUnderWay = 0;

  constructor(folder: string, atlas: AtlasLabel) {
    this.#folder = folder;
    this.#atlas = atlas;
  }

  get hasRoom(): boolean {
    return this.#stretches.size < MAX_WATCHED;
  }

  /** Returns the bot that has to make room, if one has. */
  watch(bot: string): string | undefined {
    const stretches = this.#stretches.get(bot) ?? [];
    this.#stretches.delete(bot);
    const [oldest] = this.hasRoom ? [] : this.#stretches.keys();
    if (oldest !== undefined) this.#stretches.delete(oldest);
    this.#stretches.set(bot, stretches);
    return oldest;
  }

  keep(segment: Segment): void {
    let stretches = this.#stretches.get(segment.bot);
    if (!stretches) return;
    if (segment.checkpoint) {
      stretches = [...stretches, { segments: [], bytes: 0 }].slice(-CHECKPOINTS_KEPT);
      this.#stretches.set(segment.bot, stretches);
    }
    const latest = stretches.at(-1);
    if (!latest) return;
    latest.segments.push(segment);
    latest.bytes += segment.events.length;
    while (stretches.reduce((sum, { bytes }) => sum + bytes, 0) > MAX_BYTES) stretches.shift();
  }

  /** Resolves to the file's path; to nothing if the bot has not been recorded, or too many are being saved. */
  save(bot: string, incident: string): Promise<string | undefined> {
    const segments = this.#stretches.get(bot)?.flatMap((stretch) => stretch.segments) ?? [];
    if (segments.length === 0 || this.#savesUnderWay >= MAX_SAVES_UNDER_WAY)
      return Promise.resolve(undefined);
    const name = `${new Date().toISOString().replace(/[:.]/g, '-')}-${encodeURIComponent(bot)}-${incident}${EXTENSION}`;
    this.#savesUnderWay++;
    const saved = this.#saving.then(() => this.#write(name, segments)).finally(() => this.#savesUnderWay--);
    this.#saving = saved.catch(() => {});
    return saved;
  }

  async settled(): Promise<void> {
    await this.#saving;
  }

  async #write(name: string, segments: Segment[]): Promise<string> {
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    const path = join(this.#folder, name);
    const writer = new RecordingWriter(path, this.#atlas);
    for (const segment of segments) writer.write(segment);
    await writer.close();
    // A file that someone has renamed is one that they want to keep.
    const ours = (await readdir(this.#folder)).filter((file) => /^\d{4}-\d\d-\d\dT.*\.rec$/.test(file));
    for (const old of ours.sort().slice(0, -FILES_KEPT)) await rm(join(this.#folder, old), { force: true });
    return path;
  }
}
