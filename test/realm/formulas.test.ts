import { expect, test } from 'vitest';
import { StallClock } from '../../harness/realm/books/stall-clock.ts';
import * as formulas from '../../harness/realm/combat/formulas.ts';
import { rollLoot } from '../../harness/realm/loot/loot-roll.ts';
import { seededRandom } from '../../src/runtime/random.ts';

const ROLLS = 60_000;

function percentsOf(roll) {
  const percents = {};
  for (let i = 0; i < ROLLS; i++)
    for (const key of roll()) percents[key] = (percents[key] ?? 0) + 100 / ROLLS;
  return percents;
}

const about = (percents) =>
  Object.fromEntries(Object.entries(percents).map(([key, percent]) => [key, expect.closeTo(percent, -0.3)]));
test('armour, rage and aggro follow the emulators', () => {
  expect([formulas.afterArmor(100, 485, 1), formulas.afterArmor(100, 1e6, 1)]).toEqual([50, 25]);
  expect([formulas.rageFrom(100, 60, 'dealt'), formulas.rageFrom(100, 60, 'taken')]).toEqual([32, 10]);
  expect(
    [
      [5, 5],
      [60, 1],
      [1, 30],
    ].map((levels) => formulas.aggroRadiusYards(18, ...levels)),
  ).toEqual([18, 43, 5]);
});

test.each([
  [1, 1, 50],
  [1, 9, 60],
  [5, 1, 14],
  [6, 1, 0],
  [10, 5, 27],
  [10, 4, 0],
  [20, 19, 132],
  [60, 48, 101],
])('level %i gains from a kill of level %i about %i', (level, victimLevel, points) => {
  expect(Math.round(formulas.killExperience(level, victimLevel))).toBe(points);
});

test('a loot table rolls lone drops, one of each group, references and quest items', () => {
  const drop = (id, percent, more = {}) => ({ id, percent, group: 0, count: [1, 1], ...more });
  const atlas = {
    find: (table, id) => (table === 'items' ? { id, stackSize: 1 } : { drops: [drop(6, 100)] }),
  };
  const drops = [
    drop(1, 25),
    drop(2, 20, { group: 1 }),
    drop(3, 0, { group: 1 }),
    drop(4, 0, { group: 1 }),
    drop(5, 100, { questOnly: true }),
    drop(9, 10, { reference: true, count: [2, 2] }),
  ];
  const random = seededRandom('loot');
  expect(
    percentsOf(() => rollLoot(atlas, random, { drops }, () => false).map(({ item }) => item.id)),
  ).toEqual(about({ 1: 25, 2: 20, 3: 40, 4: 40, 5: 100, 6: 20 }));
});

test.each([
  ['standing for 119 s', 119, () => 0, 0],
  ['standing for 120 s', 120, () => 0, 120],
  ['a journey of 20 minutes', 1200, (s) => 7 * s, 0],
  ['5 minutes the wrong way, 5 back, and a journey of 10', 1200, (s) => 7 * (Math.abs(s - 300) - 300), 600],
  ['running out and back for 200 s', 200, (s) => 7 * Math.min(s, 200 - s), 200],
  ['running for 60 s, then standing for 180', 240, (s) => 7 * Math.min(s, 60), 180],
])('stalled time: %s', (_, seconds, xAt, stalled) => {
  const at = (second) => [{ map: 0, x: xAt(second), y: 0, z: 0 }, second * 1000];
  const clock = new StallClock(...at(0));
  for (let second = 1; second < seconds; second++) clock.wasAt(...at(second));
  expect(clock.seconds(...at(seconds))).toBe(stalled);
});
