import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { replay } from '../../src/index.ts';
import { Writer } from '../../src/protocol/codec/writer.ts';
import { clientPacket, serverPacket } from '../../src/protocol/messages.ts';
import { MarkFinder } from '../../src/recording/player/marks.ts';
import { RecordingPlayer } from '../../src/recording/player/recording-player.ts';
import { RecordingReader, RecordingWriter } from '../../src/recording/recording-file.ts';
import { EventKind, eventsOf, writeEvent } from '../../src/recording/segment.ts';
import { CRASH_MS, ORDER_MS, recordedRun, stateOf } from '../support/recorded-run.ts';
import { wholeWorld } from '../support/worlds.ts';

async function open(file, only) {
  const player = await RecordingPlayer.open(file, () => wholeWorld(1), only);
  onTestFinished(() => player.close());
  return player;
}

const everyone = ({ bots }) => Array.from(bots.values(), stateOf);
const botIn = ({ bots }, name) => bots.get(name.toLowerCase());

/** Plays to the end, and gives what everyone was at some times. */
function playThrough(player, timesMs) {
  const played = new Map();
  for (; ; player.frame()) {
    if (timesMs.includes(player.nowMs)) played.set(player.nowMs, everyone(player));
    if (player.isAtEnd) return played;
  }
}

/** Each reading of the wall clock is that much later, so that work is cut into many slices. */
function hurryTheClock(stepMs) {
  let nowMs = performance.now();
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => (nowMs += stepMs));
  onTestFinished(() => spy.mockRestore());
}

test('seeking, in any order, gives what playing through gives, and that is what the bot was', async () => {
  const { file, names, states } = await recordedRun();
  const player = await open(file);
  const { fromMs, toMs } = player.index;
  const checkpointMs = fromMs + 60_000;
  const timesMs = [toMs, 20_000, 19_950, 19_900, checkpointMs, checkpointMs - 50, checkpointMs + 50, fromMs];
  timesMs.push(CRASH_MS + 50, CRASH_MS, CRASH_MS - 50, 75_000, 74_950, 76_000, 3000);
  const played = playThrough(player, timesMs);
  for (const atMs of timesMs) {
    await player.seek(atMs);
    expect([player.nowMs, everyone(player)]).toEqual([atMs, played.get(atMs)]);
    if (states.has(atMs) && atMs < toMs) expect(stateOf(botIn(player, names[0]))).toBe(states.get(atMs));
  }
  expect(player.firstDifference).toBeUndefined();
  // A seek leaves no body behind.
  expect(botIn(player, names[0]).client.physics.bodyCount).toBe(2);
});

test('a bot is shown as it crashed, then offline, and then playing again; its marks say when', async () => {
  const { file, names } = await recordedRun();
  const player = await open(file, names[1].toUpperCase());
  const sessionAt = async (atMs) => (await player.seek(atMs)) && botIn(player, names[1]).summary().session;
  expect([...player.bots.keys()]).toEqual([names[1].toLowerCase()]);
  expect(await sessionAt(CRASH_MS)).toBe('inWorld');
  expect(await sessionAt(CRASH_MS + 50)).toBe('offline');
  expect(await sessionAt(65_000)).toBe('inWorld');
  expect(player.index.marks).toEqual([
    { kind: 'crash', bot: names[1], atMs: CRASH_MS, text: 'crashed: boom' },
    { kind: 'order', bot: names[1], atMs: ORDER_MS, text: 'was assigned idle' },
  ]);
  await expect(open(file, 'Nobody')).rejects.toThrow('has no bot Nobody');
});

test('a death is marked once, whether or not it wore anything out', () => {
  const worn = [EventKind.received, serverPacket('SMSG_DURABILITY_DAMAGE_DEATH', {})];
  const released = [EventKind.sent, clientPacket('CMSG_REPOP_REQUEST', {})];
  const gains = { level: 7, health: 1, powers: [0, 0, 0, 0, 0], stats: [0, 0, 0, 0, 0] };
  const levelled = [EventKind.received, serverPacket('SMSG_LEVELUP_INFO', gains)];
  const finder = new MarkFinder();
  const marksOf = (fromMs, [kind, { opcode, body }]) => {
    const events = new Writer();
    writeEvent(events, kind, opcode, body, 0, body.length);
    return Array.from(
      finder.in({ fromMs, events: events.bytes.subarray(0, events.length) }),
      ({ text }) => text,
    );
  };
  expect([worn, released, levelled, released].flatMap((event, at) => marksOf(at * 200_000, event))).toEqual([
    'died',
    'reached level 7',
    'released its corpse',
  ]);
});

test('a file opens before it is indexed, and a later seek takes over from one that is under way', async () => {
  const { file, names, states } = await recordedRun();
  hurryTheClock(60);
  const player = await open(file);
  expect(player.index.isWhole).toBe(false);
  const first = player.seek(64_000);
  await player.indexed;
  const [second, third] = [player.seek(55_000), player.seek(5000, names[1])];
  expect(await Promise.all([first, second, third])).toEqual([false, false, true]);
  expect(stateOf(botIn(player, names[0]))).toBe(states.get(5000));
});

test('one that no longer replays says where, and is right again from its next checkpoint', async () => {
  const { file, names, states } = await recordedRun();
  const reader = new RecordingReader(file);
  onTestFinished(() => reader.close());
  const writer = new RecordingWriter(file, reader.header.atlas);
  for (const segment of reader.segments()) {
    // The bot now hears nothing for a few seconds.
    if (segment.bot === names[0] && segment.fromMs > 8000 && segment.fromMs < 20_000)
      for (const { kind, framed } of eventsOf(segment)) if (kind === EventKind.received) framed.fill(0, 2, 4);
    writer.write(segment);
  }
  await writer.close();
  const player = await open(file);
  await player.check();
  const { firstDifference } = await replay(file);
  expect(firstDifference.bot).toBe(names[0]);
  expect(player.firstDifference).toEqual(firstDifference);

  const played = playThrough(player, [25_000, 70_000]);
  expect(played.get(25_000)).not.toContain(states.get(25_000));
  expect(played.get(70_000)).toContain(states.get(70_000));
  await player.seek(25_000);
  expect(everyone(player)).toEqual(played.get(25_000));
});

test.each([
  ['cut short', (bytes) => bytes.subarray(0, bytes.length / 2)],
  ['damaged', (bytes) => Buffer.from(bytes).fill(7, bytes.length >> 1, (bytes.length >> 1) + 16)],
])('one that is %s plays up to there', async (endsEarly, spoil) => {
  const { file, bytes, names, states } = await recordedRun();
  writeFileSync(file, spoil(bytes));
  const player = await open(file);
  await player.seek(Number.POSITIVE_INFINITY);
  expect([player.reader.endsEarly, player.isAtEnd, player.nowMs < 70_000]).toEqual([endsEarly, true, true]);
  await player.seek(3000);
  expect(stateOf(botIn(player, names[0]))).toBe(states.get(3000));
});

test('a version 1 recording, whose charts cannot be restored, shows what its packets tell', async () => {
  const player = await open(join(import.meta.dirname, '../formats/version-1.rec'));
  expect(player.firstDifference.replayed).toMatch(/^cannot start from it/);
  await player.seek(603_650);
  expect(botIn(player, 'Veben').summary()).toMatchObject({
    session: 'inWorld',
    class: 'warrior',
    position: { x: 243.97, y: 391.45 },
  });
  await player.seek(Number.POSITIVE_INFINITY);
  expect(botIn(player, 'Veben').detail().level).toBeGreaterThan(0);
});
