import { test } from 'vitest';
import { botsys, expectBadInput, scratchFolder } from './botsys.ts';

test.each([
  [[], /cannot read none.sql: it is missing/],
  [['--way-in', '1,2'], /Expected X,Y,Z/],
  [['--dbc', 'dbc', '--atlas', 'realm.atlas'], /cannot be used with/],
])('dungeon build refuses %j in one line', async (flags, cause) => {
  const args = ['dungeon', 'build', 'none.sql', '--creatures', 'zero', '--out', 'a.atlas', ...flags];
  expectBadInput(await botsys(args, { cwd: scratchFolder() }), cause);
});
