import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { testWorld } from '../support/worlds.ts';
import { botsys, eventually, expectBadInput, launch, scratchFolder } from './botsys.ts';

const READY = /^botsys ready on (http:\/\/127\.0\.0\.1:\d+)\n(\S+)\n/;

const botsAt = async (link) => (await fetch(link.replace('/?', '/api/bots?'))).json();

test('twenty bots gain experience, and SIGTERM stops them cleanly', async () => {
  const cwd = scratchFolder();
  const { child, ended, printed } = launch(['start', '--port', '0', '--speed', '50'], { cwd });
  const [, url, link] = await printed(READY);
  expect((await fetch(`${url}/readyz`)).status).toBe(200);
  await eventually(async () => {
    const gaining = (await botsAt(link)).filter(({ level, xp }) => level > 1 || xp > 0);
    expect(gaining).toHaveLength(20);
  });

  const { stdout } = await botsys(['console', '-c', 'status', '--json'], { cwd });
  expect(JSON.parse(stdout)).toMatchObject({ kind: 'embedded', bots: 20 });

  const tokenFile = join(cwd, '.botsys/token');
  const token = readFileSync(tokenFile, 'utf8').trim();
  expect(link).toBe(`${url}/?token=${token}`);
  expect(statSync(tokenFile).mode & 0o777).toBe(0o600);
  child.kill('SIGTERM');
  const { status, stderr } = await ended;
  expect(status).toBe(0);
  expect(stderr).toContain('"msg":"stopping"');
  expect(stderr).not.toContain(token);
});

test.each(['start', 'realm'])('%s reports a busy port before it bakes', async (command) => {
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const cache = scratchFolder();
  const { port } = server.address();
  const result = await botsys([command, '--port', `${port}`], { env: { BOTSYS_CACHE: cache } });
  expectBadInput(result, new RegExp(`${port}.*in use`));
  expect(readdirSync(cache)).toEqual([]);
});

test('listed accounts play on a realm over TCP, and wrong passwords end the run', async () => {
  const { path: atlas } = await testWorld();
  const realm = launch(['realm', '--port', '0', '--level', '3', '--atlas', atlas]);
  const [, address] = await realm.printed(/^botsys realm ready on (127\.0\.0\.1:\d+)\n/);
  const start = (accounts) =>
    launch(['start', '--port', '0', '--realm', address, '--atlas', atlas], {
      cwd: scratchFolder({ 'botsys.yaml': `accounts: ${accounts}` }),
    });

  const good = start(
    '[{ account: 007, password: 007, name: maren, class: Mage }, { account: two, password: two }]',
  );
  const [, , link] = await good.printed(READY);
  await eventually(async () =>
    expect(await botsAt(link)).toMatchObject([
      { name: 'Maren', class: 'mage', level: 3, session: 'inWorld' },
      { level: 3, session: 'inWorld' },
    ]),
  );

  const refused = await start('[{ account: three, password: hunter2 }]').ended;
  expect(refused.status).toBe(1);
  expect(refused.stderr).toMatch(/^botsys: every bot was refused.*password/m);
  expect(refused.stderr).not.toMatch(/hunter2/i);

  for (const { child, ended } of [good, realm]) {
    child.kill('SIGINT');
    expect((await ended).status).toBe(0);
  }
});
