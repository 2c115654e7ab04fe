import { type Scenario, simulate } from 'botsys';
import { expect, test } from 'vitest';
import { bless } from './bless.ts';

const meeting: Scenario = {
  for: '40s',
  creatures: 'none',
  party: [{ name: 'Alda', class: 'priest', race: 'human', level: 6, activity: 'bless' }],
  humans: [{ name: 'Hal', class: 'warrior', race: 'human', at: { from: 'Alda', north: 40 } }],
};

test('walks up to a player and buffs them, once', async () => {
  const { problems, failures } = await simulate(
    { ...meeting, expect: [{ that: 'did', deed: 'cast', spell: 1243, target: 'Hal', is: 1 }] },
    { scripts: [bless] },
  );
  expect(problems).toEqual([]);
  expect(failures).toEqual([]);
});

test('does not keep on when the realm refuses', async () => {
  const { problems, failures } = await simulate(
    {
      ...meeting,
      events: [{ do: 'refuse-spell', spell: 1243 }],
      expect: [{ that: 'did', deed: 'cast-refused', atLeast: 1, atMost: 3 }],
    },
    { scripts: [bless] },
  );
  expect(problems).toEqual([]);
  expect(failures[0]).toEqual({ bot: 'Alda', objective: 'visit', reason: 'refused' });
});
