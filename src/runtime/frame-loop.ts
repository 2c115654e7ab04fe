export const FRAME_MS = 50;

// Servers count pings under 27 s apart as abuse, so frame time may never gain 3 s on the wall clock.
const MAX_BACKLOG_MS = 1000;

/**
 * Calls `frame` once for each 50 ms of wall time (`speed` times as often), until the result is called.
 * Sockets are served between any two frames, however late they are.
 */
export function runFrames(frame: () => void, speed = 1): () => void {
  let dueAt = performance.now();
  let stopped = false;
  const step = (): void => {
    if (stopped) return;
    frame();
    const now = performance.now();
    dueAt = Math.max(dueAt + FRAME_MS / speed, now - MAX_BACKLOG_MS);
    if (dueAt - now >= 1) setTimeout(step, dueAt - now);
    else setImmediate(step);
  };
  setImmediate(step);
  return () => {
    stopped = true;
  };
}
