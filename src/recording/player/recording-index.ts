import { FRAME_MS } from '../../runtime/frame-loop.ts';
import type { RecordingReader } from '../recording-file.ts';
import type { Character } from '../replayed-bot.ts';
import { MAX_SEGMENT_FRAMES, type Segment } from '../segment.ts';
import { type Mark, MarkFinder } from './marks.ts';

/** A segment is written when it ends, so the file is in order to within the length of one. */
const DISORDER_MS = MAX_SEGMENT_FRAMES * FRAME_MS;

/** Where one bot's segments lie, in order. The three arrays are parallel. */
export interface Reel {
  name: string;
  character: Character;
  offsets: number[];
  startsMs: number[];
  /** The position in these arrays of the last segment, up to this one, that has a checkpoint. */
  checkpoints: number[];
}

/** Reads through a recording once, a slice at a time, and keeps three numbers for each segment. */
export class RecordingIndex {
  readonly reels: Reel[] = [];
  readonly marks: Mark[] = [];
  /** The bots that were left out for `only`. */
  readonly others = new Set<string>();
  fromMs = Number.POSITIVE_INFINITY;
  isWhole = false;
  readonly #reader: RecordingReader;
  readonly #only: string | undefined;
  readonly #segments: Iterator<Segment>;
  readonly #found = new Map<string, { reel: Reel; finder: MarkFinder }>();
  #latestMs = 0;

  constructor(reader: RecordingReader, only?: string) {
    this.#reader = reader;
    this.#only = only?.toLowerCase();
    this.#segments = reader.segments();
  }

  /** How far every bot can be played so far. */
  get toMs(): number {
    return Math.max(this.fromMs, this.isWhole ? this.#latestMs : this.#latestMs - DISORDER_MS);
  }

  /** From 0 to 1. */
  get share(): number {
    return this.isWhole ? 1 : this.#reader.offset / this.#reader.size;
  }

  /** Reads on until the wall clock says `untilMs`. */
  extend(untilMs: number): void {
    do {
      const { offset } = this.#reader;
      const { done, value } = this.#segments.next();
      if (done) this.isWhole = true;
      else this.#add(value, offset);
    } while (!this.isWhole && performance.now() < untilMs);
  }

  #add(segment: Segment, offset: number): void {
    const { bot: name, fromMs, frames, checkpoint } = segment;
    if (this.#only !== undefined && name.toLowerCase() !== this.#only) {
      this.others.add(name);
      return;
    }
    if (checkpoint && !this.#found.has(name)) {
      const { class: className, race, spec, profile } = checkpoint;
      const character = { class: className, race, spec, profile };
      const reel = { name, character, offsets: [], startsMs: [], checkpoints: [] };
      this.reels.push(reel);
      this.#found.set(name, { reel, finder: new MarkFinder() });
    }
    // Nothing can be played before a bot's first checkpoint.
    const { reel, finder } = this.#found.get(name) ?? {};
    if (!reel || !finder) return;
    reel.checkpoints.push(checkpoint ? reel.offsets.length : reel.checkpoints[reel.offsets.length - 1]);
    reel.offsets.push(offset);
    reel.startsMs.push(fromMs);
    for (const mark of finder.in(segment)) this.marks.push(mark);
    this.fromMs = Math.min(this.fromMs, fromMs);
    this.#latestMs = Math.max(this.#latestMs, fromMs + frames * FRAME_MS);
  }
}

/** The position of the last segment that has begun by a time, or -1. */
export function segmentBy({ startsMs }: Reel, atMs: number): number {
  let [low, high] = [0, startsMs.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (startsMs[middle] <= atMs) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
