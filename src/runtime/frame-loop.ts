export const FRAME_MS = 50;
/** That an operator may ask for. */
export const SPEEDS = { least: 0.1, most: 1000 };

// Servers count pings under 27 s apart as abuse, so frame time may never gain 3 s on the wall clock.
const MAX_BACKLOG_MS = 1000;
/** A frame may end this long after it was due, and be made up for by the next. */
const TOLERATED_LAG_MS = 150;
const NEVER_SIGNALLED = new Int32Array(new SharedArrayBuffer(4));

const MOST_ACCEPTING_MS = 10;

let hasAccepted = false;

/**
 * A server calls it for each connection. libuv accepts one for each turn of the event loop, so a late frame waits
 * a little while they keep coming: otherwise ten frames a second would let in ten clients a second.
 */
export function noteConnection(): void {
  hasAccepted = true;
}

/** A speed that may change. */
export interface Pace {
  /** Frames for each 50 ms of wall time: 0 to stand still, Infinity to go flat out. */
  readonly rate: number;
  /** The loop sets it, and must hear of each change. */
  onChange?: () => void;
}

/**
 * Calls `frame` once for each 50 ms of wall time (`speed` times as often), until the result is called.
 * A frame can ask whether it is late, and is told how far all frames so far are behind the wall clock. Sockets are
 * served however late it is. At a rate of 0 it keeps no timer.
 *
 * While `mayDoze`, the thread sleeps between frames and serves every socket in one go before each second
 * one. That adds 25 ms to the average ping, and a read costs far more than the bytes that it brings.
 */
export function runFrames(
  frame: (isLate: () => boolean, behindMs: number) => void,
  speed: number | Pace = 1,
  mayDoze = (): boolean => false,
): () => void {
  const pace: Pace = typeof speed === 'number' ? { rate: speed } : speed;
  let dueAt = performance.now();
  let lostMs = 0;
  let stopped = false;
  let timeout: NodeJS.Timeout | undefined;
  let immediate: NodeJS.Immediate | undefined;
  const isRunning = (): boolean => !stopped && pace.rate > 0;
  const isLate = (): boolean => performance.now() > dueAt + TOLERATED_LAG_MS;
  const runFrame = (): void => {
    if (isRunning()) frame(isLate, lostMs + Math.max(0, performance.now() - dueAt));
    if (!isRunning()) return;
    dueAt += FRAME_MS / pace.rate;
    const givenUpMs = Math.max(0, performance.now() - MAX_BACKLOG_MS - dueAt);
    dueAt += givenUpMs;
    lostMs += givenUpMs;
  };
  const doze = (): void => {
    if (isRunning()) Atomics.wait(NEVER_SIGNALLED, 0, 0, dueAt - performance.now());
  };
  const stepIn = (waitMs: number): void => {
    clearTimeout(timeout);
    clearImmediate(immediate);
    if (!isRunning()) return;
    if (waitMs < 1) immediate = setImmediate(stepOnceAccepted);
    else timeout = setTimeout(step, waitMs);
  };
  const stepOnceAccepted = (byMs = performance.now() + MOST_ACCEPTING_MS): void => {
    const mayBeMore = hasAccepted && performance.now() < byMs;
    hasAccepted = false;
    if (mayBeMore) immediate = setImmediate(stepOnceAccepted, byMs);
    else step();
  };
  const step = (): void => {
    timeout = immediate = undefined;
    runFrame();
    if (mayDoze()) {
      doze();
      runFrame();
      doze();
      stepIn(0);
    } else stepIn(dueAt - performance.now());
  };
  // Frames that were owed at the old rate are forgiven.
  pace.onChange = () => {
    dueAt = performance.now();
    stepIn(0);
  };
  stepIn(0);
  return () => {
    stopped = true;
  };
}
