import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DecodeError } from '../../src/protocol/codec/decode-error.ts';
import { decode, tryDecode } from '../../src/protocol/codec/message.ts';
import { createPacketCounts, serverMessageSink } from '../../src/protocol/dispatch.ts';
import {
  clientMessages,
  clientMessagesByOpcode,
  serverMessages,
  serverMessagesByOpcode,
  serverPacket,
} from '../../src/protocol/messages.ts';
import { hasEmulatorFiles } from '../support/emulator-files.ts';
import { fromHex, readJson } from './captured-packets.ts';

const read = (name, body) => decode(serverMessages[name].codec, body).message;
const ALL_TYPES = [...serverMessagesByOpcode.values(), ...clientMessagesByOpcode.values()];

test('no two messages of one direction share an opcode', () => {
  expect(ALL_TYPES).toHaveLength(Object.keys(serverMessages).length + Object.keys(clientMessages).length);
});

test.skipIf(!hasEmulatorFiles)('opcodes agree with the published list', () => {
  const published = readJson('spec', 'opcodes.json');
  const listed = ALL_TYPES.filter(({ name }) => name in published);
  expect(listed.length).toBeGreaterThan(300);
  expect(listed.filter(({ name, opcode }) => published[name] !== opcode)).toEqual([]);
});

test('noise decodes or gives a DecodeError, whatever the opcode', () => {
  let refused = 0;
  const property = fc.property(fc.uint8Array({ maxLength: 120, size: 'max' }), (noise) => {
    for (const { codec } of ALL_TYPES) if (tryDecode(codec, noise) instanceof DecodeError) refused++;
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
  expect(refused).toBeGreaterThan(0);
});

test.each([
  ['0c', { result: 12 }],
  ['0c000000000000000000', { result: 12, billing: { timeLeft: 0, flags: 0, timeRested: 0 } }],
  ['1b05000000', { result: 27, queuePosition: 5 }],
  ['1b00000000000000000005000000', { result: 27, queuePosition: 5 }],
])('SMSG_AUTH_RESPONSE has the form %s', (hex, expected) => {
  expect(read('SMSG_AUTH_RESPONSE', fromHex(hex))).toEqual(expected);
});

test('a refused loot has nothing after its error', () => {
  expect(read('SMSG_LOOT_RESPONSE', fromHex('07000000000000000004'))).toEqual({
    guid: 7,
    lootType: 0,
    error: 4,
  });
});

test('a ground path keeps its destination, and its other points to a quarter of a yard', () => {
  const destination = { x: 100, y: -50, z: 10 };
  const path = { flags: 0, durationMs: 900, points: [{ x: -100.1, y: 150.2, z: 30.3 }, destination] };
  const move = { guid: 1, start: { x: 0, y: 0, z: 0 }, splineId: 1, moveType: 0, path };
  expect(read('SMSG_MONSTER_MOVE', serverPacket('SMSG_MONSTER_MOVE', move).body).path.points).toEqual([
    { x: -100, y: 150.25, z: 30.25 },
    destination,
  ]);
});

const update = (values) => ({
  hasTransport: false,
  blocks: [{ kind: 'values', guid: 1, maskWords: 2, values }],
});

test('update fields must ascend and lie within the mask', () => {
  expect(() => serverPacket('SMSG_UPDATE_OBJECT', update([5, 1, 4, 1]))).toThrow(RangeError);
  expect(() => serverPacket('SMSG_UPDATE_OBJECT', update([64, 1]))).toThrow(RangeError);
});

describe('a sink', () => {
  function received(...packets) {
    const context = { packetCounts: createPacketCounts(), log: [] };
    const note = ({ log }, message, name) => log.push([name, message]);
    const sink = serverMessageSink(
      { SMSG_PONG: note, SMSG_UPDATE_OBJECT: note, SMSG_SPLINE_MOVE_ROOT: note },
      ({ log }, name, error) => log.push([name, error.name]),
    );
    for (const { opcode, body } of packets) sink(context, opcode, body, 0, body.length);
    return context;
  }

  test('counts unknown, overlong and malformed packets, and carries on', () => {
    const { opcode } = serverMessages.SMSG_PONG;
    const { packetCounts, log } = received(
      { opcode: 0xfff0, body: fromHex('00') },
      { opcode, body: fromHex('01') },
      { opcode, body: fromHex('02000000ff') },
      { opcode: serverMessages.SMSG_WEATHER.opcode, body: fromHex('') },
    );
    expect(packetCounts).toEqual({ received: 4, unknown: 1, malformed: 1, trailing: 1 });
    expect(log).toEqual([
      ['SMSG_PONG', 'DecodeError'],
      ['SMSG_PONG', { sequence: 2 }],
    ]);
  });

  test('hands compressed updates and moves to the plain handlers', () => {
    const message = update([0, 1, 31, 0xffffffff, 63, 0]);
    const roots = [3, 4].map((guid) => serverPacket('SMSG_SPLINE_MOVE_ROOT', { guid }));
    const { log } = received(
      serverPacket('SMSG_COMPRESSED_UPDATE_OBJECT', message),
      serverPacket('SMSG_COMPRESSED_MOVES', { packets: roots }),
    );
    expect(log.map(([, content]) => content)).toEqual([message, { guid: 3 }, { guid: 4 }]);
  });

  test('drops compressed moves that hold compressed moves', () => {
    const inner = serverPacket('SMSG_COMPRESSED_MOVES', { packets: [] });
    const { log } = received(serverPacket('SMSG_COMPRESSED_MOVES', { packets: [inner] }));
    expect(log).toEqual([['SMSG_COMPRESSED_MOVES', 'DecodeError']]);
  });
});
