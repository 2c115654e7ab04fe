import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { jsonLine, linesOf } from '../../src/cli/console/printing.ts';
import { findTarget } from '../../src/cli/console/target.ts';
import { facts, heading, line, table } from '../../src/gateway/console/result.ts';
import { served, TOKEN } from '../gateway/served.ts';
import { botsys, eventually, expectBadInput, launch, scratchFolder } from './botsys.ts';

const folderOf = (url, pid = process.pid) =>
  scratchFolder({ token: TOKEN, 'gateway.json': JSON.stringify({ url, pid }) });

test('a script gets JSON, and a status that says how it went', async () => {
  const { gateway, names, simulation } = await served();
  // The folder is found although the rest of the config is wrong.
  const cwd = scratchFolder({ 'botsys.yaml': `data: ${folderOf(gateway.url)}\nbots: [` });
  const piped = launch(['console', '--json'], { cwd });
  piped.child.stdin.end('# a comment\r\n\r\nstart all grind\r\nbots\nstart all quest\ncancel all\n');
  const { status, stdout, stderr } = await piped.ended;
  expect({ status, stderr }).toEqual({ status: 1, stderr: '' });
  expect(stdout.trim().split('\n').map(JSON.parse)).toMatchObject([
    { accepted: 1 },
    [{ name: names[0] }],
    { accepted: 0, refused: { busy: 1 } },
  ]);
  expect(simulation.fleet.assignedTo(names[0]).type).toBe('grind');
  expectBadInput(
    await botsys(['console', '--json', '-c', 'show \x1b[2J\u202eX'], { cwd }),
    /no bot named +\[2J X/,
  );
});

test('Ctrl-C ends a watch well, and a gateway that goes away ends it with a line', async () => {
  const { gateway } = await served();
  const args = ['console', '--url', `${gateway.url}/?token=${TOKEN}#view=map`, '-c', 'watch all'];
  const [stopped, cutOff] = [launch(args), launch(args)];
  await Promise.all([stopped.printed(/Watching/), cutOff.printed(/Watching/)]);
  stopped.child.kill('SIGINT');
  expect(await stopped.ended).toMatchObject({ status: 0, stdout: expect.stringMatching(/0 changes\.\n$/) });
  await gateway.close();
  expect(await cutOff.ended).toMatchObject({ status: 1, stderr: 'botsys: botsys has stopped\n' });
  expect(await botsys(args)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^botsys: botsys is not running at \S+\n$/),
  });
});

// util-linux's `script` gives a program a terminal.
const hasScript = spawnSync('script', ['--version']).status === 0;

test.skipIf(!hasScript)(
  'the prompt completes with Tab, and recalls the lines of an earlier run',
  async () => {
    const { gateway, names } = await served();
    const data = folderOf(gateway.url);
    writeFileSync(join(data, 'console-history'), 'status\n');
    const program = join(import.meta.dirname, '../../bin/botsys.js');
    const child = spawn(
      'script',
      ['-qefc', 'stty cols 100; exec "$NODE" "$BOTSYS" console --data "$DATA"', '/dev/null'],
      {
        env: {
          ...process.env,
          BOTSYS_TOKEN: '',
          SHELL: '/bin/sh',
          TERM: 'xterm',
          NODE: process.execPath,
          BOTSYS: program,
          DATA: data,
        },
      },
    );
    onTestFinished(() => void child.kill());
    let screen = '';
    child.stdout.on('data', (text) => {
      screen += text;
    });
    async function press(keys, expected) {
      child.stdin.write(keys);
      await eventually(() => expect(screen).toContain(expected));
      screen = '';
    }
    await press('', 'botsys> ');
    await press('\x1b[A', 'status');
    await press('\r', '1 of 1 in the world');
    await press(`show ${names[0].slice(0, -1).toLowerCase()}`, 'show');
    await press('\t', names[0]);
    await press('\r', 'warrior');
    child.stdin.write('\x04');
    expect(await once(child, 'close')).toEqual([0, null]);
    expect(readFileSync(join(data, 'console-history'), 'utf8')).toBe(`status\nshow ${names[0]}\n`);
  },
);

test('a wrong token is named by where it came from, and a redirect is not followed', async () => {
  const { gateway } = await served();
  const refused = await botsys(['console', '--url', gateway.url, '-c', 'status'], {
    env: { BOTSYS_TOKEN: 'hunter2' },
  });
  expectBadInput(refused, /does not accept BOTSYS_TOKEN\n/);

  const other = createServer((_, response) =>
    response.writeHead(302, { location: `${gateway.url}/ws` }).end(),
  );
  onTestFinished(() => void other.close());
  await once(other.listen(0, '127.0.0.1'), 'listening');
  const moved = await botsys([
    'console',
    '--url',
    `127.0.0.1:${other.address().port}/?token=${TOKEN}`,
    '-c',
    'status',
  ]);
  expect(moved).toMatchObject({ status: 1, stderr: expect.stringContaining('is not a botsys gateway') });
});

test("a data folder's token goes only to its own gateway, or where it is pointed", async () => {
  const own = 'http://127.0.0.1:1234';
  const data = folderOf(own);
  const tokenFor = async (flags, environment = {}) =>
    (await findTarget(flags, environment, async () => data)).token;
  expect(await tokenFor({})).toBe(TOKEN);
  expect(await tokenFor({ url: 'ws://localhost:1234/ws' })).toBe(TOKEN);
  expect(await tokenFor({ url: 'bots.example', data })).toBe(TOKEN);
  expect(await tokenFor({ url: `${own}/?token=a` }, { BOTSYS_TOKEN: 'b' })).toBe('a');
  expect(await tokenFor({}, { BOTSYS_TOKEN: 'b' })).toBe('b');
  for (const url of ['bots.example:1234', '127.0.0.1:1235'])
    await expect(tokenFor({ url })).rejects.toThrow('needs a token');
  await expect(tokenFor({ url: 'ftp://x/?token=hunter2' })).rejects.toThrow(
    /^--url must be an address such as \S+$/,
  );

  const { pid } = spawnSync('true');
  writeFileSync(join(data, 'gateway.json'), JSON.stringify({ url: own, pid }));
  await expect(tokenFor({})).rejects.toThrow('botsys is not running');
  await expect(tokenFor({ url: own })).rejects.toThrow('needs a token');
});

test("other people's text cannot steer the terminal, as words or as JSON", () => {
  const text = 'a\x1b]0;b\x07\x9b2J\x7f\u202e\r\n\u{e0041}z';
  const blocks = [
    line(text, { bot: text }, { text }),
    heading(text),
    facts({ [text]: text }),
    table([text], [[text]]),
  ];
  const lines = linesOf(blocks, { hasColour: false, columns: 80 }).filter(Boolean);
  expect(lines).toHaveLength(5);
  for (const printed of [...lines, jsonLine({ text })]) expect(printed).toMatch(/^[ -~]+$/);
  expect(JSON.parse(jsonLine({ text }))).toEqual({ text });
});
