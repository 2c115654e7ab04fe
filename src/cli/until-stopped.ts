import { type Pace, runFrames } from '../runtime/frame-loop.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;
/** npx passes on a signal that its whole process group has had already. */
const ECHO_MS = 150;

export interface Loop {
  /** Returns true to end the loop. */
  frame(isLate: () => boolean, behindMs: number): boolean;
  speed?: number | Pace;
  mayDoze?: () => boolean;
  /** Returns true if frames are to go on. Without it, a signal ends the loop. */
  onSignal?(signal: string): boolean;
}

/** Runs frames until one of them or a signal ends the loop, or rejects with what a frame throws. */
export type RunUntilStopped = (loop: Loop) => Promise<void>;

/** Runs frames until one of them or `stop` ends the loop. `ended` rejects with what a frame throws. */
export function runLoop(loop: Loop): { ended: Promise<void>; stop(): void } {
  let stop = (): void => {};
  const ended = new Promise<void>((resolve, reject) => {
    const frame = (isLate: () => boolean, behindMs: number): void => {
      try {
        if (loop.frame(isLate, behindMs)) stop();
      } catch (error) {
        stopFrames();
        reject(error);
      }
    };
    const stopFrames = runFrames(frame, loop.speed, loop.mayDoze);
    stop = () => {
      stopFrames();
      resolve();
    };
  });
  return { ended, stop };
}

/** Takes over SIGINT and SIGTERM. Before frames run, either one ends the process at once. */
export function stoppableBySignal(): RunUntilStopped {
  let onSignal = (_signal: string): void => process.exit();
  for (const signal of STOP_SIGNALS) {
    let lastAtMs = Number.NEGATIVE_INFINITY;
    process.on(signal, () => {
      if (performance.now() - lastAtMs < ECHO_MS) return;
      lastAtMs = performance.now();
      onSignal(signal);
    });
  }

  return (loop) => {
    const { ended, stop } = runLoop(loop);
    onSignal = (signal) => {
      if (!loop.onSignal?.(signal)) stop();
    };
    return ended.finally(() => {
      // What follows is the last write to the store, which only a further signal should cut short.
      onSignal = () => process.exit(1);
    });
  };
}
