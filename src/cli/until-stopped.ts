import { runFrames } from '../runtime/frame-loop.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

const exitAtOnce = (): void => process.exit();

/** Runs frames until SIGINT or SIGTERM, or rejects with what a frame throws. */
export type RunUntilStopped = (frame: () => void, speed?: number) => Promise<void>;

/** Takes over both signals. Before frames run, and after, either one ends the process at once. */
export function stoppableBySignal(): RunUntilStopped {
  let onSignal = exitAtOnce;
  for (const signal of STOP_SIGNALS) process.on(signal, () => onSignal());

  return (frame, speed) =>
    new Promise((resolve, reject) => {
      const stopFrames = runFrames(() => {
        try {
          frame();
        } catch (error) {
          stop();
          reject(error);
        }
      }, speed);
      const stop = (): void => {
        onSignal = exitAtOnce;
        stopFrames();
      };
      onSignal = () => {
        stop();
        resolve();
      };
    });
}
