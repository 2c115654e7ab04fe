import { readPacket } from '../../../src/protocol/describe.ts';
import type { Packet } from '../../../src/protocol/world-stream.ts';
import { chance, integerBetween, type Random } from '../../../src/runtime/random.ts';

const TRIES = 8;
/** Beyond every opcode of 1.12.1. */
const UNKNOWN_OPCODES = [0x400, 0xffff] as const;

/** A copy with a few bytes changed, and perhaps cut short or lengthened. */
export function mutate(random: Random, original: Uint8Array): Uint8Array {
  const resized = chance(random, 0.4) ? integerBetween(random, 0, original.length + 8) : original.length;
  const bytes = new Uint8Array(resized);
  bytes.set(original.subarray(0, resized));
  for (let changes = integerBetween(random, 1, 4); changes > 0 && resized > 0; changes--) {
    const at = integerBetween(random, 0, resized - 1);
    // Runs of 0xff make the largest counts, and floats that are not numbers.
    if (chance(random, 0.3)) bytes.fill(0xff, at, at + 4);
    else bytes[at] = integerBetween(random, 0, 255);
  }
  return bytes;
}

/** A mutation that no longer decodes. One that does would be a lie, which the referee would hold against the bot. */
export function malformed(random: Random, { opcode, body: original }: Packet): Packet {
  for (let tries = 0; tries < TRIES; tries++) {
    const packet = { opcode, body: mutate(random, original) };
    if ('error' in readPacket('S', packet)) return packet;
  }
  return { opcode: integerBetween(random, ...UNKNOWN_OPCODES), body: original };
}
