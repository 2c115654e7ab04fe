import { describe, expect, test } from 'vitest';
import { generateRoster } from '../../actors/roster.ts';
import { profileOf } from '../../profiles/catalog.ts';
import { RaceId, teamOf } from '../../src/atlas/classes.ts';
import { lineUp, openingsFor, openingsLeft } from '../../src/decision/party/line-up.ts';
import { castRoles, Fitness } from '../../src/decision/party/roles.ts';
import { testWorld } from '../support/worlds.ts';

const player = (text, more) => {
  const [className, role] = text.split(' ');
  return { text, class: className, role, level: 20, minutes: 5, ...more };
};
const cast = (...players) =>
  Array.from(
    castRoles(players.map((each) => (typeof each === 'string' ? player(each) : each))),
    ([{ class: className }, role]) => `${className} ${role}`,
  );

describe('roles', () => {
  test('go to the specs that are made for them', () => {
    expect(cast('mage ranged', 'warrior melee', 'priest ranged', 'paladin tank', 'druid healer')).toEqual([
      'druid healer',
      'paladin tank',
      'mage ranged',
      'warrior melee',
      'priest ranged',
    ]);
  });

  test('a stand-in comes before a holder who is out', () => {
    const out = { isOut: true };
    const players = [
      player('warrior tank', out),
      player('priest healer', out),
      'paladin melee',
      'rogue melee',
    ];
    expect(cast(...players, 'mage ranged')).toEqual([
      'paladin healer',
      'rogue tank',
      'warrior tank',
      'priest healer',
      'mage ranged',
    ]);
  });

  test('a human holds a post only if no bot is made for it, or the bot is told otherwise', () => {
    expect(cast('warrior', 'paladin tank', 'priest healer')).toContain('paladin tank');
    expect(cast('warrior', 'paladin melee', 'priest healer')).toContain('warrior tank');
    expect(cast('warrior', player('paladin tank', { pinned: 'melee' }), 'mage ranged')).toContain(
      'warrior tank',
    );
  });

  test('a raid has several tanks and healers', () => {
    const count = (opening) => openingsFor(40).filter((each) => each === opening).length;
    expect([count('tank'), count('healer'), count('damage')]).toEqual([4, 8, 28]);
  });
});

describe('a line-up', () => {
  const wish = { openings: openingsFor(5), level: 20, least: Fitness.able };
  const taken = (candidates, more) => lineUp(candidates, { ...wish, ...more }).taken;

  test('takes the near, those of its level, and a mix of classes', () => {
    const [near, far, high] = [{ minutes: 2 }, { minutes: 30 }, { level: 28 }].map((more) =>
      player('priest healer', more),
    );
    const others = ['warrior tank', 'mage ranged', 'mage ranged', 'rogue melee', 'hunter ranged'];
    const party = taken([far, high, near, ...others.map((text) => player(text))]);
    expect(party[0]).toBe(near);
    expect(party.map((each) => each.class)).toEqual(['priest', 'warrior', 'mage', 'rogue', 'hunter']);
  });

  test('says what it lacks, and passes over one who cannot come', () => {
    const all = ['priest healer', 'mage ranged', 'rogue melee', 'hunter ranged'].map((text) => player(text));
    const { unfilled } = lineUp(all, { ...wish, canCome: (each) => each.class !== 'rogue' });
    expect(unfilled).toEqual(['tank', 'damage']);
  });

  test('knows which place a leaver has left', () => {
    const four = ['warrior tank', 'mage ranged', 'rogue melee', 'hunter ranged'].map((text) => player(text));
    expect(openingsLeft(openingsFor(5), four)).toEqual(['healer']);
  });
});

test('a roster for dungeons comes in parties of one team and five classes, which change with the seed', async () => {
  const atlas = await testWorld();
  const parties = [1, 2, 3, 4].flatMap((seed) => {
    const roster = generateRoster({ atlas, seed, bots: 10, activity: { type: 'dungeon' } });
    return [roster.slice(0, 5), roster.slice(5)];
  });
  for (const party of parties) {
    expect(new Set(party.map(({ race }) => teamOf(RaceId[race]))).size).toBe(1);
    expect(new Set(party.map((entry) => entry.class)).size).toBe(5);
    const talents = party.map((entry) => ({ ...profileOf(entry), level: 20, minutes: 0 }));
    expect(lineUp(talents, { openings: openingsFor(5), level: 20, least: Fitness.natural }).unfilled).toEqual(
      [],
    );
  }
  expect(new Set(parties.map((party) => party.map(({ spec }) => spec).join())).size).toBe(8);
});

test('a line-up asks once after each of thousands who cannot come', () => {
  const crowd = Array.from({ length: 20_000 }, () => player('mage ranged'));
  let asked = 0;
  const wish = { openings: ['damage', 'damage'], level: 20, least: Fitness.able, canCome: () => ++asked < 0 };
  expect([lineUp(crowd, wish).unfilled.length, asked]).toEqual([2, crowd.length]);
});
