import { readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { defineActivity } from '../../machines/activities/activity.ts';
import { linesOf } from '../../src/cli/console/printing.ts';
import { commands } from '../../src/gateway/console/catalog.ts';
import { FIELDS } from '../../src/gateway/console/selector.ts';
import { loadScripts } from '../../src/scripts/load-scripts.ts';
import { served } from './served.ts';

const textOf = ({ blocks }) => linesOf(blocks, { hasColour: false, columns: 200 }).join('\n');

/** The first three bots are a warrior, a paladin and a hunter. */
async function consoleOf(options) {
  const stage = await served({ bots: 3, ...options });
  const client = await stage.connect();
  const ask = (type, line) => {
    client.send({ type, line });
    return client.next();
  };
  const offers = async (line) => (await ask('complete', line)).suggestions.map(({ text }) => text);
  const assigned = () => stage.names.map((name) => stage.simulation.fleet.assignedTo(name).type);
  const orders = () => stage.logged.filter(({ msg }) => msg === 'operator command').map(({ line }) => line);
  return { ...stage, ...client, enter: (line) => ask('run', line), offers, assigned, orders };
}

test('an order reaches the bots that are selected, and only orders are logged', async () => {
  const { enter, names, assigned, orders, run, bot, atlas } = await consoleOf();
  const zone = atlas.table('areas').find((area) => !area.zone);
  const order = `REPLACE class!=paladin level<5 grind untilLevel=3 zone="${zone.name.toLowerCase()}"`;
  expect(await enter(order)).toMatchObject({
    type: 'result',
    data: { matched: 2, accepted: 2 },
    failed: false,
  });
  await run(1);
  expect(bot(names[0]).detail().assignment).toEqual({ type: 'grind', untilLevel: 3, zone: zone.id });
  expect((await enter('bots activity=grind sort=class')).data.map(({ name }) => name)).toEqual([
    names[2],
    names[0],
  ]);

  const started = await enter('start all auto');
  expect(started).toMatchObject({ failed: true, data: { accepted: 1, refused: { busy: 2 } } });
  await run(2);
  expect((await enter('bots activity=auto')).data).toMatchObject([{ name: names[1] }]);
  expect((await enter('cancel activity!=auto')).failed).toBe(false);
  expect(assigned()).toEqual(['idle', 'auto', 'idle']);
  expect(orders()).toEqual([order, 'start all auto', 'cancel activity!=auto']);
});

test('a slip is named, and changes nothing', async () => {
  const { enter, names, assigned, orders } = await consoleOf();
  for (const [line, cause] of [
    ['', 'the line is empty'],
    ['replcae all grind', 'did you mean replace?'],
    ['loader', 'loader needs one of pause, resume'],
    ['replace grind', 'replace needs ACTIVITY'],
    ['logout', 'logout needs BOTS'],
    ['replace level>50 grind', 'no bot matches level>50'],
    [`replace ${names[0]},${names[1]}x grind`, `did you mean ${names[1]}?`],
    ['replace class!=mgae grind', 'did you mean mage?'],
    ['replace objective!=hnut grind', 'did you mean hunt?'],
    ['replace zone="Nowhere grind', 'a quote is not closed'],
    ['replace all grnd', 'did you mean grind?'],
    ['replace all grind untilLevel=61', 'untilLevel: Too big'],
    ['replace all travel to=Nowhere', 'no teleport, zone or flight point named Nowhere'],
    ['replace all dungeon dungeon=Nowhere', 'no one dungeon is named Nowhere'],
    ['show all', '3 bots match'],
    ['bots limt=2', 'did you mean limit?'],
    ['shutdown later', 'later is one word too many'],
    [`replace all grind${' '.repeat(5000)}`, '4096 characters at most'],
  ])
    expect(await enter(line)).toMatchObject({ type: 'error', message: expect.stringContaining(cause) });
  expect(assigned()).toEqual(['idle', 'idle', 'idle']);
  expect(orders()).toEqual([]);
});

test('an order is answered only once it is stored, and a shutdown needs no store', async () => {
  const shutDown = vi.fn();
  const saved = () => Promise.reject(new Error('the disk is full'));
  const { enter } = await consoleOf({ bots: 1, host: { saved, shutDown } });
  for (const line of ['replace all grind', 'loader pause', 'logout all'])
    expect(await enter(line)).toMatchObject({ error: 'not_stored', message: 'the disk is full' });
  expect((await enter('shutdown')).data).toEqual({ accepted: true });
  expect(shutDown).toHaveBeenCalledOnce();
});

test('bots are logged out and in, one by one and all at once', async () => {
  const { enter, next, names, online, run, untilOnline } = await consoleOf();
  await enter(`logout ${names[0]} ${names[1]}`);
  await run(1);
  expect((await enter('audit')).data.leaving).toMatchObject([{ name: names[0] }, { name: names[1] }]);
  await untilOnline(1);
  await enter(`login ${names[1]}`);
  await untilOnline(2);
  expect(online().sort()).toEqual([names[1], names[2]].sort());

  expect((await enter('logout safe all wait')).type).toBe('output');
  await run(30);
  expect(await next()).toMatchObject({ failed: false, data: { audit: { loggedOut: 2, left: 0 } } });
  expect((await enter('status')).data).toMatchObject({ inWorld: 0, loader: { paused: true } });
  await enter('loader resume');
  await untilOnline(2);
  expect(online()).not.toContain(names[0]);
});

test('nobody is let in during a drain, by the console or by the API', async () => {
  const { enter, ask, names, simulation } = await consoleOf({ bots: 1 });
  simulation.fleet.drain('a test', 60_000);
  for (const line of ['login all', 'loader resume']) expect((await enter(line)).error).toBe('stopped');
  for (const path of [`/api/bots/${names[0]}/login`, '/api/loader/resume'])
    expect((await (await ask(path, { method: 'POST' })).json()).error).toBe('stopped');
});

test('watch reports each change until it is stopped, with those that come into the selection', async () => {
  const { enter, send, next, names, run, simulation } = await consoleOf();
  const assign = async (bot, type) => {
    simulation.fleet.control({ command: 'replace', bot, activity: { type } });
    await run(0.2);
  };
  await assign(names[0], 'grind');
  expect(textOf(await enter('watch activity!=idle'))).toBe('Watching activity!=idle: 1 bot now.');
  await assign(names[0], 'quest');
  await assign(names[0], 'idle');
  await assign(names[1], 'grind');
  const seen = [];
  while (!seen.some(({ bot }) => bot === names[1])) seen.push(...(await next()).data);
  expect(seen.filter(({ field }) => field !== 'objective')).toMatchObject([
    { bot: names[0], field: 'activity', from: 'grind', to: 'quest' },
    { bot: names[0], field: 'activity', from: 'quest', to: 'idle' },
    { bot: names[0], field: 'selected', to: false },
    { bot: names[1], field: 'selected', to: true },
  ]);
  send({ type: 'close', id: 0 });
  expect(await next()).toMatchObject({ type: 'result', data: { changes: seen.length } });
});

test('commands that look need no fleet, and orders are refused without one', async () => {
  const { enter, subject, names, untilFighting } = await consoleOf({ bots: 1, activity: { type: 'grind' } });
  await untilFighting(names[0]);
  Object.assign(subject, { kind: 'replay', live: undefined });
  expect(textOf(await enter('status'))).toMatch(/a replay.*1 of 1 in the world.*1 grind/s);
  expect(textOf(await enter('bots'))).toMatch(/warrior .* grind +hunt > fight/);
  expect(textOf(await enter(`show ${names[0]}`))).toMatch(/level 1 \w+ warrior.*Gear +\w/s);
  expect(textOf(await enter(`why ${names[0]}`))).toMatch(/: kill .*Because +\w/s);
  for (const line of ['cancel all', 'logout safe all', 'loader resume', 'shutdown'])
    expect((await enter(line)).error).toBe('not_live');
});

test('completion follows the line, and the catalog as it grows', async () => {
  const { offers, enter, names, atlas, simulation } = await consoleOf();
  const zone = atlas.table('areas').find((area) => !area.zone).name;
  expect(await offers('repl')).toEqual(['replace ']);
  expect(await offers('loader ')).toEqual(['pause ', 'resume ']);
  expect(await offers(`why ${names[0].slice(0, -1).toLowerCase()}`)).toEqual([`${names[0]} `]);
  expect(await offers('replace all class=mage,pr')).toEqual(['class=mage,priest ']);
  expect(await offers('replace class=mage l')).toEqual(['level=', 'life=']);
  expect(await offers('replace class=mage gri')).toEqual(['grind ']);
  expect(await offers('replace all gather untilSkill=5 ')).toEqual(['profession=']);
  expect(await offers('replace all gather profession=m')).toEqual(['profession=mining ']);
  expect(await offers(`replace all grind zone=${zone.split(' ').at(-1)}`)).toContain(`zone="${zone}" `);
  expect(await offers('bots all sort=le')).toEqual(['sort=level ']);

  const parameters = z.strictObject({ style: z.enum(['jig', 'reel']) });
  const dance = defineActivity({ id: 'dance', description: 'Dances.', parameters, next: () => 'finished' });
  simulation.fleet.repertoire = await loadScripts([dance]);
  expect(await offers('start all dance style=')).toEqual(['style=jig ', 'style=reel ']);
  expect(textOf(await enter('help dance'))).toContain('style=jig|reel');
});

test('an order to hundreds lets other work run between its parts, and is summed up', async () => {
  const { enter, simulation, names } = await consoleOf({ bots: 1, copies: 450 });
  const control = vi.spyOn(simulation.fleet, 'control');
  let answer: object | undefined;
  enter('replace all grind').then((result) => {
    answer = result;
  });
  const told = new Set();
  while (!answer) {
    await setImmediate();
    told.add(control.mock.calls.length);
  }
  expect([...told].filter(Boolean)).toEqual([100, 200, 300, 400, 450]);
  expect(answer.data.bots).toHaveLength(100);
  expect(textOf(answer)).toBe(`Ordered grind for ${Array(5).fill(names[0]).join(', ')} and 445 more`);
});

test('every command has its help, and its row in the manual', async () => {
  const { enter } = await consoleOf({ bots: 1 });
  const manual = readFileSync(new URL('../../docs/console.md', import.meta.url), 'utf8');
  const { data } = await enter('help');
  expect(new Set(data.map(({ name }) => name)).size).toBe(commands.length);
  for (const { name, usage } of data) {
    expect(textOf(await enter(`help ${name}`))).toContain(usage);
    expect(manual).toMatch(RegExp(`\`${name}[ \`]`));
  }
});

test("no command that selects bots has an option that hides a selector's field", () => {
  const selecting = commands.filter(({ arguments: given = {} }) =>
    Object.values(given).some(({ label }) => label.startsWith('BOT')),
  );
  expect(selecting.length).toBeGreaterThan(10);
  expect(
    selecting.flatMap(({ options = {} }) => Object.keys(options)).filter((key) => key in FIELDS),
  ).toEqual([]);
});
