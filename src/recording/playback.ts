import type { Segment } from './segment.ts';

/** Where a replay first left the recording. */
export interface Difference {
  bot: string;
  /** Counted from the start of the recorded run. */
  frame: number;
  atSeconds: number;
  recorded: string;
  replayed: string;
  /** The states of the replayed bot's charts, from its session down. */
  charts?: string[];
}

/** One bot's way through its segments, in one of the two modes. */
export interface Playback {
  play(segment: Segment): (Omit<Difference, 'bot' | 'frame' | 'atSeconds'> & { atMs: number }) | undefined;
  stop(): void;
}
