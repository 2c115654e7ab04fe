import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ScenarioFile } from '../../src/cli/scenario-file.ts';
import { botsys, expectBadInput, scratchFolder } from '../cli/botsys.ts';
import { EXAMPLES, expectMet, run, runFile } from './run.ts';

test.each(readdirSync(EXAMPLES))('the example %s passes', async (name) => {
  expectMet(await runFile(await ScenarioFile.read(join(EXAMPLES, name))));
});

test('the seed decides the run, and the link does not', async () => {
  const file = await ScenarioFile.read(join(EXAMPLES, 'human-takes-the-prey.yaml'));
  const outcome = async (options) => ({
    ...(await runFile(file, { seconds: 40, ...options })),
    cpuSeconds: 0,
  });
  const first = await outcome({});
  expect(await outcome({ link: 'tcp' })).toEqual(first);
  expect((await outcome({ seed: 2 })).digest).not.toBe(first.digest);
});

test('its orders and enemies outlast restarts of the realm and of botsys', async () => {
  const report = await run(
    `
for: 15m
party: { name: Alda, class: warrior, level: 3, activity: grind }
humans: { name: Hal, steps: [{ do: wait, for: 14m }, { do: say, text: Still here }] }
enemies: { name: prey, creature: grazer 1, at: { from: Alda, north: 15 }, respawn: 10s }
events: { when: 14m, do: give, item: Fresh meat }
expect:
  - { that: did, deed: killed, target: prey, atLeast: 10 }
  - { that: has, item: Fresh meat }`,
    { faultsFor: 900, seed: 1 },
  );
  const kinds = report.faults.map(({ kind }) => kind).join();
  expect(kinds).toMatch(/realm/);
  expect(kinds).toMatch(/botsys/);
  expectMet(report);
});

test('sim says which line failed, lets flags override the file, and replays its recording', async () => {
  const cwd = scratchFolder({
    'bug.yaml': `seed: 7
worldSeed: 9
creatures: none
for: 1h
party: { name: Alda, activity: { type: grind } }
enemies: { creature: grazer 1, at: { from: Alda, north: 20 } }
obstacles: { at: { from: Alda, north: 8 } }
expect:
  - { that: kills, is: 1 }
  - { that: kills, atLeast: 2 }`,
  });
  const flags = '--world-seed 1 --for 1m --json --record run.rec'.split(' ');
  const { status, stdout, stderr } = await botsys(['sim', 'bug.yaml', ...flags], { cwd });
  expect(stderr).toContain(
    'bug.yaml:10: expect: FAILED: at the end, Alda has kills at least 2; at 60 s found 1',
  );
  expect(stderr).toContain('to reproduce: botsys sim bug.yaml --for 60s --seed 7 --world-seed 1');
  expect(JSON.parse(stdout)).toMatchObject({
    seed: 7,
    worldSeed: 1,
    simulatedSeconds: 60,
    expectations: [{ met: true }, { met: false }],
  });
  expect(status).toBe(1);
  expect(await botsys(['replay', 'run.rec'], { cwd })).toMatchObject({ status: 0 });
});

test('sim refuses a bad file, and flags that describe another party', async () => {
  const cwd = scratchFolder({ 'bug.yaml': 'party:\n  - level: 61' });
  expectBadInput(await botsys(['sim', 'bug.yaml'], { cwd }), /bug.yaml:2: party.level/);
  expectBadInput(await botsys(['sim', 'bug.yaml', '--bots', '2'], { cwd }), /--bots cannot be used/);
});
