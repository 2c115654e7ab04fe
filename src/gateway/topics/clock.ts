import { z } from 'zod';
import type { Difference } from '../../recording/playback.ts';
import type { RecordingPlayer } from '../../recording/player/recording-player.ts';
import type { BreakKind, Breakpoint, Hit } from '../clock/breakpoints.ts';
import { clockOf } from '../clock/clock.ts';
import type { Subject } from '../subject.ts';
import { defineTopic } from './topic.ts';

export interface BreakpointState {
  id: number;
  kind: BreakKind;
  /** A state as `chart.path`, or a failure's reason. */
  what?: string;
  /** A selector. */
  bots: string;
  hits: number;
}

export interface RecordingState {
  fromMs: number;
  /** It grows while the file is being indexed. */
  toMs: number;
  /** These two are in percent, and absent once the work is done. */
  indexed?: number;
  sought?: number;
  endsEarly?: 'cut short' | 'damaged';
  /** What is not as it was when the recording was made. */
  changes: string[];
  firstDifference?: Difference;
}

export interface ClockState {
  nowMs: number;
  paused: boolean;
  stepping: boolean;
  speed: number;
  /** The speed that was kept over the last second. */
  pace?: number;
  /** When it changes, time has jumped. */
  jumps: number;
  breakpoints: Record<string, BreakpointState>;
  /** The last. It is why the clock stands if its `atMs` is `nowMs`. */
  hit?: Hit;
  recording?: RecordingState;
}

const percent = (share: number | undefined): number | undefined => share && Math.floor(100 * share);

const recordingStateOf = (player: RecordingPlayer): RecordingState => ({
  fromMs: player.index.fromMs,
  toMs: player.index.toMs,
  indexed: player.index.isWhole ? undefined : percent(player.index.share),
  sought: percent(player.sought),
  endsEarly: player.reader.endsEarly ?? undefined,
  changes: player.changes,
  firstDifference: player.firstDifference,
});

export const breakpointStateOf = ({ scope, ...rest }: Breakpoint): BreakpointState => ({
  bots: scope.text,
  ...rest,
});

export function clockStateOf(subject: Subject): ClockState {
  const { isPaused, isStepping, speed, pace, jumps, breakpoints, hit, player } = clockOf(subject);
  return {
    nowMs: subject.nowMs,
    paused: isPaused,
    stepping: isStepping,
    speed,
    pace: pace && Number(pace.toPrecision(2)),
    jumps,
    breakpoints: Object.fromEntries(breakpoints.all.map((one) => [one.id, breakpointStateOf(one)])),
    hit,
    recording: player && recordingStateOf(player),
  };
}

/** Pause, speed, breakpoints and the span of a recording. An emulator has none. */
export const clock = defineTopic({
  parameters: z.strictObject({}),
  everyMs: 100,
  open: (subject) => ({ read: () => clockStateOf(subject) }),
});
