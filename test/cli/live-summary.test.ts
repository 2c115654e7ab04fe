import { expect, test } from 'vitest';
import { summaryLines } from '../../src/cli/running/live-summary.ts';

function fleetOf(count, changes = {}) {
  const row = { class: 'mage', level: 3, xp: 120, session: 'inWorld', activity: 'grind', objective: 'kill' };
  const bots = Array.from({ length: count }, (_, i) => [
    `bot${i}`,
    { summary: () => ({ ...row, name: `Bot${i}`, tasks: ['fight', 'cast'], ...changes }) },
  ]);
  return { nowMs: 3_725_000, bots: new Map(bots) };
}

test('a small fleet is shown whole', () => {
  expect(summaryLines(fleetOf(2), [], { rows: 20, columns: 80 })).toEqual([
    '',
    '1:02:05   2/2 in the world   mean level 3.0',
    'NAME  CLASS  LEVEL   XP  ACTIVITY  OBJECTIVE  TASK',
    'Bot0  mage       3  120  grind     kill       fight > cast',
    'Bot1  mage       3  120  grind     kill       fight > cast',
  ]);
});

test('5,000 bots fit the window, with the notices', () => {
  const notice = { bot: 'Bot7', level: 'warn', text: 'disconnected' };
  const lines = summaryLines(fleetOf(5000), [notice], { rows: 10, columns: 40 });
  expect(lines).toHaveLength(10);
  expect(Math.max(...lines.map((line) => line.length))).toBe(40);
  expect(lines.slice(-2)).toEqual(['and 4995 more at /api/bots', 'warn: Bot7: disconnected']);
});

test("a server's text cannot steer the terminal", () => {
  const text = 'a\x1b[2J\r\n\x9b\u202eb';
  const lines = summaryLines(fleetOf(1, { name: text }), [{ bot: text, level: 'info', text }], {
    rows: 20,
    columns: 200,
  });
  expect(lines.join('')).toMatch(/^[ -~]+$/);
});
