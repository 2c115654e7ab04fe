import { InputError } from '../../../runtime/input-error.ts';
import { CELLS_PER_TILE, CHUNKS_PER_TILE, type Liquid, type Terrain } from '../../geometry.ts';

export const TERRAIN_VERSION = 'z1.4';
export const TERRAIN_HEADER_BYTES = 40;
const PART_HEADER_BYTES = 16;
const CHUNKS = CHUNKS_PER_TILE ** 2;
const HEIGHTS = (CELLS_PER_TILE + 1) ** 2 + CELLS_PER_TILE ** 2;

/** Where in the header each part's offset is. An offset of 0 means that the tile has no such part. */
const OffsetOf = { heights: 16, liquid: 24, holes: 32 } as const;
export const HeightFlag = { flat: 1, words: 2, bytes: 4 } as const;
export const LiquidFlag = { oneKind: 1, level: 2 } as const;

/** The height that the emulators give to ground that is not there. */
export const NO_GROUND = -200_000;

/** Reads a `.map` file of version z1.4, which CMaNGOS and vMaNGOS share. The result holds no part of `bytes`. */
export function readTerrain(bytes: Uint8Array): Terrain {
  const header = Buffer.from(copy(bytes, 0, TERRAIN_HEADER_BYTES));
  if (header.toString('latin1', 0, 4) !== 'MAPS') throw new InputError('it is not a terrain file');
  const version = header.toString('latin1', 4, 8);
  if (version !== TERRAIN_VERSION) {
    throw new InputError(
      `its terrain version is ${JSON.stringify(version)}, and botsys reads "${TERRAIN_VERSION}"`,
    );
  }
  const heightsAt = header.readUInt32LE(OffsetOf.heights);
  const liquidAt = header.readUInt32LE(OffsetOf.liquid);
  const holesAt = header.readUInt32LE(OffsetOf.holes);
  const holes = new Uint16Array(copy(bytes, holesAt, holesAt ? CHUNKS * 2 : 0));
  return {
    ...(heightsAt ? readHeights(bytes, heightsAt) : flatAt(NO_GROUND)),
    holes: holes.some(Boolean) ? holes : new Uint16Array(),
    ...(liquidAt ? { liquid: readLiquid(bytes, liquidAt) } : {}),
  };
}

type Heights = Pick<Terrain, 'heights' | 'base' | 'scale'>;

const flatAt = (base: number): Heights => ({ heights: new Uint8Array(), base, scale: 0 });

function readHeights(bytes: Uint8Array, at: number): Heights {
  const header = partHeader(bytes, at, 'MHGT');
  const flags = header.readUInt32LE(4);
  const base = header.readFloatLE(8);
  const span = header.readFloatLE(12) - base;
  const values = (width: number): ArrayBuffer => copy(bytes, at + PART_HEADER_BYTES, HEIGHTS * width);
  if (flags & HeightFlag.flat) return flatAt(base);
  if (flags & HeightFlag.words) return { heights: new Uint16Array(values(2)), base, scale: span / 0xffff };
  if (flags & HeightFlag.bytes) return { heights: new Uint8Array(values(1)), base, scale: span / 0xff };
  return { heights: new Float32Array(values(4)), base: 0, scale: 1 };
}

function readLiquid(bytes: Uint8Array, at: number): Liquid {
  const header = partHeader(bytes, at, 'MLIQ');
  const [flags, kind, , , column, row, columns, rows] = header.subarray(4);
  const oneKind = flags & LiquidFlag.oneKind;
  // Each chunk's LiquidType entry comes before the kinds, and tells a bot nothing that its kind does not.
  const kindsAt = at + PART_HEADER_BYTES + CHUNKS * 2;
  const levelsAt = oneKind ? at + PART_HEADER_BYTES : kindsAt + CHUNKS;
  return {
    kinds: oneKind ? new Uint8Array(CHUNKS).fill(kind) : new Uint8Array(copy(bytes, kindsAt, CHUNKS)),
    row,
    column,
    rows,
    columns,
    levels:
      flags & LiquidFlag.level
        ? Float32Array.of(header.readFloatLE(12))
        : new Float32Array(copy(bytes, levelsAt, rows * columns * 4)),
  };
}

function partHeader(bytes: Uint8Array, at: number, magic: string): Buffer {
  const header = Buffer.from(copy(bytes, at, PART_HEADER_BYTES));
  if (header.toString('latin1', 0, 4) !== magic) throw new InputError(`its ${magic} part is damaged`);
  return header;
}

/** A copy, since the file's arrays are not aligned. */
function copy(bytes: Uint8Array, at: number, length: number): ArrayBuffer {
  if (at + length > bytes.length) throw new InputError('it is cut short');
  return new Uint8Array(bytes.subarray(at, at + length)).buffer;
}
