export const BUCKET_MS = 10_000;
export const HISTORY_MS = 6 * 3_600_000;

const BUCKETS = HISTORY_MS / BUCKET_MS;

/** What happened in a stretch of the bots' own time, which stands still in a pause. */
export interface Tally {
  /** How much of the stretch has passed. */
  playedMs: number;
  /** The same, summed over the bots that were in the world. */
  botMs: number;
  experience: number;
  deaths: number;
  /** Of the frames that were timed, by the wall clock. */
  frames: number;
  frameMs: number;
  longestFrameMs: number;
}

const createTally = (): Tally => ({
  playedMs: 0,
  botMs: 0,
  experience: 0,
  deaths: 0,
  frames: 0,
  frameMs: 0,
  longestFrameMs: 0,
});

/** A ring of tallies that covers the last hours. */
export class History {
  readonly #ring: { bucket: number; tally: Tally }[] = [];

  /** The tally to add to. A moment belongs to the stretch that it ends. */
  at(nowMs: number): Tally {
    const bucket = Math.max(0, Math.ceil(nowMs / BUCKET_MS) - 1);
    const slot = bucket % BUCKETS;
    if (this.#ring[slot]?.bucket !== bucket) this.#ring[slot] = { bucket, tally: createTally() };
    return this.#ring[slot].tally;
  }

  /** Of the buckets that reach into the stretch, and that are still held. */
  between(fromMs: number, toMs: number): Tally {
    const sum = createTally();
    for (let bucket = Math.max(0, Math.floor(fromMs / BUCKET_MS)); bucket * BUCKET_MS < toMs; bucket++) {
      const held = this.#ring[bucket % BUCKETS];
      if (held?.bucket !== bucket) continue;
      const { tally } = held;
      sum.playedMs += tally.playedMs;
      sum.botMs += tally.botMs;
      sum.experience += tally.experience;
      sum.deaths += tally.deaths;
      sum.frames += tally.frames;
      sum.frameMs += tally.frameMs;
      sum.longestFrameMs = Math.max(sum.longestFrameMs, tally.longestFrameMs);
    }
    return sum;
  }
}
