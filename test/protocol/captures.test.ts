import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DecodeError } from '../../src/protocol/codec/decode-error.ts';
import { decode, encode, tryDecode } from '../../src/protocol/codec/message.ts';
import { guidEntry, guidKind } from '../../src/protocol/guid.ts';
import { serverMessagesByOpcode } from '../../src/protocol/messages.ts';
import { maskWordsFor, ObjectField } from '../../src/protocol/update-fields.ts';
import { hasEmulatorFiles } from '../support/emulator-files.ts';
import { capturedPackets, SERVERS, toHex } from './captured-packets.ts';

const WITH_TRAILING_BYTES = {
  cmangos: ['SMSG_LOOT_ROLL', 'SMSG_LOOT_START_ROLL', 'SMSG_PARTY_MEMBER_STATS_FULL'],
  vmangos: [],
};

/** The body as hex, with any zlib part inflated: two compressors need not agree on the bytes. */
function inflated(name, body) {
  let zlibAt = body.length;
  if (name.includes('COMPRESSED')) zlibAt = 4;
  if (name === 'CMSG_AUTH_SESSION') zlibAt = body.indexOf(0, 8) + 1 + 4 + 20 + 4;
  if (zlibAt >= body.length) return toHex(body);
  return toHex(body.subarray(0, zlibAt)) + toHex(inflateSync(body.subarray(zlibAt)));
}

describe.skipIf(!hasEmulatorFiles).each(SERVERS)('the packets captured from %s', (server) => {
  const packets = hasEmulatorFiles ? capturedPackets(server) : [];
  const messagesOf = (pattern) =>
    packets
      .filter(({ name }) => pattern.test(name))
      .map(({ type, body }) => decode(type.codec, body).message);

  test('each decodes, and encodes back to the same bytes', () => {
    const withTrailingBytes = new Set();
    for (const { file, name, type, body } of packets) {
      const where = `${name} in ${file}`;
      expect.soft(type?.name, where).toBe(name);
      if (!type) continue;
      const { message, trailingBytes } = decode(type.codec, body);
      if (trailingBytes > 0) withTrailingBytes.add(name);
      const expected = body.subarray(0, body.length - trailingBytes);
      expect.soft(inflated(name, encode(type.codec, message)), where).toBe(inflated(name, expected));
    }
    expect(packets.length).toBeGreaterThan(2000);
    expect([...withTrailingBytes].sort()).toEqual(WITH_TRAILING_BYTES[server]);
  });

  test('a create block has the mask size of its type, and a guid that holds its entry', () => {
    const creates = messagesOf(/UPDATE_OBJECT/)
      .flatMap(({ blocks }) => blocks)
      .filter(({ kind }) => kind === 'create' || kind === 'spawn');
    expect(creates.length).toBeGreaterThan(100);
    for (const { guid, objectType, maskWords, values } of creates) {
      expect(maskWords).toBe(maskWordsFor(objectType));
      if (guidKind(guid) !== 'creature') continue;
      const entryAt = values.findIndex((field, index) => index % 2 === 0 && field === ObjectField.entry);
      expect(guidEntry(guid)).toBe(values[entryAt + 1]);
    }
  });

  test('a damaged one decodes or gives a DecodeError', () => {
    const damage = fc.record({
      packet: fc.integer({ min: 0, max: packets.length - 1 }),
      changes: fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 1, 0x7f, 0x80, 0xff)), { maxLength: 6 }),
      cut: fc.nat(8),
    });
    let refused = 0;
    const property = fc.property(fc.noBias(damage), ({ packet, changes, cut }) => {
      const { type, body } = packets[packet];
      const damaged = body.slice(0, Math.max(0, body.length - cut));
      for (const [at, byte] of changes) damaged[at % damaged.length] = byte;
      // Any other error passes through `tryDecode` and fails the property.
      if (tryDecode(type.codec, damaged) instanceof DecodeError) refused++;
    });
    fc.assert(property, { seed: 5875, numRuns: 5000 });
    expect(refused).toBeGreaterThan(0);
  });
});

test.skipIf(!hasEmulatorFiles)("each of vMaNGOS's compressed moves fits the layout of its opcode", () => {
  const moves = capturedPackets('vmangos')
    .filter(({ name }) => name === 'SMSG_COMPRESSED_MOVES')
    .flatMap(({ type, body }) => decode(type.codec, body).message.packets);
  expect(moves.length).toBeGreaterThan(0);
  for (const { opcode, body } of moves) {
    const { codec } = serverMessagesByOpcode.get(opcode);
    expect(toHex(encode(codec, decode(codec, body).message))).toBe(toHex(body));
  }
});
