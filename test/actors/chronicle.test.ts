import { describe, expect, test } from 'vitest';
import { HISTORY_MS, History } from '../../actors/chronicle/history.ts';
import { BOTS_KEPT, SPOTS_KEPT, TroubleBook } from '../../actors/chronicle/trouble-book.ts';

const MINUTE_MS = 60_000;

const failure = (reason, { x = 0, map = 0, atMs = 0, objective = 'hunt' } = {}) => ({
  kind: 'failure',
  reason,
  objective,
  place: { map, x, y: 0, z: 0 },
  atMs,
});

function bookOf(mishaps) {
  const book = new TroubleBook();
  for (const [index, mishap] of mishaps.entries()) book.note(`Bot${index}`, mishap);
  return book;
}

describe('troubles', () => {
  test('are one group across the edge of a cell, and apart by distance, map, reason and Objective', () => {
    const others = [{ x: 400 }, { map: 1 }, { objective: 'loot' }].map((how) => failure('stuck', how));
    const book = bookOf([
      failure('stuck', { x: 49 }),
      failure('stuck', { x: 51 }),
      failure('refused'),
      ...others,
    ]);
    expect(book.ranked().map(({ count }) => count)).toEqual([2, 1, 1, 1, 1]);
    expect(book.ranked()[0]).toMatchObject({ place: { x: 51 }, bots: new Set(['Bot0', 'Bot1']) });
  });

  test('come gravest first, what is routine last, and count for half after ten minutes', () => {
    const death = { ...failure('Wolf'), kind: 'death' };
    const crash = { kind: 'crash', reason: 'broken', atMs: 0 };
    const mishaps = [...Array(10).fill(failure('tapped')), failure('stuck'), death, crash];
    const orderWith = (atMs) =>
      bookOf([...mishaps, failure('absent', { atMs })])
        .ranked()
        .map(({ reason }) => reason);
    expect(orderWith(20 * MINUTE_MS)).toEqual(['broken', 'Wolf', 'absent', 'stuck', 'tapped']);
    expect(orderWith(30 * MINUTE_MS)).toEqual(['broken', 'absent', 'Wolf', 'stuck', 'tapped']);
  });

  test('are still ranked after a year', () => {
    const atMs = 365 * 24 * 60 * MINUTE_MS;
    const book = bookOf(['absent', 'stuck', 'stuck'].map((reason) => failure(reason, { atMs })));
    const [first, second] = book.ranked();
    expect(first.reason).toBe('stuck');
    expect(first.pressure - second.pressure).toBeCloseTo(1);
  });

  test('stay bounded, and keep the most pressing', () => {
    const scattered = Array.from({ length: 5000 }, (_, index) => failure('absent', { x: 300 * index }));
    const ranked = bookOf([...Array(100).fill(failure('stuck')), ...scattered]).ranked();
    expect(ranked.length).toBeLessThanOrEqual(2 * SPOTS_KEPT);
    expect(ranked[0]).toMatchObject({ reason: 'stuck', count: 100, hasMoreBots: true });
    expect([...ranked[0].bots]).toEqual(
      Array.from({ length: BOTS_KEPT }, (_, at) => `Bot${100 - BOTS_KEPT + at}`),
    );
  });
});

test('history forgets what is older than its ring, and counts nothing twice', () => {
  const history = new History();
  const endMs = HISTORY_MS + 60 * MINUTE_MS;
  for (let nowMs = 1000; nowMs <= endMs; nowMs += 1000) history.at(nowMs).deaths++;
  expect(history.between(0, endMs).deaths).toBe(HISTORY_MS / 1000);
  expect(history.between(endMs - MINUTE_MS, endMs).deaths).toBe(60);
});
