import { CELLS_PER_TILE, CHUNKS_PER_TILE, type Terrain } from '../../../src/atlas/geometry.ts';
import { TILE_YARDS, TILES_PER_SIDE } from '../../../src/atlas/space.ts';
import { footingOn, type Shaft, TRIANGLE_FLOATS } from './triangles.ts';

const CELL_YARDS = TILE_YARDS / CELLS_PER_TILE;
const MIDDLE_CELL = (TILES_PER_SIDE * CELLS_PER_TILE) / 2;
const CELLS_PER_CHUNK = CELLS_PER_TILE / CHUNKS_PER_TILE;
const CORNERS_PER_SIDE = CELLS_PER_TILE + 1;

/** The row of an x, or column of a y, in cells across the whole map. The fraction is the way across a cell. */
export const cellOf = (coordinate: number): number => MIDDLE_CELL - coordinate / CELL_YARDS;
export const withinTile = (cell: number): number => Math.floor(cell) & (CELLS_PER_TILE - 1);
const coordinateOf = (cell: number): number => (MIDDLE_CELL - cell) * CELL_YARDS;

const chunkOf = (row: number, column: number): number =>
  Math.floor(row / CELLS_PER_CHUNK) * CHUNKS_PER_TILE + Math.floor(column / CELLS_PER_CHUNK);

const isHole = ({ holes }: Terrain, row: number, column: number): boolean =>
  holes.length > 0 &&
  (holes[chunkOf(row, column)] & (1 << (4 * ((row >> 1) & 3) + ((column >> 1) & 3)))) !== 0;

const heightOf = ({ heights, base, scale }: Terrain, index: number): number =>
  heights.length === 0 ? base : base + scale * heights[index];

const cornerHeight = (terrain: Terrain, row: number, column: number): number =>
  heightOf(terrain, row * CORNERS_PER_SIDE + column);

const centreHeight = (terrain: Terrain, row: number, column: number): number =>
  heightOf(terrain, CORNERS_PER_SIDE ** 2 + row * CELLS_PER_TILE + column);

/** NaN in a hole. */
export function surfaceHeight(terrain: Terrain, mapRow: number, mapColumn: number): number {
  const row = withinTile(mapRow);
  const column = withinTile(mapColumn);
  if (isHole(terrain, row, column)) return NaN;
  // From the cell's centre, with its sides at ±1. The nearest side and the centre make the triangle.
  const down = 2 * (mapRow - Math.floor(mapRow)) - 1;
  const across = 2 * (mapColumn - Math.floor(mapColumn)) - 1;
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

const triangle = new Float32Array(TRIANGLE_FLOATS);
/** Row and column of a cell's corners, once around. */
const RING = [0, 0, 0, 1, 1, 1, 1, 0, 0, 0];

/** The highest footing that one cell gives within a shaft, or −∞. */
export function footingOnCell(terrain: Terrain, mapRow: number, mapColumn: number, shaft: Shaft): number {
  const row = withinTile(mapRow);
  const column = withinTile(mapColumn);
  let best = -Infinity;
  if (isHole(terrain, row, column)) return best;
  triangle[6] = coordinateOf(mapRow + 0.5);
  triangle[7] = coordinateOf(mapColumn + 0.5);
  triangle[8] = centreHeight(terrain, row, column);
  for (let side = 0; side < 4; side++) {
    for (let end = 0; end < 2; end++) {
      const down = RING[2 * (side + end)];
      const across = RING[2 * (side + end) + 1];
      triangle[3 * end] = coordinateOf(mapRow + down);
      triangle[3 * end + 1] = coordinateOf(mapColumn + across);
      triangle[3 * end + 2] = cornerHeight(terrain, row + down, column + across);
    }
    best = Math.max(best, footingOn(triangle, 0, shaft));
  }
  return best;
}

/** −∞ where it is dry. */
export function liquidSurface({ liquid }: Terrain, mapRow: number, mapColumn: number): number {
  if (!liquid || liquid.kinds[chunkOf(withinTile(mapRow), withinTile(mapColumn))] === 0) return -Infinity;
  const row = withinTile(mapRow) - liquid.row;
  const column = withinTile(mapColumn) - liquid.column;
  if (row < 0 || row >= liquid.rows || column < 0 || column >= liquid.columns) return -Infinity;
  return liquid.levels[liquid.levels.length === 1 ? 0 : row * liquid.columns + column];
}
