import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { replay } from '../../src/index.ts';
import { eventually, launch, scratchFolder } from '../cli/botsys.ts';

// These files stand for what users have stored. They are never made anew: a later format adds its own.

test('a version 1 recording, made on CMaNGOS, gives the world view that it gave then', async () => {
  const result = await replay(join(import.meta.dirname, 'version-1.rec'), { mode: 'view' });
  expect(result).toMatchObject({ identical: true, bots: 1, endsEarly: null });
  expect(result.frames).toBeGreaterThan(1200);
});

test('a version 1 store gives back its characters, commands, bench and audit', async () => {
  // The Activity that it was made under: another would win over its commands.
  const data = scratchFolder({ 'botsys.yaml': 'activity: grind' });
  copyFileSync(join(import.meta.dirname, 'version-1.mdb'), join(data, 'store.mdb'));
  const run = launch(['start', '--port', '0', '--bots', '2', '--data', data], {
    cwd: data,
    env: { BOTSYS_TOKEN: 'sesame' },
  });
  const [, url] = await run.printed(/^botsys ready on (\S+)\n/);
  const ask = async (path) => (await fetch(`${url}${path}?token=sesame`)).json();
  await eventually(async () =>
    expect((await ask('/api/bots')).map(({ session }) => session)).toEqual(['inWorld', 'offline']),
  );
  const [{ name }] = await ask('/api/bots');
  expect(await ask(`/api/bots/${name}`)).toMatchObject({
    name: 'Nidar',
    level: 3,
    xp: 132,
    activity: 'idle',
    commands: [
      { id: 'rest', request: { command: 'replace', activity: { type: 'idle' } }, status: 'accepted' },
    ],
    view: {
      self: {
        copper: 47,
        inventory: [
          { slot: 3, entry: 38, count: 1 },
          { slot: 6, entry: 39, count: 1 },
          { slot: 7, entry: 40, count: 1 },
          { slot: 15, entry: 25, count: 1 },
          { slot: 16, entry: 2362, count: 1 },
          { slot: 23, entry: 117, count: 8 },
          { slot: 24, entry: 90003, count: 5 },
          { slot: 25, entry: 90002, count: 5 },
          { slot: 26, entry: 159, count: 2 },
          { slot: 27, entry: 90000, count: 10 },
          { slot: 28, entry: 90001, count: 1 },
          { slot: 29, entry: 90000, count: 1 },
          { slot: 30, entry: 90010, count: 1 },
        ],
      },
    },
  });
  expect(await ask('/api/audit')).toMatchObject([{ cause: 'the API', loggedOut: 1 }]);
});
