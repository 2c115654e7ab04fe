import { expect, test } from 'vitest';
import {
  CLASS_RATES,
  percentFromAgility,
  spellCriticalPercent,
} from '../../harness/realm/characters/class-rates.ts';
import * as tables from '../../harness/realm/combat/hit-tables.ts';
import { defenceGainPercent, weaponGainPercent } from '../../harness/realm/combat/skills.ts';
import { defaultCoefficient } from '../../src/atlas/spell-bonus.ts';
import { seededRandom } from '../../src/runtime/random.ts';

// The figures are worked out by hand from vMaNGOS's source.

const player = (level, more = {}) => ({
  level,
  tame: true,
  skill: 5 * level,
  hitPercent: 0,
  critPercent: 5,
  ...more,
});
const creature = (level, more = {}) => ({
  ...{ level, isPlayer: false, tame: false, defence: 5 * level },
  ...{ dodgePercent: 5, parryPercent: 5, blockPercent: 5, ...more },
});
const rounded = (value, digits = 2) => Number(value.toFixed(digits));
const shares = (table) =>
  Object.fromEntries(
    table.filter(([, percent]) => percent > 0).map(([name, percent]) => [name, rounded(percent)]),
  );

test.each([
  [
    'an equal',
    player(20),
    creature(20),
    { miss: 5, dodge: 5, parry: 5, glancing: 10, block: 5, critical: 5 },
  ],
  [
    'one three levels up',
    player(60),
    creature(63),
    { miss: 8, dodge: 6.5, parry: 14, glancing: 40, block: 5, critical: 2 },
  ],
  [
    'the same with 305 skill',
    player(60, { skill: 305 }),
    creature(63),
    { miss: 6, dodge: 6, parry: 14, glancing: 40, block: 5, critical: 2 },
  ],
  [
    'a young creature',
    player(5),
    creature(5),
    { miss: 2.5, dodge: 2.5, parry: 2.5, glancing: 10, block: 2.5, critical: 5 },
  ],
  [
    'a back, with two weapons',
    player(30, { dualWields: true, hitPercent: 3 }),
    creature(28, { parryPercent: 0, blockPercent: 0 }),
    { miss: 20, dodge: 4, critical: 5.4 },
  ],
  [
    'a player three levels down',
    player(23, { tame: false }),
    creature(20, { isPlayer: true, tame: true, blockPercent: 0 }),
    { miss: 4.4, dodge: 4.4, parry: 4.4, critical: 5.6, crushing: 15 },
  ],
])('a swing at %s', (_, attacker, victim, expected) => {
  expect(shares(tables.swingTable(attacker, victim))).toEqual(expected);
});

test('the first percent of hit is lost against a much higher defence', () => {
  expect(tables.missPercent(player(60, { hitPercent: 3 }), creature(63))).toBe(6);
});

test('one roll gives each outcome its share, and earlier ones crowd out the later', () => {
  const random = seededRandom('table');
  const counts = { miss: 0, critical: 0, crushing: 0, hit: 0 };
  const table = Object.entries({ miss: 30, critical: 80, crushing: 15 });
  for (let i = 0; i < 10_000; i++) counts[tables.rollOn(random, table)]++;
  expect([Math.round(counts.miss / 500), counts.crushing, counts.hit]).toEqual([6, 0, 0]);
});

test('a glancing blow keeps less the further the skill is behind, and less for those who use wands', () => {
  const kept = (gap, usesWands) => tables.glancingShare(gap, usesWands).map((share) => rounded(share));
  expect([kept(0, false), kept(15, false), kept(0, true)].flat()).toEqual([0.91, 0.99, 0.55, 0.75, 0.6, 0.9]);
});

test('spells hit by levels, and resistance takes its share', () => {
  expect([-4, 0, 2, 3, 4].map((gap) => tables.spellHitPercent(gap, false))).toEqual([99, 96, 94, 83, 72]);
  expect([tables.spellHitPercent(3, true), tables.spellHitPercent(0, false, 2, 0.5)]).toEqual([87, 49]);
  const resisted = [
    tables.resistedShare(100, 60),
    tables.resistedShare(0, 60, 3),
    tables.resistedShare(999, 60),
  ];
  expect(resisted.map((share) => rounded(share, 3))).toEqual([0.25, 0.055, 0.75]);
});

test('agility and intellect are worth less with each level', () => {
  const { rogue, mage } = CLASS_RATES;
  expect([
    percentFromAgility(rogue.agilityPerCritical, 60, 290),
    percentFromAgility(rogue.agilityPerDodge, 1, 22),
    rounded(spellCriticalPercent(mage, 60, 300)),
  ]).toEqual([10, 20, 9.28]);
});

test('skills rise quickly at first and slowly near their limit', () => {
  const percents = [100, 285, 299].map((value) => rounded(weaponGainPercent(value, 300, 0), 1));
  expect(percents).toEqual([135, 24.7, 0.2]);
  expect(defenceGainPercent(95, 20, 20)).toBe(5.25);
});

test('spell power counts by cast time and duration, less for side effects, areas and low ranks', () => {
  const effect = (kind, aura = 0, periodMs = 0, targets = [6, 0]) => ({ kind, aura, periodMs, targets });
  const coefficients = (castMs, durationMs, effects, level = 60) =>
    effects.map((each) =>
      rounded(defaultCoefficient({ castMs, durationMs, effects, level, attributes: [] }, each), 3),
    );
  expect(coefficients(3000, 9000, [effect(2), effect(6, 33)])[0]).toBe(0.814);
  expect(coefficients(0, 18_000, [effect(6, 3, 3000)])).toEqual([0.2]);
  expect(coefficients(0, 12_000, [effect(2), effect(6, 3, 3000)])).toEqual([0.15, 0.13]);
  expect(coefficients(0, 0, [effect(2, 0, 0, [22, 15])])).toEqual([0.214]);
  expect(coefficients(3500, 0, [effect(2)], 10)).toEqual([0.625]);
});
