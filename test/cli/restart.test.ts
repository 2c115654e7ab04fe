import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { between, pick, seededRandom } from '../../src/runtime/random.ts';
import { testWorld } from '../support/worlds.ts';
import { botsys, eventually, expectBadInput, launch, scratchFolder } from './botsys.ts';

const KILLS = Number(process.env.KILLS ?? 3);

async function start(cwd, ...flags) {
  const run = launch(['start', '--port', '0', ...flags], { cwd, env: { BOTSYS_TOKEN: 'sesame' } });
  const [, url] = await run.printed(/^botsys ready on (\S+)\n/);
  const ask = async (path, method = 'GET', body = undefined, headers = {}) => {
    const response = await fetch(url + path, {
      method,
      body: JSON.stringify(body),
      headers: { authorization: 'Bearer sesame', ...headers },
    });
    return { status: response.status, body: await response.json() };
  };
  const bots = async () => (await ask('/api/bots')).body;
  const untilAll = (check) => eventually(async () => expect((await bots()).every(check)).toBe(true));
  const characters = async () => {
    const details = await Promise.all((await bots()).map(({ name }) => ask(`/api/bots/${name}`)));
    return details.map(({ body: { name, level, xp, view } }) => ({
      name,
      level,
      xp,
      bags: view.self.inventory,
    }));
  };
  return { ...run, ask, bots, untilAll, characters };
}

const isPlaying = ({ session }) => session === 'inWorld';

test('after a shutdown the bots come back as they were, whatever the seed, and the audit is kept', async () => {
  const cwd = scratchFolder();
  const first = await start(cwd, '--bots', '3', '--speed', '50');
  await first.untilAll(({ xp, level }) => xp > 0 || level > 1);
  for (const { name } of await first.bots()) await first.ask(`/api/bots/${name}/activity`, 'DELETE');
  await first.untilAll(({ activity, objective }) => activity === 'idle' && objective === 'wait');
  await sleep(500);
  const before = await first.characters();
  expect((await first.ask('/api/shutdown', 'POST')).status).toBe(202);
  expect((await first.ended).status).toBe(0);

  const second = await start(cwd, '--bots', '3', '--seed', '7');
  await second.untilAll(isPlaying);
  expect(await second.characters()).toEqual(before);
  expect((await second.bots()).map(({ activity }) => activity)).toEqual(['idle', 'idle', 'idle']);
  expect((await second.ask('/api/audit')).body).toMatchObject([{ cause: 'the API', loggedOut: 3, left: 0 }]);
});

test('a second process is refused the data folder, and the first goes on', async () => {
  const cwd = scratchFolder();
  const first = await start(cwd, '--bots', '1');
  expectBadInput(
    await botsys(['start', '--port', '0'], { cwd }),
    new RegExp(`in use by botsys process ${first.child.pid}`),
  );
  expect((await first.ask('/api/loader/pause', 'POST')).status).toBe(200);
});

test(
  'whatever was acknowledged outlasts a SIGKILL',
  async () => {
    const cwd = scratchFolder();
    const random = seededRandom('kills');
    const acknowledged = new Map();
    let commands = 0;
    for (let round = 0; round <= KILLS; round++) {
      const run = await start(cwd, '--bots', '4', '--speed', '20');
      for (const [name, id] of acknowledged)
        expect((await run.ask(`/api/bots/${name}/commands/${id}`)).status).toBe(200);
      const names = (await run.bots()).map(({ name }) => name);
      const keepCommanding = async () => {
        for (;;) {
          const [name, id] = [pick(random, names), `k${++commands}`];
          const activity = { type: 'grind', untilLevel: 10 + (commands % 50) };
          const { status } = await run.ask(`/api/bots/${name}/activity`, 'PUT', activity, {
            'idempotency-key': id,
          });
          if (status === 200) acknowledged.set(name, id);
        }
      };
      const commanding = Promise.allSettled([keepCommanding(), keepCommanding()]);
      await sleep(between(random, 0, 600));
      run.child.kill('SIGKILL');
      await Promise.all([commanding, run.ended]);
    }
    expect(acknowledged.size).toBeGreaterThan(0);
  },
  60_000 * (KILLS + 1),
);

test('on a realm over TCP a first signal never cuts a drain short, and a second one stores and exits at once', async () => {
  const { path: atlas } = await testWorld();
  const realm = launch(['realm', '--port', '0', '--atlas', atlas]);
  const [, address] = await realm.printed(/ready on (\S+)\n/);
  const cwd = scratchFolder({ 'botsys.yaml': 'activity: idle\naccounts: [{ account: one, password: one }]' });
  const first = await start(cwd, '--realm', address, '--atlas', atlas, '--record', 'run.rec');
  await first.untilAll(isPlaying);
  first.child.kill('SIGTERM');
  await eventually(async () => expect((await first.ask('/readyz')).status).toBe(503));
  await sleep(500);
  first.child.kill('SIGTERM');
  expect((await first.ended).status).toBe(0);

  const second = await start(cwd, '--realm', address, '--atlas', atlas);
  expect((await second.ask('/api/audit')).body).toMatchObject([
    { cause: 'SIGTERM', bots: [{ leftBecause: 'logout_timer' }] },
  ]);
  await second.untilAll(isPlaying);
  await second.ask('/api/shutdown', 'POST');
  second.child.kill('SIGTERM');
  await sleep(500);
  expect((await second.ask('/api/loader')).body.state).toBe('draining');
  const replayed = await botsys(['replay', 'run.rec', '--json'], { cwd });
  expect(JSON.parse(replayed.stdout)).toMatchObject({
    identical: true,
    endsEarly: null,
    firstDifference: null,
  });
  expect((await botsys(['decode', 'run.rec'], { cwd })).stdout).toContain('"name":"CMSG_LOGOUT_REQUEST"');
});

test.skipIf(process.platform !== 'linux')(
  'a store that cannot be written ends the run with a drain and status 1',
  async () => {
    const cwd = scratchFolder();
    const run = await start(cwd, '--bots', '30');
    await run.untilAll(isPlaying);
    execFileSync('prlimit', ['--pid', `${run.child.pid}`, '--fsize=4096']);
    expect(statSync(join(cwd, '.botsys/store.mdb')).size).toBeGreaterThan(4096);
    expect(await run.ask('/api/loader/pause', 'POST')).toMatchObject({
      status: 503,
      body: { error: 'not_stored' },
    });
    const { status, stderr } = await run.ended;
    expect(status).toBe(1);
    expect(stderr).toContain('30 logged out');
    expect(stderr).toMatch(/^botsys: cannot write the store .*tried 3 times\)$/m);
  },
);
