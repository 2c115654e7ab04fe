import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deflate } from '../../harness/realm/sight/deflate.ts';

const deflated = (bytes) => deflate({ bytes, length: bytes.length });
const inflated = (plain) => inflateSync(deflated(plain).subarray(4));

test('zlib inflates whatever is deflated', () => {
  const run = fc.tuple(fc.nat(255), fc.oneof(fc.nat(4), fc.nat(600)));
  fc.assert(
    fc.property(fc.array(run, { maxLength: 60, size: 'max' }), (runs) => {
      const plain = Buffer.concat(runs.map(([byte, length]) => Buffer.alloc(length, byte)));
      return inflated(plain).equals(plain);
    }),
    { seed: 1 },
  );
});

test('a run of any length takes a few bytes, after the size', () => {
  for (let length = 1; length <= 520; length++) {
    const zeros = Buffer.alloc(length);
    const body = Buffer.from(deflated(zeros));
    expect([body.readUInt32LE(), body.length < 22, inflated(zeros).equals(zeros)]).toEqual([
      length,
      true,
      true,
    ]);
  }
});
