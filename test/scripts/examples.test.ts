import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as botsys from '../../src/index.ts';
import { zoneLayout } from '../support/worlds.ts';

const { simulate } = botsys;
const textOf = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

test.each([
  ['first-bot', 'Alda has reached level 2'],
  ['echo', /^\w+: Anybody there\?$/],
])('the program %s runs', async (name, line) => {
  const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => printed.mockRestore());
  await import(`../../examples/${name}.js`);
  expect(printed.mock.calls).toEqual([[expect.stringMatching(line)]]);
});

test('patrol goes round its posts, and finishes', async () => {
  const { start, graveyard } = zoneLayout(1);
  const posts = [graveyard, start].map(({ x, y, z }) => ({ x, y, z }));
  const { problems, notices } = await simulate(
    {
      for: '2m',
      creatures: 'none',
      party: [{ activity: { type: 'patrol', posts } }],
      expect: [
        { that: 'near', place: 'graveyard', when: 'by 1m' },
        { that: 'near', place: 'start' },
      ],
    },
    { scripts: ['examples/patrol.ts'] },
  );
  expect(problems).toEqual([]);
  expect(notices.map(({ text }) => text)).toContain('finished patrol: it has been round');
});

test('earn hunts for its money, as a pyromaniac', async () => {
  const { problems, bots } = await simulate(
    {
      for: '90s',
      creatures: 'none',
      party: [
        {
          name: 'Alda',
          class: 'mage',
          spec: 'pyromaniac',
          level: 8,
          copper: 0,
          activity: { type: 'earn', copper: 1 },
        },
      ],
      enemies: [20, 30, 40].map((north) => ({
        creature: 'raider 5',
        at: { from: 'Alda', north, east: north - 30 },
      })),
      expect: [
        { that: 'copper', atLeast: 1 },
        { that: 'did', deed: 'cast', spell: 133 },
        { that: 'did', deed: 'cast', spell: 116, when: 'never' },
      ],
    },
    { scripts: ['examples/earn.ts', 'examples/pyromaniac.ts'] },
  );
  expect([problems, bots[0].spec]).toEqual([[], 'pyromaniac']);
});

test.each(['scripting', 'writing-a-task'])('the code in %s.md is that of the examples', (page) => {
  const blocks = [...textOf(`docs/${page}.md`).matchAll(/^(.*)\n\n```(?:ts|js|json)\n([\s\S]*?)```/gm)];
  expect(blocks.length).toBeGreaterThan(3);
  for (const [, lead, code] of blocks)
    expect(code, lead).toBe(textOf(/\(\.\.\/(examples\/[^)]+)\)/.exec(lead)[1]));
});

test('the reference has every export', () => {
  const reference = textOf('docs/api.md');
  expect(Object.keys(botsys).filter((name) => !new RegExp(`\`${name}[\`(<]`).test(reference))).toEqual([]);
});
