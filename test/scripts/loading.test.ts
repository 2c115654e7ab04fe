import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { activities } from '../../machines/activities/catalog.ts';
import { readConfig } from '../../src/cli/config.ts';
import * as botsys from '../../src/index.ts';
import { InputError } from '../../src/runtime/input-error.ts';
import { checkChart } from '../../src/scripts/check-chart.ts';
import { loadScripts } from '../../src/scripts/load-scripts.ts';
import { scratchFolder } from '../cli/botsys.ts';

const IMPORT =
  "import { chart, defineActivity, defineCommand, defineProfile, Fact, fail, z } from 'botsys';\n";
const activity = (id, more = '') =>
  `export const a = defineActivity({ id: '${id}', description: 'Naps.', next: () => 'finished', ${more} });\n`;
const command = (words, more = '') =>
  `export const c = defineCommand({ words: ['${words}'], does: 'Does', run() {}, ${more} });\n`;
const chartOf = (id, state, using = '') =>
  `chart().using({ ${using} }).define({ id: '${id}', withinMs: 1, initial: 'lying', states: { lying: ${state} } })`;
/** An Activity whose Objective invokes a Task with this state. */
const withTask = (state) =>
  activity(
    'nap',
    `objectives: { doze: ${chartOf('doze', "{ invoke: { src: 'lie' } }", `lie: ${chartOf('lie', state)}`)} }`,
  );
const asOnWindows = (source) => `\ufeff${source.replaceAll('\n', '\r\n')}`;

async function load(files, named = ['a.ts']) {
  const folder = scratchFolder(files);
  const paths = named.map((name) => join(folder, name));
  return { folder, paths, repertoire: await loadScripts(paths) };
}

test.each([
  ['bad syntax', 'interface A {\n  a: 1;\n}\nconst = 1;', /a\.ts:5: .*Unexpected token/],
  ['a throw, below types', 'type A = {\n  a: 1;\n};\n\nnull.boom;', /a\.ts:6: Cannot read/],
  ['a throw in an import', "import './b.ts';", /b\.ts:2: inner$/],
  ['a missing import', "\nimport './gone.ts';", /a\.ts:3: Cannot find module '\.\/gone\.ts'$/],
  ['top-level await', 'await 1;', /a\.ts.*await/],
  ['no definition', 'export const a = 1;', /a\.ts exports nothing from defineActivity/],
  ['a built-in name', activity('grind'), /a\.ts:2: the Activity grind is built in/],
  ["a state's name", activity('leaving'), /a\.ts:2: the Activity leaving is built in/],
  ['an id that no config could name', activity('myNap'), /a\.ts:2: an Activity's id is/],
  [
    'a parameter that cannot be stored',
    activity('nap', 'parameters: z.object({ at: z.date() })'),
    /plain JSON/,
  ],
  ['an Objective that is no chart', activity('nap', 'objectives: { doze: {} }'), /doze of nap is no chart/],
  [
    "a built-in Objective's name",
    activity(
      'nap',
      "objectives: { escort: chart().using({}).define({ id: 'a', withinMs: 1, initial: 'done' }) }",
    ),
    /the Objective escort is built in/,
  ],
  ['a chart with no deadline', "chart().using({}).define({ id: 'a' });", /a\.ts:2: a chart needs/],
  ['an async action', withTask('{ entry: [async () => {}] }'), /a\.ts:2: lie\.lying cannot have an async/],
  ['an async breaksOff', activity('nap', 'async breaksOff() {}'), /a\.ts:2: breaksOff .* cannot be async/],
  ['a timer', withTask("{ after: { 100: 'done' } }"), /lie\.lying cannot use after/],
  ['a misspelt fact', withTask('{ meta: { facts: Fact.slef, check() {} } }'), /lie\.lying needs facts/],
  ['a chart that is not given', withTask("{ invoke: { src: 'goTo' } }"), /lie\.lying invokes goTo/],
  ['a misspelt reason', withTask("{ always: fail('refuzed') }"), /did you mean refused\?/],
  ['a misspelt first state', withTask("{ initial: 'b', states: { a: {} } }"), /lie\.lying begins in b/],
  ['a misspelt target', withTask("{ on: { woken: 'don' } }"), /a\.ts:2: .*lie\.lying.*'don'/],
  ['a misspelt audience', command('nap', "isFor: 'anyone'"), /a\.ts:2: isFor .* one of anybody/],
  ['UTF-16', Buffer.from('1;', 'utf16le').toString(), /a\.ts is not UTF-8 text/],
  ['a built-in command', command('follow me'), /a\.ts:2: the command follow me is built in/],
  ['a command that no bot could hear', command('do it'), /begins with a prefix/],
  [
    'a slip in a profile',
    "defineProfile({ class: 'mage', spec: 'fire', rotation: ['Firebal'] });",
    /a\.ts:2: the profile: rotation: .*Firebal/,
  ],
])('%s is refused in one line', async (_, source, message) => {
  const error = await load({ 'a.ts': IMPORT + source, 'b.ts': "\nthrow new Error('inner');" }).catch(
    (e) => e,
  );
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
  expect(error.message).not.toContain('\n');
});

test('a byte order mark and CRLF change neither a script nor its line numbers', async () => {
  const files = { 'a.ts': asOnWindows(`#!/usr/bin/env node\n${IMPORT}import './b.js';\n${activity('nap')}`) };
  expect((await load({ ...files, 'b.js': asOnWindows('\n') })).repertoire.activities.nap.id).toBe('nap');
  await expect(load({ ...files, 'b.js': asOnWindows('\n\nnull.boom;') })).rejects.toThrow(/b\.js:3: /);
});

test('a link that has come to lead to another script is a change', async () => {
  const folder = scratchFolder({ 'a.ts': IMPORT + activity('nap'), 'b.ts': IMPORT + activity('doze') });
  const link = join(folder, 'current.ts');
  symlinkSync('a.ts', link);
  const before = await loadScripts([link]);
  expect(await loadScripts([link], before)).toBe(before);
  rmSync(link);
  symlinkSync('b.ts', link);
  expect(Object.keys((await loadScripts([link], before)).activities).at(-1)).toBe('doze');
});

test('a chart may work its reason out as it fails', async () => {
  const source = withTask(
    "{ always: { target: '#failed', actions: { type: 'fail', params: () => 'stuck' } } }",
  );
  expect((await load({ 'a.ts': IMPORT + source })).repertoire.activities.nap.id).toBe('nap');
});

test('every built-in chart passes the checks that a script is held to', () => {
  for (const { machine } of Object.values(activities)) expect(() => checkChart(machine)).not.toThrow();
});

test('two scripts may share a definition, and not a name', async () => {
  const files = {
    'a.ts': IMPORT + activity('nap'),
    'b.ts': "export * from './a.ts';",
    'c.ts': IMPORT + activity('nap'),
  };
  for (const named of [
    ['a.ts', 'b.ts', 'a.ts'],
    ['b.ts', 'a.ts'],
  ])
    expect(Object.keys((await load(files, named)).repertoire.activities).at(-1)).toBe('nap');
  await expect(load(files, ['a.ts', 'c.ts'])).rejects.toThrow(
    /c\.ts:2: the Activity nap is defined at .*a\.ts:2 too/,
  );
});

test.each(['a.ts', 'a.mjs', 'a.js'])(
  '%s gets the running botsys, and is run again only once a file has changed',
  async (name) => {
    const { folder, paths, repertoire } = await load(
      {
        'package.json': '{ "type": "module" }',
        [name]: `import * as botsys from 'botsys';
import { first } from './first.js';
import data from './data.json';
export default botsys.defineActivity({ id: 'nap', description: first + data.second + Object.keys(botsys).length, next() {} });`,
        'first.js': "export const first = 'a';",
        'data.json': '{ "second": "b" }',
      },
      [name],
    );
    const names = Object.keys(botsys).length;
    expect(repertoire.activities.nap.description).toBe(`ab${names}`);
    expect(await loadScripts(paths, repertoire)).toBe(repertoire);
    writeFileSync(join(folder, 'data.json'), '{ "second": "B" }');
    const second = await loadScripts(paths, repertoire);
    writeFileSync(join(folder, 'first.js'), "export const first = 'A';");
    const third = await loadScripts(paths, second);
    expect([second, third].map(({ activities }) => activities.nap.description)).toEqual([
      `aB${names}`,
      `AB${names}`,
    ]);
    expect(new Set([repertoire, second, third].map(({ scripts }) => scripts[0].digest)).size).toBe(3);
  },
);

test("the config names a script's Activity, and is held to its parameters", async () => {
  const { folder, repertoire } = await load({
    'a.ts': IMPORT + activity('nap', 'parameters: z.strictObject({ hours: z.int() })'),
  });
  const read = (text, known = repertoire) => {
    writeFileSync(join(folder, 'botsys.yaml'), text);
    return () => readConfig(join(folder, 'botsys.yaml'), known ?? undefined);
  };
  expect(read('scripts: a.ts\nactivity: { type: nap, hours: 2 }')()).toEqual({
    scripts: [join(folder, 'a.ts')],
    activity: { type: 'nap', hours: 2 },
  });
  expect(read('\nactivity: { type: nap, hours: long }')).toThrow(/:2: activity\.hours: /);
  expect(read('accounts:\n  - account: A1\n    activity: napp')).toThrow(/:3: .*did you mean nap\?/);
  expect(read('activity: nap', null)).toThrow(/:1: activity\.type: /);
});
