import { expect, test } from 'vitest';
import { inventName, inventSeemlyName } from '../../actors/names.ts';
import { completeRoster, generateRoster } from '../../actors/roster.ts';
import { realmRoster } from '../../src/operator/realm-roster.ts';
import { scratchFolder } from '../cli/botsys.ts';
import { testWorld } from '../support/worlds.ts';

const options = { atlas: await testWorld(), activity: { type: 'grind' } };
const listed = (...accounts) => accounts.map((account) => ({ account, password: 'x' }));

test('the largest roster has different names, all of which the servers allow', () => {
  const names = Array.from({ length: 100_000 }, (_, index) => inventName('BOT', index + 1));
  expect(new Set(names).size).toBe(names.length);
  expect(names.filter((name) => !/^[A-Z][a-z]{1,11}$/.test(name) || /(.)\1\1/i.test(name))).toEqual([]);
});

test('a bot stays who it is, whoever else is listed', () => {
  const all = completeRoster(listed('alice', 'bot1', 'bot2', 'carol', 'bot7'), options);
  expect(completeRoster(listed('bot7', 'carol'), options)).toEqual([all[4], all[3]]);
});

test('a generated roster is an even mix of classes and factions, with every race', () => {
  const roster = generateRoster({ ...options, seed: 1, bots: 216 });
  const counts = new Map();
  for (const { race, class: className } of roster) {
    const key = `${className} ${['orc', 'undead', 'tauren', 'troll'].includes(race)}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  // Only the Alliance has paladins, and only the Horde shamans.
  const { 'paladin false': paladins, 'shaman true': shamans, ...rest } = Object.fromEntries(counts);
  expect([paladins, shamans]).toEqual([24, 24]);
  expect(Object.values(rest)).toEqual(Array(14).fill(12));
  expect(new Set(roster.map(({ race }) => race)).size).toBe(8);
});

test('two accounts cannot play one name', () => {
  const [{ name }] = completeRoster(listed('bot1'), options);
  const clash = [...listed('bot1'), { account: 'other', password: 'x', name }];
  expect(() => completeRoster(clash, options)).toThrow(`bot1 and other would both play ${name}`);
});

test("a listed account is the operator's own, and keeps its masters", () => {
  const accounts = [{ account: 'mine', password: 'x', masters: ['Maren'] }];
  const settings = { ...options, data: scratchFolder(), accounts, accountPrefix: 'BOT' };
  expect(realmRoster(settings, options.atlas)).toMatchObject([{ isOwn: true, masters: ['Maren'] }]);
});

test("the embedded realm's names are decent, and still all differ", () => {
  const names = Array.from({ length: 20_000 }, (_, index) => inventSeemlyName('seed 1', index + 1));
  expect(names.filter((name) => /porn|anus/i.test(name))).toEqual([]);
  expect(new Set(names).size).toBe(names.length);
});
