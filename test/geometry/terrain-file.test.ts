import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bytesOf, f32, u8, u16 } from '../../harness/world/export/geometry/bytes.ts';
import { LiquidKind } from '../../src/atlas/geometry.ts';
import { readTerrain } from '../../src/atlas/import/geometry/terrain-file.ts';
import { InputError } from '../../src/runtime/input-error.ts';
import { HEIGHTS, heightPart, terrainFile } from './files.ts';

const liquidPart = (flags, ...rest) => bytesOf(['MLIQ', u8(flags, 2, 0, 0, 10, 20, 3, 2), f32(7.5), ...rest]);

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

test("Zero's version has a longer header, and a chunk's entry outranks its kind", () => {
  const read = (liquid) => readTerrain(terrainFile({ version: 'z1.5', liquid }));
  const sea = read(bytesOf(['MLIQ', u16(3, 0x12), u8(0, 0, 129, 129), f32(0)]));
  expect([sea.base, sea.liquid.kinds[255]]).toEqual([40, LiquidKind.ocean | LiquidKind.deep]);
  const [entries, kinds] = [new Uint16Array(256), new Uint8Array(256)];
  entries.set([1, 2, 3]);
  kinds.set([1, 0x12, 4]);
  expect([...read(liquidPart(2, entries, kinds)).liquid.kinds.subarray(0, 4)]).toEqual([
    LiquidKind.water,
    LiquidKind.ocean | LiquidKind.deep,
    LiquidKind.magma,
    0,
  ]);
});

const full = terrainFile({
  heights: heightPart(4, 0, 1, new Uint8Array(HEIGHTS)),
  liquid: liquidPart(0, Buffer.alloc(512, 1), Buffer.alloc(256, 8), f32(1, 2, 3, 4, 5, 6)),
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
