import fc from 'fast-check';
import { pack, unpack } from 'msgpackr';
import { describe, expect, test } from 'vitest';
import { DecodeError } from '../../src/protocol/codec/decode-error.ts';
import { decode } from '../../src/protocol/codec/message.ts';
import {
  clientMessages,
  clientMessagesByOpcode,
  serverMessagesByOpcode,
} from '../../src/protocol/messages.ts';
import { authSession } from '../../src/protocol/world-auth.ts';
import {
  createWorldStream,
  queuePacket,
  receive,
  startCipher,
  takeOutput,
} from '../../src/protocol/world-stream.ts';
import { hasEmulatorFiles } from '../support/emulator-files.ts';
import { fromHex, readJson, SERVERS, toHex } from './captured-packets.ts';
import { seededBytes } from './seeded-bytes.ts';

const KEY = seededBytes('key')(40);

/** Each direction's first packet has a plain header. The stream is saved and restored at every cut. */
function packetsIn(side, key, bytes, cuts) {
  const packets = [];
  const sink = (stream, opcode, chunk, start, end) => {
    if (packets.push({ opcode, body: new Uint8Array(chunk.subarray(start, end)) }) === 1)
      startCipher(stream, key);
  };
  let stream = createWorldStream(side);
  let from = 0;
  for (const to of [...cuts.toSorted((a, b) => a - b), bytes.length]) {
    receive(stream, bytes.subarray(from, to), sink, stream);
    stream = structuredClone(stream);
    from = to;
  }
  return packets;
}

function bytesOf(side, key, [first, ...rest]) {
  const stream = createWorldStream(side);
  queuePacket(stream, first);
  startCipher(stream, key);
  for (const packet of rest) queuePacket(stream, packet);
  return takeOutput(unpack(pack(stream)));
}

const DIRECTIONS = [
  ['client', 'server'],
  ['server', 'client'],
];

test.each(DIRECTIONS)('what a %s sends reaches the %s however it is cut', (sender, receiver) => {
  const packet = fc.record({
    opcode: fc.nat(0xffff),
    body: fc.uint8Array({ maxLength: 300, size: 'medium' }),
  });
  const property = fc.property(fc.array(packet, { minLength: 1 }), fc.array(fc.nat()), (packets, cuts) => {
    const bytes = bytesOf(sender, KEY, packets);
    const offsets = cuts.map((cut) => cut % bytes.length);
    expect(packetsIn(receiver, KEY, bytes, offsets)).toEqual(packets);
  });
  fc.assert(property, { seed: 1 });
});

test('one packet goes to many connections, and only its header is enciphered', () => {
  const packet = { opcode: 477, body: Uint8Array.of(1, 2, 3, 4) };
  const outputs = ['a', 'b'].map((seed) => {
    const stream = createWorldStream('server');
    startCipher(stream, seededBytes(seed)(40));
    queuePacket(stream, packet);
    const output = takeOutput(stream);
    expect(takeOutput(stream)).toBeUndefined();
    return toHex(output);
  });
  expect(outputs[0]).not.toBe(outputs[1]);
  expect(outputs.map((hex) => hex.slice(8))).toEqual(['01020304', '01020304']);
});

test('a header too small for its opcode is refused', () => {
  expect(() => packetsIn('client', KEY, fromHex('0001ec01'), [])).toThrow(DecodeError);
});

test('a body too large for a header is refused', () => {
  const packet = { opcode: 1, body: new Uint8Array(0xfffe) };
  expect(() => queuePacket(createWorldStream('server'), packet)).toThrow(RangeError);
});

describe.skipIf(!hasEmulatorFiles).each(SERVERS)('the raw streams of %s', (server) => {
  const wire = hasEmulatorFiles && readJson('captures', server, '03-login.wire.json');

  test.each(DIRECTIONS)("the %s's is read at every split, and written back the same", (sender, receiver) => {
    const key = fromHex(wire.sessionKey);
    const bytes = fromHex(wire[`${sender}Stream`]);
    const packets = packetsIn(receiver, key, bytes, []);
    const opcodes = wire.headers
      .filter(({ dir }) => dir === (sender === 'client' ? 'C' : 'S'))
      .map(({ plain }) => Buffer.from(plain, 'hex').readUInt16LE(2));
    expect(packets.map(({ opcode }) => opcode)).toEqual(opcodes);
    const types = sender === 'client' ? clientMessagesByOpcode : serverMessagesByOpcode;
    for (const { opcode, body } of packets)
      expect(decode(types.get(opcode).codec, body).trailingBytes).toBe(0);
    expect(toHex(bytesOf(sender, key, packets))).toBe(toHex(bytes));

    const everyOffset = [...bytes.keys()];
    expect(packetsIn(receiver, key, bytes, everyOffset)).toEqual(packets);
    const whole = pack(packets);
    expect(everyOffset.filter((cut) => !whole.equals(pack(packetsIn(receiver, key, bytes, [cut]))))).toEqual(
      [],
    );
  });

  test('our session request has the digest that the server accepted', () => {
    const key = fromHex(wire.sessionKey);
    const [{ body }] = packetsIn('server', key, fromHex(wire.clientStream), []);
    const accepted = decode(clientMessages.CMSG_AUTH_SESSION.codec, body).message;
    const ours = authSession(wire.account, key, fromHex(wire.serverSeed), () => fromHex(wire.clientSeed));
    expect({ ...ours, addons: accepted.addons }).toEqual(accepted);
    expect(ours.addons[0].keyCrc).toBe(accepted.addons[0].keyCrc);
  });
});
