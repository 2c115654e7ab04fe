import type { Liquid, Terrain } from '../../../../src/atlas/geometry.ts';
import {
  HeightFlag,
  LiquidFlag,
  ONE_AREA,
  TERRAIN_VERSION,
} from '../../../../src/atlas/import/geometry/terrain-file.ts';
import { bytesOf, f32, type Piece, u8, u16, u32 } from './bytes.ts';

const HEADER_BYTES = 40;

/** A `.map` file. Where it names no area, the server takes its map's. */
export function terrainFile(terrain: Terrain): Buffer {
  const { areas = Uint16Array.of(0) } = terrain;
  const parts = [
    areas.length === 1 ? ['AREA', u16(ONE_AREA), areas] : ['AREA', u16(0, 0), areas],
    heightPart(terrain),
    terrain.liquid ? liquidPart(terrain.liquid) : [],
    [terrain.holes],
  ].map(bytesOf);
  let end = HEADER_BYTES;
  const extents = parts.map(({ length }) => {
    end += length;
    return u32(length && end - length, length);
  });
  return bytesOf(['MAPS', TERRAIN_VERSION, ...extents, ...parts]);
}

function heightPart({ heights, base, scale }: Terrain): Piece[] {
  const part = (flags: number, low: number, high: number, values: Piece): Piece[] => [
    'MHGT',
    u32(flags),
    f32(low, high),
    values,
  ];
  if (heights.length === 0) return part(HeightFlag.flat, base, base, heights);
  if (heights instanceof Uint8Array) return part(HeightFlag.bytes, base, base + scale * 0xff, heights);
  if (heights instanceof Uint16Array) return part(HeightFlag.words, base, base + scale * 0xffff, heights);
  const yards = heights.map((value) => base + scale * value);
  return part(0, Math.min(...yards), Math.max(...yards), yards);
}

/** Always with a kind for each chunk: CMaNGOS's navmesh generator ignores a liquid that has only one. */
function liquidPart({ kinds, row, column, rows, columns, levels }: Liquid): Piece[] {
  const isLevel = levels.length === 1;
  return [
    'MLIQ',
    u8(isLevel ? LiquidFlag.level : 0, 0, 0, 0, column, row, columns, rows),
    f32(Math.min(...levels)),
    // With no LiquidType entries, the servers go by the kinds.
    new Uint16Array(kinds.length),
    kinds,
    isLevel ? u8() : levels,
  ];
}
