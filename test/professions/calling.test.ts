import { expect, test } from 'vitest';
import { profileFor } from '../../profiles/catalog.ts';
import { callingOf } from '../../src/decision/professions/calling.ts';
import { atlas } from '../upkeep/town.ts';
import { professionOf } from './workshop.ts';

function primariesOf(className, name, { known = [], told } = {}) {
  const spells = new Set(known.map((each) => professionOf(each).ranks[0].spell.id));
  const state = { handshake: { character: 1, characters: [{ guid: 1, name }] } };
  const view = { spells, bestRanks: new Map() };
  const mind = { client: { atlas, state, view }, profile: profileFor(className), memory: {} };
  return callingOf(mind, told).flatMap(({ name, isPrimary }) => (isPrimary ? name : []));
}

const NAMES = Array.from({ length: 200 }, (_, i) => `Name${i}`);

test.each([
  ['warrior', 'blacksmithing', ['leatherworking', 'tailoring']],
  ['rogue', 'leatherworking', ['blacksmithing', 'tailoring']],
  ['mage', 'tailoring', ['blacksmithing', 'leatherworking']],
])('over a fleet, a %s most often takes %s, and never %o', (className, usual, never) => {
  const pairs = NAMES.map((name) => primariesOf(className, name));
  const shareOf = (profession) => pairs.filter((pair) => pair.includes(profession)).length / pairs.length;
  expect(pairs.every((pair) => pair.length === 2)).toBe(true);
  expect(shareOf(usual)).toBeGreaterThan(0.4);
  expect(new Set(pairs.map(String)).size).toBe(5);
  expect(never.map(shareOf)).toEqual([0, 0]);
});

test('learning one of its pair does not change the other', () => {
  for (const name of NAMES) {
    const pair = primariesOf('hunter', name);
    for (const one of pair)
      expect(primariesOf('hunter', name, { known: [one] }).sort()).toEqual(pair.toSorted());
  }
});

test('what it knows comes first, then what it is told, each with a partner', () => {
  expect(primariesOf('mage', 'Alda', { known: ['blacksmithing'] })).toEqual(['blacksmithing', 'mining']);
  expect(primariesOf('warrior', 'Alda', { told: 'enchanting' })).toEqual(['enchanting', 'tailoring']);
  expect(primariesOf('mage', 'Alda', { known: ['herbalism'], told: 'mining' })).toEqual([
    'herbalism',
    'mining',
  ]);
});
