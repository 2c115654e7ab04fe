import { Writer } from '../../../src/protocol/codec/writer.ts';

// A zlib stream of one block with deflate's fixed codes (RFC 1950 and 1951), in which the only matches are
// runs of one byte. An update is mostly the zeros of its masks, so that is nearly all there is to gain,
// and node:zlib spends several times as long on setting up as this does on a whole packet.

const ZLIB_HEADER = 0x0178;
const FINAL_FIXED_BLOCK = { value: 0b011, bits: 3 };
/** Its code is all zeros. */
const END_OF_BLOCK_BITS = 7;
const FIRST_LENGTH_SYMBOL = 257;
const MIN_RUN = 3;
const MAX_RUN = 257;
/** The code for a distance of 1 is all zeros. */
const DISTANCE_BITS = 5;
const ADLER_MODULUS = 65521;
/** A sum is reduced before it can outgrow the processor's integers. */
const SMALL_INTEGERS = 2 ** 29;
/** The tables hold each code above its width. */
const WIDTH_BITS = 5;
const WIDTH_MASK = 2 ** WIDTH_BITS - 1;
const FIXED_CODES = [
  { firstSymbol: 280, firstCode: 0b11000000, bits: 8 },
  { firstSymbol: 256, firstCode: 0b0000000, bits: 7 },
  { firstSymbol: 144, firstCode: 0b110010000, bits: 9 },
  { firstSymbol: 0, firstCode: 0b00110000, bits: 8 },
];

interface Code {
  value: number;
  bits: number;
}

/** Huffman codes go into the stream from their high bit, so they are kept reversed. */
function fixedCode(symbol: number): Code {
  const { firstSymbol, firstCode, bits } = FIXED_CODES.filter((range) => range.firstSymbol <= symbol)[0];
  const code = firstCode + symbol - firstSymbol;
  return { value: Number.parseInt([...code.toString(2).padStart(bits, '0')].reverse().join(''), 2), bits };
}

/** A length's symbol, its extra bits and the distance, as one code. Every four symbols take another bit. */
function runCode(beyondMin: number): Code {
  const extraBits = Math.max(0, 29 - Math.clz32(beyondMin));
  const { value, bits } = fixedCode(FIRST_LENGTH_SYMBOL + 4 * extraBits + (beyondMin >> extraBits));
  const extra = beyondMin & ((1 << extraBits) - 1);
  return { value: value | (extra << bits), bits: bits + extraBits + DISTANCE_BITS };
}

const packed = ({ value, bits }: Code): number => (value << WIDTH_BITS) | bits;
const LITERALS = Int32Array.from({ length: 256 }, (_, symbol) => packed(fixedCode(symbol)));
const RUNS = Int32Array.from({ length: MAX_RUN - MIN_RUN + 1 }, (_, beyondMin) => packed(runCode(beyondMin)));

const writer = new Writer();

function bigEndian(word: number): void {
  writer.u8(word >> 8);
  writer.u8(word);
}

/** The body of a compressed packet: the plain body's size, then its zlib stream. */
export function deflate({ bytes: plain, length }: Pick<Writer, 'bytes' | 'length'>): Uint8Array {
  writer.reset().u32(length);
  writer.u16(ZLIB_HEADER);
  // No byte takes more than nine bits.
  let end = writer.advance(length + (length >> 3) + 4);
  const { bytes } = writer;
  let { value: pending, bits: pendingBits } = FINAL_FIXED_BLOCK;
  let sum = 1;
  let sumOfSums = 0;
  for (let at = 0, last = -1; at < length; ) {
    const byte = plain[at];
    let run = 1;
    if (byte === last) {
      const most = Math.min(MAX_RUN, length - at);
      while (run < most && plain[at + run] === byte) run++;
      if (run < MIN_RUN) run = 1;
    }
    at += run;
    last = byte;
    sumOfSums += run * sum + byte * ((run * (run + 1)) >> 1);
    sum += run * byte;
    if (sum >= ADLER_MODULUS) sum %= ADLER_MODULUS;
    if (sumOfSums >= SMALL_INTEGERS) sumOfSums %= ADLER_MODULUS;
    const code = run === 1 ? LITERALS[byte] : RUNS[run - MIN_RUN];
    pending |= (code >> WIDTH_BITS) << pendingBits;
    pendingBits += code & WIDTH_MASK;
    // Whole or not: a byte that is not yet whole is written again.
    bytes[end] = pending;
    bytes[end + 1] = pending >> 8;
    bytes[end + 2] = pending >> 16;
    end += pendingBits >> 3;
    pending >>= pendingBits & ~7;
    pendingBits &= 7;
  }
  writer.length = end;
  for (let left = pendingBits + END_OF_BLOCK_BITS; left > 0; left -= 8, pending = 0) writer.u8(pending);
  bigEndian(sumOfSums % ADLER_MODULUS);
  bigEndian(sum);
  return writer.copy();
}
