import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTerrain } from '../../src/atlas/import/geometry/terrain-file.ts';
import { InputError } from '../../src/runtime/input-error.ts';
import { floats, heightPart, terrainFile } from './small-data-folder.ts';

const HEIGHTS = 129 * 129 + 128 * 128;

const liquidPart = (flags, ...rest) =>
  Buffer.concat([Buffer.from('MLIQ'), Buffer.of(flags, 2, 0, 0, 10, 20, 3, 2), floats(7.5), ...rest]);

test.each([
  [0, Float32Array, 30],
  [2, Uint16Array, 0xffff],
  [4, Uint8Array, 0xff],
])('heights with flags %i reach the top of their span', (flags, Values, top) => {
  const values = new Values(HEIGHTS);
  values[HEIGHTS - 1] = top;
  const { heights, base, scale } = readTerrain(terrainFile({ heights: heightPart(flags, 10, 30, values) }));
  expect(heights).toBeInstanceOf(Values);
  expect(base + scale * heights[HEIGHTS - 1]).toBeCloseTo(30);
});

test('a flat, dry, whole tile holds no arrays', () => {
  const terrain = readTerrain(terrainFile({ holes: Buffer.alloc(512) }));
  expect([terrain.base, terrain.heights.length, terrain.holes.length, terrain.liquid]).toEqual([
    40,
    0,
    0,
    undefined,
  ]);
});

test('a level sea has its kind in every chunk', () => {
  expect(readTerrain(terrainFile({ liquid: liquidPart(3) })).liquid).toEqual({
    kinds: new Uint8Array(256).fill(2),
    column: 10,
    row: 20,
    columns: 3,
    rows: 2,
    levels: Float32Array.of(7.5),
  });
});

const full = terrainFile({
  heights: heightPart(4, 0, 1, new Uint8Array(HEIGHTS)),
  liquid: liquidPart(0, Buffer.alloc(512, 1), Buffer.alloc(256, 8), floats(1, 2, 3, 4, 5, 6)),
  holes: Buffer.alloc(512, 1),
});

test('parts that follow an odd number of bytes are read whole', () => {
  const { liquid, holes } = readTerrain(full);
  expect(liquid.kinds).toEqual(new Uint8Array(256).fill(8));
  expect([...liquid.levels]).toEqual([1, 2, 3, 4, 5, 6]);
  expect(holes).toEqual(new Uint16Array(256).fill(0x101));
});

test('a file cut anywhere is refused', () => {
  fc.assert(
    fc.property(fc.nat(full.length - 1), (length) => {
      expect(() => readTerrain(full.subarray(0, length))).toThrow(new InputError('it is cut short'));
    }),
    { seed: 1 },
  );
});
