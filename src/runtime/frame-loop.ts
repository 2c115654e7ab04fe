export const FRAME_MS = 50;

// Servers count pings under 27 s apart as abuse, so frame time may never gain 3 s on the wall clock.
const MAX_BACKLOG_MS = 1000;
const NEVER_SIGNALLED = new Int32Array(new SharedArrayBuffer(4));

/**
 * Calls `frame` once for each 50 ms of wall time (`speed` times as often), until the result is called.
 * Sockets are served however late the frames are.
 *
 * While `mayDoze`, the thread sleeps between frames and serves every socket in one go before each second
 * one. That adds 25 ms to the average ping, and a read costs far more than the bytes that it brings.
 */
export function runFrames(frame: () => void, speed = 1, mayDoze = (): boolean => false): () => void {
  let dueAt = performance.now();
  let stopped = false;
  const runFrame = (): void => {
    if (!stopped) frame();
    dueAt = Math.max(dueAt + FRAME_MS / speed, performance.now() - MAX_BACKLOG_MS);
  };
  const doze = (): void => {
    if (!stopped) Atomics.wait(NEVER_SIGNALLED, 0, 0, dueAt - performance.now());
  };
  const step = (): void => {
    runFrame();
    if (stopped) return;
    const waitMs = dueAt - performance.now();
    if (mayDoze()) {
      doze();
      runFrame();
      doze();
      setImmediate(step);
    } else if (waitMs < 1) setImmediate(step);
    else setTimeout(step, waitMs);
  };
  setImmediate(step);
  return () => {
    stopped = true;
  };
}
