import { Writer } from '../../../src/protocol/codec/writer.ts';

// A zlib stream of one block with deflate's fixed codes (RFC 1950 and 1951), in which the only matches are
// runs of one byte. An update is mostly the zeros of its masks, so that is nearly all there is to gain,
// and node:zlib spends several times as long on setting up as this does on a whole packet.

const ZLIB_HEADER = 0x0178;
const FINAL_FIXED_BLOCK = { value: 0b011, bits: 3 };
const END_OF_BLOCK = 256;
const FIRST_LENGTH_SYMBOL = 257;
const MIN_RUN = 3;
const MAX_RUN = 257;
/** The code for a distance of 1 is all zeros. */
const DISTANCE_BITS = 5;
const ADLER_MODULUS = 65521;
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

const LITERALS = Array.from({ length: END_OF_BLOCK + 1 }, (_, symbol) => fixedCode(symbol));
const RUNS = Array.from({ length: MAX_RUN - MIN_RUN + 1 }, (_, beyondMin) => runCode(beyondMin));

const writer = new Writer();

/** The body of a compressed packet: the plain body's size, then its zlib stream. */
export function deflate(plain: Uint8Array): Uint8Array {
  writer.reset().u32(plain.length);
  writer.u16(ZLIB_HEADER);
  let { value: pending, bits: pendingBits } = FINAL_FIXED_BLOCK;
  let sum = 1;
  let sumOfSums = 0;
  for (let at = 0, run = 0; at <= plain.length; at += run) {
    let code = LITERALS[END_OF_BLOCK];
    run = 1;
    if (at < plain.length) {
      const byte = plain[at];
      if (at > 0 && byte === plain[at - 1]) {
        while (run < MAX_RUN && at + run < plain.length && plain[at + run] === byte) run++;
      }
      if (run < MIN_RUN) run = 1;
      code = run === 1 ? LITERALS[byte] : RUNS[run - MIN_RUN];
      sumOfSums = (sumOfSums + run * sum + byte * ((run * (run + 1)) >> 1)) % ADLER_MODULUS;
      sum = (sum + run * byte) % ADLER_MODULUS;
    }
    pending |= code.value << pendingBits;
    for (pendingBits += code.bits; pendingBits >= 8; pendingBits -= 8) {
      writer.u8(pending);
      pending >>>= 8;
    }
  }
  if (pendingBits > 0) writer.u8(pending);
  for (const byte of [sumOfSums >> 8, sumOfSums, sum >> 8, sum]) writer.u8(byte);
  return writer.copy();
}
