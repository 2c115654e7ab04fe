import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mixOn } from '../../src/cli/config/mix.ts';
import { readConfig } from '../../src/cli/config.ts';
import { lastLevelOf, shareOnline } from '../../src/decision/auto/mix.ts';
import { scratchFolder } from '../cli/botsys.ts';
import { testWorld } from '../support/worlds.ts';

const read = (text) =>
  readConfig(join(scratchFolder({ 'botsys.yaml': `auto:\n  ${text}` }), 'botsys.yaml')).auto;

test('a mix is read as people type it', () => {
  expect(
    read(
      'levels: { 10-19: 25%, 20 – 29: .5, 60: 3 }\n  activities: { Quest: 3, IDLE: 1 }\n  online: { "19:30": 100%, "4:00": 20 % }',
    ),
  ).toEqual({
    levels: [
      { from: 60, to: 60, weight: 3 },
      { from: 10, to: 19, weight: 25 },
      { from: 20, to: 29, weight: 0.5 },
    ],
    activities: { quest: 3, idle: 1 },
    online: [
      { minute: 240, share: 0.2 },
      { minute: 1170, share: 1 },
    ],
  });
});

test.each([
  ['levels: { 30-20: 1 }', 'a band such as 10-19'],
  ['levels: { 61: 1 }', 'a level from 1 to 60'],
  ['levels: { 20: 0 }', 'above 0'],
  ['levels: 20', 'Expected a map'],
  ['activities: { quest: -1 }', 'a weight of 0 or more'],
  ['activities: { dance: 1 }', 'one of quest, grind'],
  ['activities: { quest: 1, Quest: 2 }', 'given twice'],
  ['online: { "25:00": 5% }', 'a time from'],
  ['online: { "12:00": 1 }', 'a percentage'],
  ['online: {}', 'Expected a map'],
  ['level: { 20: 1 }', 'did you mean levels'],
])('%s is refused', (text, cause) => {
  expect(() => read(text)).toThrow(new RegExp(`botsys.yaml:2: .*${cause}`));
});

test('a zone is found by its name in any case, or by its id', async () => {
  const atlas = await testWorld();
  const [{ id, name }] = atlas.table('areas');
  for (const typed of [name.toUpperCase(), id])
    expect(mixOn(atlas, read(`zones: { ${typed}: 2 }`)).zones).toEqual(new Map([[id, 2]]));
  expect(() => mixOn(atlas, read(`zones: { ${name}x: 2 }`))).toThrow(`did you mean ${name}?`);
});

test.each([20, 500])('the first %i seats have the wanted levels', (seats) => {
  const mix = read('levels: { 10-19: 3, 60: 1 }');
  const levels = Array.from({ length: seats }, (_, seat) => lastLevelOf(mix, seat));
  const low = levels.filter((level) => level !== 60);
  expect(Math.abs(low.length - 0.75 * seats)).toBeLessThanOrEqual(2);
  expect([Math.min(...low), Math.max(...low)]).toEqual([10, 19]);
});

test('the share online changes evenly between the given times, through midnight too', () => {
  const mix = read('online: { "04:00": 20%, "20:00": 100% }');
  expect([4, 12, 20, 0].map((hour) => shareOnline(mix, hour * 60))).toEqual(
    [0.2, 0.6, 1, 0.6].map((share) => expect.closeTo(share)),
  );
  expect(shareOnline(read('online: { "04:00": 30% }'), 0)).toBe(0.3);
});
