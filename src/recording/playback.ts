import { FRAME_MS } from '../runtime/frame-loop.ts';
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

export type Mismatch = Omit<Difference, 'bot' | 'frame' | 'atSeconds'> & { atMs: number };

export const differenceOf = (bot: string, { atMs, ...how }: Mismatch): Difference => ({
  bot,
  frame: atMs / FRAME_MS,
  atSeconds: atMs / 1000,
  ...how,
});

/** One bot's way through its segments, in one of the two modes. */
export interface Playback {
  play(segment: Segment): Mismatch | undefined;
  stop(): void;
}
