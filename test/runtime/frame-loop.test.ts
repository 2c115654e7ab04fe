import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { runFrames } from '../../src/runtime/frame-loop.ts';

let stalledMs = 0;

beforeEach(() => {
  vi.useFakeTimers();
  stalledMs = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => Date.now() + stalledMs);
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test.each([
  [1, 201],
  [5, 1001],
])('at speed %d, ten seconds hold %d frames, and none follows the stop', (speed, frames) => {
  const frame = vi.fn();
  const stop = runFrames(frame, speed);
  vi.advanceTimersByTime(10_000);
  stop();
  vi.advanceTimersByTime(1000);
  expect(frame).toHaveBeenCalledTimes(frames);
});

test.each([
  [500, 10, 0],
  [60_000, 21, 58_950],
])('a stall of %d ms is made up with %d frames, and %d ms are lost', (stallMs, extraFrames, lostMs) => {
  const frame = vi.fn().mockImplementationOnce(() => {
    stalledMs = stallMs;
  });
  const stop = runFrames(frame);
  vi.advanceTimersByTime(10_000);
  stop();
  expect(frame).toHaveBeenCalledTimes(201 + extraFrames);
  expect(frame.mock.calls[1][1]).toBeGreaterThanOrEqual(stallMs - 50);
  expect(frame.mock.lastCall[1]).toBe(lostMs);
});

test('a loop that dozes still serves timers and sockets before each second frame', async () => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  const seen = [];
  await new Promise((resolve) => {
    const frame = () => {
      seen.push('frame');
      if (seen.length > 4) resolve(stop());
      else setTimeout(() => seen.push('timer'));
    };
    const stop = runFrames(frame, 0.2, () => true);
  });
  expect(seen).toEqual(['frame', 'frame', 'timer', 'timer', 'frame']);
});

test('at a rate of 0 it keeps no timer, and afterwards makes up for no frame', () => {
  const frame = vi.fn();
  const pace = { rate: 1 };
  const runAt = (rate, forMs) => {
    pace.rate = rate;
    pace.onChange();
    frame.mockClear();
    vi.advanceTimersByTime(forMs);
    return frame.mock.calls.length;
  };
  const stop = runFrames(frame, pace);
  expect([runAt(1, 1000), runAt(0, 60_000), vi.getTimerCount(), runAt(2, 1000)]).toEqual([21, 0, 0, 41]);
  stop();
});
