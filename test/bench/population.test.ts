import { expect, test } from 'vitest';
import { populationOf } from '../../harness/sim/bench/population.ts';
import { wholeWorld } from '../support/worlds.ts';

const under = (population, type) => population.filter(({ activity }) => activity.type === type);
const kindsOf = (population, key) => new Set(population.map((entry) => JSON.stringify(entry[key]))).size;

test.each([100, 1000])('%i bots have the same shares of parties, townsfolk and levels', async (bots) => {
  const population = populationOf(await wholeWorld(1), { bots, seed: 1 });
  const [parties, townsfolk, rest] = ['dungeon', 'stroll', 'auto'].map((type) => under(population, type));
  expect([parties.length, townsfolk.length, rest.length]).toEqual([0.1 * bots, 0.05 * bots, 0.85 * bots]);
  expect(kindsOf(townsfolk, 'home')).toBe(1);
  expect(kindsOf(parties.slice(5, 10), 'home')).toBe(1);
  expect(kindsOf(rest, 'class')).toBe(9);
  expect(rest.filter(({ level }) => level < 10).length / rest.length).toBeCloseTo(0.4, 1);
  expect(rest.filter(({ level }) => level >= 40).length / rest.length).toBeCloseTo(0.2, 1);
});

test('those that log in first have the same shares as all', async () => {
  const first = populationOf(await wholeWorld(1), { bots: 1000, seed: 1 }).slice(0, 300);
  expect(['dungeon', 'stroll', 'auto'].map((type) => under(first, type).length)).toEqual([30, 15, 255]);
});

test('a crowd is as large as was asked, even if that takes both teams', async () => {
  const population = populationOf(await wholeWorld(1), { bots: 30, crowd: 30, seed: 1 });
  expect(under(population, 'stroll')).toHaveLength(30);
});
