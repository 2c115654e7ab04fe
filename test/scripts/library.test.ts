import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Atlas } from '../../src/atlas/atlas.ts';
import { connect, createSystem, defineActivity, replay, simulate, z } from '../../src/index.ts';
import { scratchFolder } from '../cli/botsys.ts';
import { testWorld } from '../support/worlds.ts';

const nap = defineActivity({
  id: 'nap',
  description: 'Naps.',
  parameters: z.strictObject({ times: z.int().default(1) }),
  notes: () => ({ naps: 0 }),
  next: (_, { times }, notes) => (notes.naps++ < times ? { type: 'wait' } : 'finished'),
});

async function smallWorld() {
  const atlas = await testWorld();
  atlas.close();
  return { atlas: atlas.path, speed: 100 };
}

test('two systems run side by side, each with its own scripts, and leave the process as it was', async () => {
  const listeners = () => ['exit', 'SIGINT', 'SIGTERM'].map((name) => process.listenerCount(name));
  const [before, world, data] = [listeners(), await smallWorld(), scratchFolder()];
  const printed = vi.spyOn(console, 'log');
  onTestFinished(() => printed.mockRestore());
  const system = await createSystem({ ...world, bots: 1, activity: 'idle', scripts: [nap], port: 0, data });
  onTestFinished(system.stop);
  const plain = await connect({ ...world, name: 'alda', class: 'rogue', level: 3 });
  onTestFinished(plain.stop);
  expect(plain.summary()).toMatchObject({ name: 'Alda', class: 'rogue', level: 3, session: 'inWorld' });
  expect(plain.url).toBeUndefined();
  await expect(plain.do('nap')).rejects.toThrow(/^Alda: activity\.type: /);
  await expect(plain.do({ type: 'travel', to: 'Nowhere at all' })).rejects.toThrow('Nowhere at all');
  await expect(plain.until(() => false, 200)).rejects.toThrow('in vain');
  await expect(plain.until(async () => false)).rejects.toThrow('cannot be async');
  expect(() => plain.say(5)).toThrow(/^say: text: /);
  for (const address of ['Hal', { channel: 'shout' }, { to: 'a\0' }])
    expect(() => plain.say('Hello', address)).toThrow(/^the address: /);
  await expect(createSystem({ ...world, data })).rejects.toThrow('in use');

  const [bot] = system.bots;
  expect(await bot.do('nap')).toBe('finished');
  const link = new URL(system.url);
  const ask = (route, method, body) =>
    fetch(`${link.origin}/api/${route}`, {
      method,
      body: JSON.stringify(body),
      headers: {
        authorization: `Bearer ${link.searchParams.get('token')}`,
        ...(body && { 'content-type': 'application/json' }),
      },
    });
  expect((await (await ask('catalog')).json()).at(-1)).toMatchObject({
    type: 'nap',
    parameters: { properties: { times: { default: 1 } } },
  });
  const long = bot.do({ type: 'nap', times: 1e6 });
  const replace = (times) => ask(`bots/${bot.name}/activity`, 'PUT', { type: 'nap', times });
  expect([(await replace('many')).status, (await replace(1e5)).status]).toEqual([400, 200]);
  expect(await long).toBe('cancelled');

  await Promise.all([system.stop(), plain.stop()]);
  expect(listeners()).toEqual(before);
  expect(readdirSync(data).sort()).toEqual(['store.mdb', 'store.mdb-lock', 'token']);
  expect(printed).not.toHaveBeenCalled();
});

test('a system closes its atlas, whether it stops or fails to start', async () => {
  const world = await smallWorld();
  const close = vi.spyOn(Atlas.prototype, 'close');
  onTestFinished(() => close.mockRestore());
  await (await createSystem({ ...world, bots: 1, activity: 'idle' })).stop();
  expect(close).toHaveBeenCalledTimes(1);
  await expect(createSystem({ ...world, auto: { zones: { Nowhere: 1 } } })).rejects.toThrow('Nowhere');
  await expect(createSystem({ ...world, links: 'gone.yaml' })).rejects.toThrow('gone.yaml');
  expect(close).toHaveBeenCalledTimes(3);
});

test.each([
  // Null is no value, and not a host of that name.
  [() => createSystem({ realm: null, atlas: 'gone.atlas', speed: 2 }), 'cannot read the atlas gone.atlas'],
  [() => createSystem({ bot: 2 }), 'the options: unknown key bot; did you mean bots?'],
  [() => createSystem({ scripts: [{}] }), 'a script is a path'],
  [() => createSystem({ scripts: 'gone.ts' }), /cannot read the script .*gone\.ts/],
  [() => createSystem({ onNotice: 5 }), /^the options: onNotice: /],
  [
    () => simulate({ party: [{}] }, { script: [nap] }),
    'the options: unknown key script; did you mean scripts?',
  ],
  [() => replay('run.rec', { mode: 'exakt' }), /^the options: mode: /],
  [() => connect({ class: 'bard' }), /class: Expected/],
  [() => connect({ realm: '127.0.0.1:3724' }), 'needs an account and a password'],
  [() => simulate({ party: [{ clas: 'mage' }] }), 'scenario: unknown key clas; did you mean class?'],
])('bad options are refused by name (%#)', (call, message) => expect(call()).rejects.toThrow(message));

test('simulate lists what was not as expected', async () => {
  const { atlas } = await smallWorld();
  const scenario = { atlas, for: '1s', party: [{ name: 'Alda' }], expect: [{ that: 'kills', atLeast: 5 }] };
  expect((await simulate(scenario)).problems).toEqual([expect.stringContaining('Alda has kills at least 5')]);
});
