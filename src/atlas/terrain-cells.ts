import { CELLS_PER_TILE, CHUNKS_PER_TILE, type Terrain } from './geometry.ts';

// Rows and columns count the cells of one tile.

const CELLS_PER_CHUNK = CELLS_PER_TILE / CHUNKS_PER_TILE;
const CORNERS_PER_SIDE = CELLS_PER_TILE + 1;

export const chunkOf = (row: number, column: number): number =>
  Math.floor(row / CELLS_PER_CHUNK) * CHUNKS_PER_TILE + Math.floor(column / CELLS_PER_CHUNK);

export const isHole = ({ holes }: Terrain, row: number, column: number): boolean =>
  holes.length > 0 &&
  (holes[chunkOf(row, column)] & (1 << (4 * ((row >> 1) & 3) + ((column >> 1) & 3)))) !== 0;

const heightOf = ({ heights, base, scale }: Terrain, index: number): number =>
  heights.length === 0 ? base : base + scale * heights[index];

export const cornerHeight = (terrain: Terrain, row: number, column: number): number =>
  heightOf(terrain, row * CORNERS_PER_SIDE + column);

export const centreHeight = (terrain: Terrain, row: number, column: number): number =>
  heightOf(terrain, CORNERS_PER_SIDE ** 2 + row * CELLS_PER_TILE + column);

/** Anywhere in the tile, its far edges and its holes included. A fraction is the way across a cell. */
export function heightAt(terrain: Terrain, atRow: number, atColumn: number): number {
  const row = Math.min(Math.floor(atRow), CELLS_PER_TILE - 1);
  const column = Math.min(Math.floor(atColumn), CELLS_PER_TILE - 1);
  // From the cell's centre, with its sides at ±1. The nearest side and the centre make the triangle.
  const down = 2 * (atRow - row) - 1;
  const across = 2 * (atColumn - column) - 1;
  const facesRow = Math.abs(down) > Math.abs(across);
  const sideRow = facesRow && down > 0 ? row + 1 : row;
  const sideColumn = !facesRow && across > 0 ? column + 1 : column;
  const first = cornerHeight(terrain, sideRow, sideColumn);
  const second = cornerHeight(terrain, facesRow ? sideRow : row + 1, facesRow ? column + 1 : sideColumn);
  const centre = centreHeight(terrain, row, column);
  const outwards = Math.abs(facesRow ? down : across);
  return (
    centre + outwards * ((first + second) / 2 - centre) + ((facesRow ? across : down) * (second - first)) / 2
  );
}

/** `LiquidKind` flags; 0 where it is dry. */
export const liquidKindAt = ({ liquid }: Terrain, row: number, column: number): number =>
  liquid?.kinds[chunkOf(row, column)] ?? 0;

/** The surface over a cell, which may be below the ground. */
export function liquidAt(terrain: Terrain, row: number, column: number): number | undefined {
  const { liquid } = terrain;
  if (!liquid || liquidKindAt(terrain, row, column) === 0) return undefined;
  const down = row - liquid.row;
  const across = column - liquid.column;
  if (down < 0 || down >= liquid.rows || across < 0 || across >= liquid.columns) return undefined;
  return liquid.levels[liquid.levels.length === 1 ? 0 : down * liquid.columns + across];
}
