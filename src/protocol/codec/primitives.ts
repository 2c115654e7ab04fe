import { type Guid, guidFromWords, guidHighWord, guidLowWord } from '../guid.ts';
import { DecodeError } from './decode-error.ts';
import { floatFromBits, floatToBits } from './float-bits.ts';
import { type Codec, struct, type ValueOf } from './struct.ts';

export const u8: Codec<number> = { read: (r) => r.u8(), write: (w, value) => w.u8(value) };
export const u16: Codec<number> = { read: (r) => r.u16(), write: (w, value) => w.u16(value) };
export const u32: Codec<number> = { read: (r) => r.u32(), write: (w, value) => w.u32(value) };
export const i16: Codec<number> = { read: (r) => (r.u16() << 16) >> 16, write: u16.write };
export const i32: Codec<number> = { read: (r) => r.i32(), write: u32.write };
export const bool: Codec<boolean> = { read: (r) => r.u8() !== 0, write: (w, value) => w.u8(+value) };
export const bool32: Codec<boolean> = { read: (r) => r.i32() !== 0, write: (w, value) => w.u32(+value) };

export const f32: Codec<number> = {
  read: (reader) => floatFromBits(reader.i32()),
  write: (writer, value) => writer.u32(floatToBits(value)),
};

export const point = struct({ x: f32, y: f32, z: f32 });
export type Point = ValueOf<typeof point>;

export const guid: Codec<Guid> = {
  read: (reader) => guidFromWords(reader.i32(), reader.i32()),
  write(writer, value) {
    writer.u32(guidLowWord(value));
    writer.u32(guidHighWord(value));
  },
};

export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);

/** A mask of the guid's non-zero bytes, then those bytes. */
export const packedGuid: Codec<Guid> = {
  read(reader) {
    let low = 0;
    let high = 0;
    for (let mask = reader.u8(); mask !== 0; mask &= mask - 1) {
      const index = lowestBit(mask);
      const bits = reader.u8() << ((index & 3) * 8);
      if (index < 4) low |= bits;
      else high |= bits;
    }
    return guidFromWords(low, high);
  },
  write(writer, value) {
    const low = guidLowWord(value);
    const high = guidHighWord(value);
    const maskAt = writer.advance(1);
    let mask = 0;
    for (let index = 0; index < 8; index++) {
      const byte = ((index < 4 ? low : high) >>> ((index & 3) * 8)) & 0xff;
      if (byte === 0) continue;
      mask |= 1 << index;
      writer.u8(byte);
    }
    writer.bytes[maskAt] = mask;
  },
};

/** A fixed number of bytes, copied out of the packet. */
export function bytes(length: number): Codec<Uint8Array> {
  return {
    read: (reader) => new Uint8Array(reader.view(length)),
    write(writer, value) {
      if (value.length !== length) throw new RangeError(`expected ${length} bytes, got ${value.length}`);
      writer.append(value);
    },
  };
}

/** Whatever is left of the packet, copied. */
export const remainingBytes: Codec<Uint8Array> = {
  read: (reader) => new Uint8Array(reader.view(reader.remaining)),
  write: (writer, value) => writer.append(value),
};

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

/** UTF-8 up to the end of the packet, or of an enclosing `sized`. */
export const remainingText: Codec<string> = {
  read: (reader) => utf8.decode(reader.view(reader.remaining)),
  write: (writer, value) => writer.append(Buffer.from(value)),
};

/** UTF-8 ended by a NUL. */
export const text: Codec<string> = {
  read(reader) {
    const nulAt = reader.bytes.indexOf(0, reader.offset);
    if (nulAt < 0 || nulAt >= reader.end) throw new DecodeError('truncated: a string has no end', true);
    const value = nulAt === reader.offset ? '' : utf8.decode(reader.view(nulAt - reader.offset));
    reader.advance(1);
    return value;
  },
  write(writer, value) {
    if (value.includes('\0')) throw new RangeError('a string on the wire cannot hold a NUL');
    remainingText.write(writer, value);
    writer.u8(0);
  },
};
