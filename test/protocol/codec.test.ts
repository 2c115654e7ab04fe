import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { array, list, sized } from '../../src/protocol/codec/collections.ts';
import { compressed } from '../../src/protocol/codec/compressed.ts';
import { DecodeError } from '../../src/protocol/codec/decode-error.ts';
import { decode, encode } from '../../src/protocol/codec/message.ts';
import * as wire from '../../src/protocol/codec/primitives.ts';
import { filler, ifFlag, optional, struct, union } from '../../src/protocol/codec/struct.ts';
import { guidEntry, guidFromWords, guidKind, guidToHex, makeGuid } from '../../src/protocol/guid.ts';
import { fromHex, toHex } from './captured-packets.ts';

const { u8, u16, u32, text } = wire;
const guidFromHex = (hex) =>
  guidFromWords(Number.parseInt(hex.slice(10), 16), Number.parseInt(hex.slice(2, 10), 16));

const anyGuid = fc
  .tuple(
    fc.constantFrom('player', 'item', 'creature', 'corpse', 'ship'),
    fc.nat(2 ** 24 - 1),
    fc.nat(2 ** 24 - 1),
  )
  .map((parts) => makeGuid(...parts));
const anyText = fc.string({ unit: 'grapheme' }).filter((value) => !value.includes('\0'));

test.each([
  ['u8', u8, fc.nat(0xff)],
  ['u16', u16, fc.nat(0xffff)],
  ['u32', u32, fc.integer({ min: 0, max: 0xffffffff })],
  ['i16', wire.i16, fc.integer({ min: -0x8000, max: 0x7fff })],
  ['i32', wire.i32, fc.integer()],
  ['f32', wire.f32, fc.float()],
  ['guid', wire.guid, anyGuid],
  ['packed guid', wire.packedGuid, anyGuid],
  ['text', text, anyText],
  ['sized text', sized(u32, text), anyText],
  ['list', list(u8, u16), fc.array(fc.nat(0xffff))],
])('any %s reads back, and no shorter run of its bytes does', (_, codec, values) => {
  const property = fc.property(values, (value) => {
    const bytes = encode(codec, value);
    expect(decode(codec, bytes)).toEqual({ message: value, trailingBytes: 0 });
    expect(() => decode(codec, bytes, 0, bytes.length - 1)).toThrow(DecodeError);
  });
  fc.assert(property, { seed: 1 });
});

describe('a guid', () => {
  test('has the bits that the emulators give it', () => {
    const wolf = makeGuid('creature', 7, 299);
    expect(guidToHex(wolf)).toBe('0xf13000012b000007');
    expect(toHex(encode(wire.packedGuid, wolf))).toBe('d9072b0130f1');
    expect([guidKind(wolf), guidEntry(wolf)]).toEqual(['creature', 299]);
  });

  test('of a player is its counter, and an item has no entry', () => {
    expect(makeGuid('player', 42)).toBe(42);
    expect(guidEntry(makeGuid('item', 0xfffffff0))).toBe(0);
  });

  test('survives hex and JSON', () => {
    const property = fc.property(anyGuid, (guid) => guidFromHex(guidToHex(JSON.parse(`${guid}`))) === guid);
    expect(fc.check(property, { seed: 1 }).failed).toBe(false);
  });

  test('with a high part that no emulator uses is of no known kind', () => {
    expect(guidKind(guidFromHex('0x1234000000000001'))).toBe('unknown');
  });
});

describe('a layout', () => {
  const layout = struct({
    flags: u8,
    pad: filler(u8, 7),
    extra: ifFlag('flags', 2, u16),
    last: optional(u8),
  });

  test('writes a conditional field only when it is called for', () => {
    expect(toHex(encode(layout, { flags: 1, extra: 5 }))).toBe('0107');
    expect(toHex(encode(layout, { flags: 2, extra: 5, last: 0 }))).toBe('0207050000');
    expect(() => encode(layout, { flags: 2 })).toThrow(/"extra"/);
  });

  test('reports trailing bytes', () => {
    expect(decode(layout, fromHex('000009aabb'))).toEqual({
      message: { flags: 0, last: 9 },
      trailingBytes: 2,
    });
  });

  test('cannot depend on a later field', () => {
    expect(() => struct({ extra: ifFlag('flags', 1, u8), flags: u8 })).toThrow(/not an earlier field/);
  });

  test('refuses an unknown tag and an absurd count', () => {
    expect(() => decode(union(u8, { only: [1, {}] }), fromHex('02'))).toThrow(DecodeError);
    expect(() => decode(list(u32, struct({})), fromHex('ffffffff00'))).toThrow(DecodeError);
  });

  test('refuses to write what could not be read back', () => {
    expect(() => encode(list(u8, u8), Array(256).fill(0))).toThrow(RangeError);
    expect(() => encode(sized(u8, text), 'x'.repeat(255))).toThrow(RangeError);
    expect(() => encode(array(2, u8), [1])).toThrow(RangeError);
    expect(() => encode(text, 'a\0b')).toThrow(RangeError);
  });
});

describe('compressed data', () => {
  const codec = compressed(wire.remainingBytes);
  const claiming = (size, actualSize) =>
    Buffer.concat([encode(u32, size), deflateSync(Buffer.alloc(actualSize))]);

  test('reads back, short or long', () => {
    const property = fc.property(fc.uint8Array({ maxLength: 6000, size: 'max' }), (bytes) => {
      expect(toHex(decode(codec, encode(codec, bytes)).message)).toBe(toHex(bytes));
    });
    fc.assert(property, { seed: 1 });
  });

  test.each([
    [0xffffffff, 10],
    [11, 10],
    [9, 10],
    [100, 100_000],
    [4096, 100_000],
    [100, 10_000_000],
  ])('that claims %i bytes and holds %i is refused', (size, actualSize) => {
    expect(() => decode(codec, claiming(size, actualSize))).toThrow(DecodeError);
  });

  test('reports the trailing bytes inside it', () => {
    expect(decode(compressed(u32), claiming(7, 7)).trailingBytes).toBe(3);
  });
});
