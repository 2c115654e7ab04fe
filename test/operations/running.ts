import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { createRun } from '../../src/cli/running/run.ts';
import { Steward } from '../../src/cli/running/steward.ts';
import { readSetUp } from '../../src/cli/set-up.ts';
import { settle } from '../../src/cli/settings.ts';
import { spansOf, wordsOf } from '../../src/gateway/console/result.ts';
import { ConsoleSession } from '../../src/gateway/console/session.ts';
import { liveSubject } from '../../src/gateway/subject.ts';
import { Store } from '../../src/store/store.ts';
import { scratchFolder } from '../cli/botsys.ts';
import { testWorld } from '../support/worlds.ts';

/** What `botsys start` puts together, with a console and no socket. The test runs its frames. */
export async function running(
  config,
  { flags = {}, files = {}, folder = scratchFolder(files), world = testWorld } = {},
) {
  const write = (text, name = 'botsys.yaml') => writeFileSync(join(folder, name), text);
  write(config);
  const atlas = await world();
  atlas.close();
  const given = { config: join(folder, 'botsys.yaml'), data: folder, atlas: atlas.path, ...flags };
  const { file, scripts } = await readSetUp(given);
  const store = Store.open(folder, () => {});
  const [notices, logged, hosts] = [[], [], []];
  const run = await createRun(settle(given, file, scripts), store, (notice) => notices.push(notice));
  const { fleet, realm, recorder } = run;
  const subject = liveSubject(realm ? 'embedded' : 'emulator', fleet, {
    saved: () => store.saved(),
    operations: new Steward({ run, allowHosts: (names) => hosts.push(names) }, given, file),
    recorder,
    model: run.model,
  });
  let last: object;
  const client = { isBehind: false, countCommand() {}, send: (message) => (last = message) };
  const session = new ConsoleSession(subject, client, pino({}, { write: (entry) => logged.push(entry) }));

  let stopped: Promise<unknown>;
  const stop = () => {
    if (!stopped) {
      fleet.stop();
      realm?.close();
    }
    stopped ??= Promise.all([store.close(), recorder.close()]);
    return stopped;
  };
  onTestFinished(stop);

  async function play(seconds, isDone) {
    for (let frame = 0; frame < seconds * 20 && !isDone?.(); frame++) {
      realm.frame();
      fleet.frame();
      if (frame % 100 === 0) await setImmediate();
    }
    return isDone?.();
  }
  const bots = () => [...fleet.bots.values()];
  return {
    ...run,
    run,
    folder,
    notices,
    logged,
    hosts,
    write,
    stop,
    play,
    bots,
    bot: (name) => fleet.bots.get(name.toLowerCase()),
    names: () => bots().map(({ name }) => name),
    untilOnline: () => play(30, () => bots().every((bot) => bot.summary().session === 'inWorld')),
    /** The answer, with its lines as `text`; a refusal has `message`. */
    async type(line) {
      await session.run(1, line);
      const lines = last.blocks?.flatMap(({ text }) => (text ? spansOf(text).map(wordsOf).join('') : []));
      return { ...last, text: lines?.join('\n') };
    },
  };
}

/** The same on an operator's realm, which is never connected to, since no frame runs. */
export const onOwnRealm = (config, options) => running(`realm: 127.0.0.1:3724\n${config}`, options);

export const accountsOf = (...entries) =>
  `accounts:\n${entries.map((entry) => `  - ${JSON.stringify(entry)}\n`).join('')}`;
