import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { replay } from '../../src/index.ts';
import { botsys, expectBadInput, scratchFolder } from './botsys.ts';

const BRAWLER = 'class: mage\nspec: brawler\nextends: frost\nrole: melee\nrotation: []\nbuffs: []\nrest: []';

test('sim plays a profile file, and its recording replays without the file', async () => {
  const cwd = scratchFolder({ 'own.yaml': BRAWLER });
  const flags = '--profile own.yaml --bots 1 --for 1m --json --record run.rec'.split(' ');
  const { status, stdout, stderr } = await botsys(['sim', ...flags], { cwd });
  expect({ status, stderr }).toMatchObject({ status: 0 });
  expect(JSON.parse(stdout).bots).toMatchObject([{ class: 'mage' }]);
  // Every built-in mage casts.
  const { stdout: packets } = await botsys(['decode', 'run.rec'], { cwd });
  const sent = ['CMSG_ATTACKSWING', 'CMSG_CAST_SPELL'].filter((name) => packets.includes(`"name":"${name}"`));
  expect(sent).toEqual(['CMSG_ATTACKSWING']);

  rmSync(join(cwd, 'own.yaml'));
  expect(await replay(join(cwd, 'run.rec'))).toMatchObject({ identical: true, bots: 1 });
  expectBadInput(await botsys(['sim', ...flags], { cwd }), /own.yaml/);
});

test("specs has a row for each of a class's profiles", async () => {
  const { status, stdout, stderr } = await botsys('specs --class mage --level 10 --for 2m'.split(' '));
  expect({ status, stderr }).toMatchObject({ status: 0 });
  const rows = [...stdout.matchAll(/^mage +(\w+) +10 +(\d+) /gm)];
  expect(rows.map(([, spec]) => spec)).toEqual(['frost', 'fire', 'arcane']);
  for (const [row, , killsPerHour] of rows) expect(Number(killsPerHour), row).toBeGreaterThan(0);
  expect(stdout).toMatch(/^[1-9]\d* of \d+ lines fired/m);
});
