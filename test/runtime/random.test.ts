import { expect, test } from 'vitest';
import { fraction, integerBetween, seededRandom } from '../../src/runtime/random.ts';

const draws = (random, count = 5) => Array.from({ length: count }, () => fraction(random));

test('a stream depends on its labels alone, and goes on from a copy', () => {
  const random = seededRandom(1, 'bot');
  expect(draws(random)).toEqual(draws(seededRandom(1, 'bot')));
  const copy = structuredClone(random);
  expect(draws(copy)).toEqual(draws(random));
});

test('labels that differ, or are only split differently, give different streams', () => {
  const labels = [[1, 23], [12, 3], [123], ...Array.from({ length: 2000 }, (_, i) => [1, `bot${i}`])];
  expect(new Set(labels.map((list) => fraction(seededRandom(...list)))).size).toBe(labels.length);
});

test('whole numbers are spread evenly from end to end', () => {
  const random = seededRandom('dice');
  const counts = {};
  for (let i = 0; i < 60_000; i++) {
    const face = integerBetween(random, 1, 6);
    counts[face] = (counts[face] ?? 0) + 1;
  }
  expect(Object.keys(counts).join('')).toBe('123456');
  for (const count of Object.values(counts)) expect(Math.abs(count - 10_000)).toBeLessThan(400);
});
