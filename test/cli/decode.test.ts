import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { emulatorFile, hasEmulatorFiles } from '../support/emulator-files.ts';
import { botsys, expectBadInput, launch, scratchFolder } from './botsys.ts';

const PONG = { t: 5, client: 'A', dir: 'S', opcode: 0x1dd, name: 'SMSG_PONG', hex: '07000000' };

const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

const captureOf = (...packets) => packets.map((packet) => JSON.stringify({ ...PONG, ...packet })).join('\n');

const decode = (text, ...flags) =>
  botsys(['decode', 'a.jsonl', ...flags], { cwd: scratchFolder({ 'a.jsonl': text }) });

test('a byte order mark, CRLF and blank lines change nothing', async () => {
  const { stdout } = await decode(`\ufeff${captureOf({})}\r\n\r\n${captureOf({})}\r\n`);
  const pong = { t: 5, client: 'A', dir: 'S', name: 'SMSG_PONG', fields: { sequence: 7 } };
  expect(jsonLines(stdout)).toEqual([pong, pong]);
});

test('a packet that cannot be read has an error, and the rest go on', async () => {
  const { status, stdout } = await decode(
    captureOf(
      { hex: '07' },
      { opcode: 0xfff0 },
      { hex: 'xyz' },
      { name: 'CMD_REALM_LIST', hex: '10' },
      { hex: '0700000000' },
    ),
  );
  const lines = jsonLines(stdout);
  expect(lines.map((line) => 'error' in line && !('fields' in line))).toEqual([
    true,
    true,
    true,
    true,
    false,
  ]);
  expect(lines[4]).toMatchObject({ fields: { sequence: 7 }, trailingBytes: 1 });
  expect(status).toBe(0);
});

test('a guid is printed as the server logs it', async () => {
  const { stdout } = await decode(captureOf({ dir: 'C', opcode: 0x141, hex: '0700002b010030f1' }));
  expect(JSON.parse(stdout)).toMatchObject({
    name: 'CMSG_ATTACKSWING',
    fields: { target: '0xf13000012b000007' },
  });
});

test('what is no capture is refused in one line', async () => {
  expectBadInput(await decode('\nhello'), /a\.jsonl:2: not JSON/);
  expectBadInput(await decode('null'), /a\.jsonl:1: dir/);
  expectBadInput(await decode(captureOf({}), '--view', 'B'), /no client B; it has A/);
  expectBadInput(await decode(captureOf({}), '--view', 'A'), /not in the world/);
  expectBadInput(await botsys(['decode', 'none.jsonl']), /cannot read none\.jsonl/);
  expectBadInput(await botsys(['decode', '.']), /cannot read \./);
});

test('a closed pipe ends it quietly', async () => {
  const cwd = scratchFolder({ 'a.jsonl': `${captureOf({})}\n`.repeat(50_000) });
  const { child, ended } = launch(['decode', 'a.jsonl'], { cwd });
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
});

describe.skipIf(!hasEmulatorFiles).each(['cmangos', 'vmangos'])('the captures of %s', (emulator) => {
  const files = (pattern) =>
    readdirSync(emulatorFile('captures', emulator))
      .filter((name) => pattern.test(name))
      .sort()
      .map((name) => emulatorFile('captures', emulator, name));

  test('every packet has fields, under its own name', async () => {
    const captures = files(/\.jsonl$/);
    const decoded = jsonLines((await botsys(['decode', ...captures])).stdout);
    const packets = captures.flatMap((file) => jsonLines(readFileSync(file, 'utf8')));
    expect(decoded.filter((packet) => !packet.fields)).toEqual([]);
    expect(decoded.map(({ name }) => name)).toEqual(packets.map(({ name }) => name));
  });

  test("--view agrees with the server's database", async () => {
    const { stdout } = await botsys(['decode', '--view', 'A', ...files(/^(0[2-9]|1[0-2]).*\.jsonl$/)]);
    const { databaseAfter } = JSON.parse(readFileSync(files(/^12.*facts/)[0], 'utf8'));
    const { level, xp, money } = databaseAfter.find(({ name }) => name === 'Alda');
    expect(JSON.parse(stdout).self).toMatchObject({ level, xp, copper: money });
  });
});
