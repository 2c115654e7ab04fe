import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createConnection } from 'mysql2/promise';
import { locate } from './programs.ts';

const PASSWORD = 'p@ss/word';
const START_TIMEOUT_MS = 60_000;
const LIFETIME_MS = 30 * 60_000;

export const findMariaDb = () => ['mariadbd', 'mariadb-install-db', 'my_print_defaults'].every(locate);

/** For `describe.skipIf`. The global set-up has already installed it, or said why it could not. */
export const hasMariaDb = findMariaDb();

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export type MariaDb = Awaited<ReturnType<typeof startMariaDb>>;

/** A server of the test's own, in a temporary folder and on a free loopback port. */
export async function startMariaDb() {
  const folder = await mkdtemp(join(tmpdir(), 'botsys-mariadb-'));
  const socketPath = join(folder, 'socket');
  const settings = ['--no-defaults', `--datadir=${join(folder, 'data')}`, '--innodb-log-file-size=4M'];
  await promisify(execFile)(locate('mariadb-install-db'), [
    ...settings,
    '--skip-test-db',
    '--skip-name-resolve',
    '--auth-root-authentication-method=normal',
  ]);
  const port = await freePort();
  const server = spawn(
    locate('mariadbd'),
    [
      ...settings,
      // The server alone is told this: the installer would hand a system folder over to the user.
      `--user=${userInfo().username}`,
      `--socket=${socketPath}`,
      '--bind-address=127.0.0.1',
      `--port=${port}`,
      '--skip-name-resolve',
      '--sql-mode=NO_ENGINE_SUBSTITUTION',
    ],
    { stdio: ['ignore', 'ignore', 'pipe'], timeout: LIFETIME_MS },
  );
  const exited = once(server, 'exit');
  const stop = async () => {
    server.kill('SIGKILL');
    await exited;
    await rm(folder, { recursive: true });
  };
  const run = async (sql) => {
    const root = await createConnection({ socketPath, user: 'root', multipleStatements: true });
    await root.query(sql).finally(() => root.end());
  };

  try {
    await untilReady(server);
    await run(`CREATE USER reader@'127.0.0.1' IDENTIFIED BY '${PASSWORD}';
      GRANT SELECT ON *.* TO reader@'127.0.0.1'`);
  } catch (error) {
    await stop();
    throw error;
  }
  return {
    stop,
    /** Makes a database from a dump, and gives the URL of a user who can only read it. */
    async load(name, sql) {
      await run(`CREATE DATABASE ${name}; USE ${name}; ${sql}`);
      return `mysql://reader:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}/${name}`;
    },
  };
}

function untilReady(server) {
  return new Promise((resolve, reject) => {
    let log = '';
    const fail = () => reject(new Error(`mariadbd did not start:\n${log}`));
    setTimeout(fail, START_TIMEOUT_MS).unref();
    server.on('exit', fail);
    server.stderr.on('data', (text) => {
      log += text;
      if (log.includes('ready for connections')) resolve();
    });
  });
}
