export const FRAME_MS = 50;

// Servers count pings under 27 s apart as abuse, so frame time may never gain 3 s on the wall clock.
const MAX_BACKLOG_MS = 1000;
const NEVER_SIGNALLED = new Int32Array(new SharedArrayBuffer(4));

/**
 * Calls `frame` once for each 50 ms of wall time (`speed` times as often), until the result is called.
 * Sockets are served between any two frames, however late they are.
 *
 * While `mayDoze`, the thread sleeps until the next frame and then serves every socket in one go. Nothing is
 * read before a frame anyway, and waking for each packet costs more than reading it.
 */
export function runFrames(frame: () => void, speed = 1, mayDoze = (): boolean => false): () => void {
  let dueAt = performance.now();
  let stopped = false;
  const step = (): void => {
    if (stopped) return;
    frame();
    const now = performance.now();
    dueAt = Math.max(dueAt + FRAME_MS / speed, now - MAX_BACKLOG_MS);
    if (dueAt - now < 1) setImmediate(step);
    else if (mayDoze()) setImmediate(doze);
    else setTimeout(step, dueAt - now);
  };
  const doze = (): void => {
    if (!stopped) Atomics.wait(NEVER_SIGNALLED, 0, 0, dueAt - performance.now());
    setImmediate(step);
  };
  setImmediate(step);
  return () => {
    stopped = true;
  };
}
