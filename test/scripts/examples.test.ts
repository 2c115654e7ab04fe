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

test('patrol goes round its posts, and a pyromaniac earns its money', async () => {
  const { start, graveyard } = zoneLayout(1);
  const posts = [graveyard, start].map(({ x, y, z }) => ({ x, y, z }));
  const mage = { name: 'Alda', class: 'mage', spec: 'pyromaniac', level: 8, copper: 0, at: 'lake-shore' };
  const { problems, notices } = await simulate(
    {
      for: '90s',
      creatures: 'none',
      party: [
        { name: 'Guy', activity: { type: 'patrol', posts } },
        { ...mage, activity: { type: 'earn', copper: 1 } },
      ],
      enemies: [{ creature: 'raider 5', at: { from: 'Alda', toward: 'start', yards: 25 }, respawn: '5s' }],
      expect: [
        { who: 'Guy', that: 'near', place: 'graveyard', when: 'by 1m' },
        { who: 'Guy', that: 'near', place: 'start' },
        { who: 'Alda', that: 'copper', atLeast: 1 },
        { who: 'Alda', that: 'did', deed: 'cast', spell: 133 },
        { who: 'Alda', that: 'did', deed: 'cast', spell: 116, when: 'never' },
      ],
    },
    { scripts: ['patrol', 'earn', 'pyromaniac'].map((name) => `examples/${name}.ts`) },
  );
  expect(problems).toEqual([]);
  expect(notices.map(({ text }) => text)).toContain('finished patrol: it has been round');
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
