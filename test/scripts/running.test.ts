import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { explain } from '../../actors/bot-reasons.ts';
import { replay } from '../../src/index.ts';
import { loadScripts } from '../../src/scripts/load-scripts.ts';
import { scratchFolder } from '../cli/botsys.ts';
import { company, MAGE } from '../commands/company.ts';
import { running } from '../operations/running.ts';

const CONFIG = 'bots: 2\nactivity: idle\ntalk: off\nscripts: chant.ts';
const CHANT = `import { defineActivity, say, z } from 'botsys';
import { word } from './word.ts';

export const chant = defineActivity({
  id: 'chant',
  description: 'Chants.',
  parameters: z.strictObject({ times: z.int().default(1) }),
  next(bot, { times }) {
    say(bot, { text: word().repeat(times), channel: 'say' });
    return { type: 'wait' };
  },
});`;
const saying = (word) => `export const word = (): string => '${word}';`;
const THROWING =
  "interface Gap {\n  gap: 1;\n}\nexport function word(): string {\n  throw new Error('hoarse');\n}";

async function chanting(config = CONFIG, options = {}) {
  const run = await running(config, { files: { 'chant.ts': CHANT, 'word.ts': saying('om') }, ...options });
  await run.untilOnline();
  const [name, other] = run.names();
  const said = async (seconds = 8) => {
    const lines = new Set();
    const leave = run.bot(name).observe({
      sent: ({ body }) => lines.add(/(om|ah)+(?=\0$)/.exec(Buffer.from(body).toString('latin1'))?.[0]),
    });
    await run.play(seconds);
    leave();
    return [...lines].filter(Boolean);
  };
  const logins = (who) =>
    run.notices.filter(({ bot, text }) => bot === who && text === 'entered the world').length;
  return { ...run, name, other, said, logins };
}

test('a reload moves a running bot to the new code with no logout, and a script that no longer loads changes nothing', async () => {
  const { type, write, said, name, other, logins, bot, play } = await chanting();
  await type(`replace ${name} chant times=2`);
  expect(await said()).toEqual(['omom']);
  expect((await type('reload')).data.changed).toEqual([]);

  const charts = new Set();
  bot(name).observe({ stepped: ({ machine }) => charts.add(machine) });
  await play(6);
  const before = charts.size;
  const othersActivity = bot(other).layers[1].actor;
  write(saying('ah'), 'word.ts');
  expect((await type('reload')).data.changed).toEqual([{ key: 'scripts', text: 'now chant.ts' }]);
  expect(await said()).toEqual(['ahah']);
  expect(charts.size).toBeGreaterThan(before + 1);
  expect(bot(other).layers[1].actor).toBe(othersActivity);

  write('export const word = ;', 'word.ts');
  expect((await type('reload')).message).toMatch(/word\.ts:1: /);
  expect(await said()).toEqual(['ahah']);
  await type(`replace ${other} chant`);
  await play(1);
  expect(bot(other).detail().charts[0].state).toEqual({ inWorld: 'chant' });
  expect([logins(name), logins(other)]).toEqual([1, 1]);
});

test('a stored Activity outlives its script, and the bot says why it idles', async () => {
  const first = await chanting();
  await first.type(`replace ${first.name} chant times=3`);
  await first.play(1);
  await first.stop();
  const { type, write, said, name, notices, fleet, bot } = await chanting(
    'bots: 2\nactivity: idle\ntalk: off',
    { folder: first.folder },
  );
  expect(await said()).toEqual([]);
  expect(bot(name).summary().activity).toBe('idle');
  expect(explain(bot(name)).activity.reason).toBe('no script defines its Activity, chant');
  expect(notices).toContainEqual({
    bot: name,
    level: 'warn',
    text: 'idles, since no script defines its Activity, chant',
  });
  expect(fleet.assignedTo(name)).toEqual({ type: 'chant', times: 3 });

  write(CONFIG);
  write(CHANT.replace('z.int()', 'z.int().max(2)'), 'chant.ts');
  await type('reload');
  expect(await said()).toEqual([]);
  expect(explain(bot(name)).activity.reason).toMatch(/no longer takes the parameters .*times/);
  write(CHANT, 'chant.ts');
  await type('reload');
  expect(await said()).toEqual(['omomom']);
});

test('a throw is placed by file and line, harms no other bot, and a reload that mends it unparks the bot', async () => {
  const { type, write, play, said, name, other, notices, bot, logins } = await chanting(
    `${CONFIG}\nflightRecorder: no`,
  );
  write(THROWING, 'word.ts');
  await type('reload');
  await type(`replace ${name} chant`);
  expect(await play(300, () => bot(name).summary().session === 'parked')).toBe(true);
  const errors = notices.filter(({ level }) => level === 'error');
  expect(errors[0].text).toMatch(/^crashed, and will start again: \S*word\.ts:5: hoarse$/);
  expect(new Set(errors.map((notice) => notice.bot))).toEqual(new Set([name]));
  expect([bot(other).summary().session, logins(other)]).toEqual(['inWorld', 1]);

  write(CHANT.replace(/say\(bot.*/, '').replace("'wait'", "'dance'"), 'chant.ts');
  await type('reload');
  await play(30);
  expect(notices.at(-1).text).toMatch(
    /chant\.ts:4: next of chant gave dance, which is not among its objectives/,
  );
  write(CHANT, 'chant.ts');
  write(saying('ah'), 'word.ts');
  await type('reload');
  await play(60, () => bot(name).summary().session === 'inWorld');
  expect(await said()).toEqual(['ah']);
});

test('a recording replays with the scripts that are named, and runs none of itself', async () => {
  const folder = scratchFolder({ 'chant.ts': CHANT, 'word.ts': saying('om') });
  const [record, script, mark] = ['run.rec', 'chant.ts', 'mark'].map((name) => join(folder, name));
  const { type, write, play, name, stop } = await chanting(CONFIG, { folder, flags: { record } });
  await type(`replace ${name} chant`);
  await play(6);
  write(`${saying('om')}\n// The same.`, 'word.ts');
  await type('reload');
  await play(6);
  await stop();
  write(saying('om'), 'word.ts');
  expect(await replay(record, { scripts: [script] })).toMatchObject({ identical: true, changes: [] });

  write(`${saying('ah')}\nrequire('node:fs').writeFileSync(${JSON.stringify(mark)}, '');`, 'word.ts');
  expect(await replay(record)).toMatchObject({
    identical: false,
    changes: [expect.stringContaining(`${script}, which has not been run`)],
  });
  expect(existsSync(mark)).toBe(false);
  expect(await replay(record, { scripts: [script] })).toMatchObject({
    identical: false,
    changes: ['the script chant.ts is not as it was'],
  });
  expect(existsSync(mark)).toBe(true);
});

test("a script's chat command is obeyed and listed, and one that throws crashes nobody", async () => {
  const folder = scratchFolder({
    'boom.ts':
      "import { defineCommand } from 'botsys';\nexport default defineCommand({ words: ['boom'], does: 'Fails',\n  run: () => null.length });",
  });
  const repertoire = await loadScripts([join(folder, 'boom.ts'), 'examples/where.ts']);
  const { whisper, book, notices, place } = await company({ bots: [MAGE], level: 1, realm: { repertoire } });
  const { map, x, y } = place();
  expect(await whisper(MAGE.name, 'GPS')).toEqual([`Map ${map}, at ${Math.round(x)}, ${Math.round(y)}.`]);
  expect(await whisper(MAGE.name, 'help gps')).toEqual(['Usage: gps. Tells its coordinates.']);
  expect((await whisper(MAGE.name, 'help', { seconds: 4 })).join(' ')).toContain('boom, gps');
  expect(await whisper(MAGE.name, 'boom')).toEqual(["That command failed. My operator's log says why."]);
  expect(notices.at(-1).text).toMatch(/^the command boom failed: \S*boom\.ts:3: Cannot read/);
  expect(book(MAGE.name).online).toBe(true);
});
