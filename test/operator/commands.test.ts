import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readConfig } from '../../src/cli/config.ts';
import { botsys, expectBadInput, scratchFolder } from '../cli/botsys.ts';
import { testWorld } from '../support/worlds.ts';

test('init writes a config that reads, with its examples too, and never over another', async () => {
  const cwd = scratchFolder();
  const path = join(cwd, 'botsys.yaml');
  expect((await botsys(['init', '--realm', '[::1]'], { cwd })).status).toBe(0);
  const written = readFileSync(path, 'utf8');
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(readConfig(path)).toMatchObject({
    realm: { host: '::1', port: 3724 },
    console: { soap: { port: 7878 } },
    // Beside the file, so that a command run from another folder finds the same passwords.
    data: join(cwd, '.botsys'),
  });
  const uncommented = scratchFolder({ 'all.yaml': written.replace(/^#(\w| {2})/gm, '$1') });
  expect(readConfig(join(uncommented, 'all.yaml'))).toMatchObject({
    bots: 20,
    provision: { level: 20 },
    accounts: [{}, {}],
  });

  expectBadInput(await botsys(['init'], { cwd }), /botsys.yaml exists/);
  expect(readFileSync(path, 'utf8')).toBe(written);
});

test('doctor --json reports a fault with its remedy, and status 1', async () => {
  const { status, stdout } = await botsys(['doctor', '--json', '--atlas', 'absent.atlas']);
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    {
      ok: false,
      findings: [{ status: 'ok' }, { check: 'atlas', status: 'fail', remedy: 'run botsys import' }],
    },
  ]);
});

test('doctor finds a zone that start would refuse', async () => {
  const { path } = await testWorld();
  const cwd = scratchFolder({ 'botsys.yaml': `{ atlas: '${path}', auto: { zones: { Nowhere: 3 } } }` });
  const { status, stdout } = await botsys(['doctor'], { cwd });
  expect([status, stdout]).toEqual([1, expect.stringMatching(/FAIL +places +.*no zone Nowhere/)]);
});

test('doctor refuses more bots than a generated world holds', async () => {
  const { status, stderr } = await botsys(['doctor'], {
    cwd: scratchFolder({ 'botsys.yaml': 'bots: 99999' }),
  });
  expect([status, stderr]).toEqual([2, expect.stringContaining('a generated world holds up to')]);
});

test("provision knows a script's spec", async () => {
  const { path } = await testWorld();
  const script = join(import.meta.dirname, '../../examples/pyromaniac.ts');
  const account = '{ account: mine, password: hunter2, name: Maren, class: mage, spec: pyromaniac }';
  const config = `{ realm: realm.invalid, atlas: '${path}', scripts: '${script}', accounts: [${account}] }`;
  const cwd = scratchFolder({ 'botsys.yaml': config });
  expect(await botsys(['provision', '--level', '40', '--dry-run'], { cwd })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Maren +mine +40/m),
  });
});

test('provision shows its plan, and retires nobody without --yes', async () => {
  const { path } = await testWorld();
  const config = `{ realm: realm.invalid, atlas: '${path}', accounts: [{ account: mine, password: hunter2, name: Maren }] }`;
  const cwd = scratchFolder({ 'botsys.yaml': config });
  const plan = await botsys(['provision', '--level', '40', '--no-spells', '--dry-run'], { cwd });
  expect(plan).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Maren +mine +40 +- +uncommon +-$/m),
  });
  expect(await botsys(['provision', '--retire'], { cwd })).toEqual({
    status: 2,
    stdout: expect.stringMatching(/^Maren +mine +left alone/m),
    stderr: 'botsys: nothing is deleted without --yes\n',
  });
});
