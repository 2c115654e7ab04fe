import { createHistogram } from 'node:perf_hooks';
import { FRAME_MS } from '../../../src/runtime/frame-loop.ts';

/** vMaNGOS kicks a mover that is silent for this long. */
const STALL_MS = 1000;
const LEAST_PACE = 0.98;
/** A span begins and ends between frames, and either may be a little late. */
const SLACK_SECONDS = (4 * FRAME_MS) / 1000;

/** How one process fared over a span of time. */
export interface Span {
  wallSeconds: number;
  /** The time that its frames stand for; less than the wall's if it fell behind. */
  frameSeconds: number;
  /** Of all its threads, in user and kernel mode. */
  cpuSeconds: number;
  frameP99Ms: number;
  longestFrameMs: number;
  /** From the end of one frame to the end of the next. */
  longestSilenceMs: number;
}

export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Times the frames of a process, from one `lap` to the next. */
export class FrameMeter {
  readonly #micros = createHistogram();
  readonly #clockMs: () => number;
  #startCpuMs = cpuMs();
  #startMs = performance.now();
  #lastEndMs: number | undefined;
  #longestSilenceMs = 0;

  constructor(clockMs = () => performance.now()) {
    this.#clockMs = clockMs;
  }

  time(frame: () => void): void {
    const startMs = this.#clockMs();
    frame();
    const endMs = this.#clockMs();
    this.#micros.record(Math.ceil((endMs - startMs) * 1000) || 1);
    this.#longestSilenceMs = Math.max(this.#longestSilenceMs, endMs - (this.#lastEndMs ?? startMs));
    this.#lastEndMs = endMs;
  }

  lap(): Span {
    const span = {
      wallSeconds: (performance.now() - this.#startMs) / 1000,
      frameSeconds: (this.#micros.count * FRAME_MS) / 1000,
      cpuSeconds: (cpuMs() - this.#startCpuMs) / 1000,
      frameP99Ms: this.#micros.percentile(99) / 1000,
      longestFrameMs: this.#micros.max / 1000,
      longestSilenceMs: this.#longestSilenceMs,
    };
    this.#micros.reset();
    this.#startCpuMs = cpuMs();
    this.#startMs = performance.now();
    this.#longestSilenceMs = 0;
    return span;
  }
}

export const stallsOf = (who: string, { longestSilenceMs }: Span): string[] =>
  longestSilenceMs >= STALL_MS ? [`${who} stalled for ${Math.round(longestSilenceMs)} ms`] : [];

/** The ways in which a process did not keep up with the clock, each as a sentence about `who`. */
export function lapsesOf(who: string, span: Span): string[] {
  const { wallSeconds, frameSeconds } = span;
  const lapses = stallsOf(who, span);
  if (frameSeconds + SLACK_SECONDS < LEAST_PACE * wallSeconds) {
    lapses.push(`${who} ran at ${Math.floor((100 * frameSeconds) / wallSeconds)}% of the clock's pace`);
  }
  return lapses;
}
