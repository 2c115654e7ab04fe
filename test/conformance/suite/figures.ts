import { expect } from 'vitest';

/** How far a time may be off. An emulator works in ticks of 50 to 200 ms, and in longer ones under load. */
const SLACK_MS = 700;

export function expectBetween(value, [low, high], what) {
  expect(value, what).toBeGreaterThanOrEqual(low);
  expect(value, what).toBeLessThanOrEqual(high);
}

export const expectNear = (value, wanted, slack, what) =>
  expectBetween(value, [wanted - slack, wanted + slack], what);
export const expectTook = (ms, wantedMs, what) => expectNear(ms, wantedMs, SLACK_MS, what);

/** The mean time from one message to the next. */
export const paceOf = (messages) => (messages.at(-1).atMs - messages[0].atMs) / (messages.length - 1);

/** What an effect does at a level, widened by a point for the servers' rounding. */
export function pointsAt(level, spell, { points, pointsPerLevel }) {
  const growth = Math.max(0, Math.min(level, spell.maxLevel || level) - spell.level) * pointsPerLevel;
  return [Math.floor(points[0] + growth) - 1, Math.ceil(points[1] + growth) + 1];
}

export const timesCritical = (range, isCritical) =>
  range.map((points) => (isCritical ? Math.round(1.5 * points) : points));

/** The next `count` changes of a figure, as `{ by, atMs }`. */
export function changesOf({ until, now }, count, read, withinMs) {
  const changes = [];
  let last = read();
  const hasEnough = () => {
    if (read() !== last) changes.push({ by: read() - last, atMs: now() });
    last = read();
    return changes.length >= count && changes;
  };
  return until(`${count} changes of ${read}`, hasEnough, withinMs);
}
