import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { openWorld } from '../../../dist/src/cli/world.js';

const BOTSYS = new URL('../../../bin/botsys.js', import.meta.url);
const PROBED = ['--expose-gc', '--import', new URL('probe.js', import.meta.url).href];
const LOGIN_PATIENCE_SECONDS = 60;

/** Runs a command of botsys until this process ends. `address` is the last word of its first line. */
async function launch(folder, [command, ...flags], options) {
  const log = join(folder, `${command}.log`);
  const child = fork(BOTSYS, [command, ...flags], {
    cwd: folder,
    stdio: ['ignore', 'pipe', openSync(log, 'w'), 'ipc'],
    ...options,
  });
  const lastLines = () => readFileSync(log, 'utf8').split('\n').slice(-8).join('\n');
  process.prependListener('exit', () => child.kill('SIGKILL'));
  child.on('exit', () => {
    throw new Error(`botsys ${command} ended: ${lastLines()}`);
  });
  const [line] = await once(createInterface(child.stdout), 'line');
  return { child, lastLines, address: line.split(' ').at(-1) };
}

/** `botsys start`, against `botsys realm` unless `embedded`, with every bot in the world. The first `active` run `auto`. */
export async function startRuntime({ bots, active, embedded, atlas: path }) {
  const folder = mkdtempSync(join(tmpdir(), 'botsys-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const atlas = await openWorld({ atlas: path && resolve(path) }, bots);
  atlas.close();
  const config = { atlas: atlas.path, bots, activity: 'idle' };
  if (!embedded) {
    const realm = await launch(folder, ['realm', '--port', '0', '--atlas', atlas.path]);
    const accounts = Array.from({ length: bots }, (_, index) => ({
      account: `BOT${index}`,
      password: `BOT${index}`,
    }));
    Object.assign(config, { realm: realm.address, playerLimit: 0, loginsPerSecond: 40, accounts });
  }
  writeFileSync(join(folder, 'botsys.yaml'), JSON.stringify(config));
  const token = randomUUID();
  const {
    child,
    lastLines,
    address: url,
  } = await launch(folder, ['start', '--port', '0'], {
    execArgv: PROBED,
    env: { ...process.env, BOTSYS_TOKEN: token },
  });

  /** Calls a function of probe.js. */
  async function ask(method, argument) {
    child.send([method, argument]);
    const [answer] = await once(child, 'message');
    if ('error' in answer) throw new Error(answer.error);
    return answer.value;
  }

  for (let most = 0, waited = 0; most < bots; waited++) {
    if (waited > LOGIN_PATIENCE_SECONDS)
      throw new Error(`only ${most} of ${bots} bots logged in:\n${lastLines()}`);
    await sleep(1000);
    const online = await ask('online');
    if (online > most && Math.floor(online / 500) > Math.floor(most / 500)) console.error(`${online} online`);
    if (online > most) [most, waited] = [online, 0];
  }
  await ask('activate', active);
  return { url, token, ask, headers: { authorization: `Bearer ${token}` } };
}
