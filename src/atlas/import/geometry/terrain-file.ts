import { InputError } from '../../../runtime/input-error.ts';
import { CELLS_PER_TILE, CHUNKS_PER_TILE, type Liquid, LiquidKind, type Terrain } from '../../geometry.ts';
import { ByteReader } from './byte-reader.ts';

export const TERRAIN_VERSION = 'z1.4';
/** MaNGOS Zero's, before it had `.tile` files. */
const ZERO_VERSION = 'z1.5';
export const CHUNKS = CHUNKS_PER_TILE ** 2;
export const HEIGHTS = (CELLS_PER_TILE + 1) ** 2 + CELLS_PER_TILE ** 2;

export const ONE_AREA = 1;
export const HeightFlag = { flat: 1, words: 2, bytes: 4 } as const;
export const LiquidFlag = { oneKind: 1, level: 2 } as const;

/** The height that the emulators give to ground that is not there. */
export const NO_GROUND = -200_000;

/** Liquids in the order in which the client's LiquidType table, and Zero's tiles, number them. */
export const LIQUID_KINDS = [0, LiquidKind.water, LiquidKind.ocean, LiquidKind.magma, LiquidKind.slime];

/** Reads a `.map` file. The result holds no part of `bytes`. */
export function readTerrain(bytes: Uint8Array): Terrain {
  const file = new ByteReader(bytes);
  if (file.text(4) !== 'MAPS') throw new InputError('it is not a terrain file');
  const version = file.text(4);
  if (version !== TERRAIN_VERSION && version !== ZERO_VERSION) {
    throw new InputError(
      `its terrain version is ${JSON.stringify(version)}, and botsys reads "${TERRAIN_VERSION}" and "${ZERO_VERSION}"`,
    );
  }
  if (version === ZERO_VERSION) file.skip(4); // The client's build.
  // Where each part is, or 0 if the tile has none, and its size.
  const [areasAt, , heightsAt, , liquidAt, , holesAt] = file.array(Uint32Array, 8);
  return {
    ...(heightsAt ? readHeights(new ByteReader(bytes, heightsAt)) : flatAt(NO_GROUND)),
    holes: holesAt ? readHoles(new ByteReader(bytes, holesAt)) : new Uint16Array(),
    ...(liquidAt ? { liquid: readLiquid(new ByteReader(bytes, liquidAt), version) } : {}),
    ...(areasAt ? readAreas(new ByteReader(bytes, areasAt)) : {}),
  };
}

function readAreas(file: ByteReader): Pick<Terrain, 'areas'> {
  file.part('AREA');
  const [flags, whole] = file.array(Uint16Array, 2);
  const areas = flags & ONE_AREA ? Uint16Array.of(whole) : file.array(Uint16Array, CHUNKS);
  return areas.some(Boolean) ? { areas } : {};
}

export function readHoles(file: ByteReader): Uint16Array {
  const holes = file.array(Uint16Array, CHUNKS);
  return holes.some(Boolean) ? holes : new Uint16Array();
}

type Heights = Pick<Terrain, 'heights' | 'base' | 'scale'>;

export const flatAt = (base: number): Heights => ({ heights: new Uint8Array(), base, scale: 0 });

function readHeights(file: ByteReader): Heights {
  file.part('MHGT');
  const flags = file.u32();
  const base = file.f32();
  const span = file.f32() - base;
  if (flags & HeightFlag.flat) return flatAt(base);
  if (flags & HeightFlag.words)
    return { heights: file.array(Uint16Array, HEIGHTS), base, scale: span / 0xffff };
  if (flags & HeightFlag.bytes) return { heights: file.array(Uint8Array, HEIGHTS), base, scale: span / 0xff };
  return { heights: file.array(Float32Array, HEIGHTS), base: 0, scale: 1 };
}

function readLiquid(file: ByteReader, version: string): Liquid {
  file.part('MLIQ');
  const [flags, ownKind, zeroKind, , column, row, columns, rows] = file.bytes(8);
  const level = file.f32();
  const kinds =
    flags & LiquidFlag.oneKind
      ? new Uint8Array(CHUNKS).fill(version === ZERO_VERSION ? zeroKind : ownKind)
      : readKinds(file, version);
  const levels = flags & LiquidFlag.level ? Float32Array.of(level) : file.array(Float32Array, rows * columns);
  return { kinds, row, column, rows, columns, levels };
}

function readKinds(file: ByteReader, version: string): Uint8Array {
  const entries = file.array(Uint16Array, CHUNKS);
  const kinds = file.array(Uint8Array, CHUNKS);
  if (version !== ZERO_VERSION) return kinds;
  // Zero's extractor and server number the kinds differently, so the server goes by each chunk's entry.
  return kinds.map((kind, i) => (LIQUID_KINDS[entries[i]] || kind) | (kind & LiquidKind.deep));
}
