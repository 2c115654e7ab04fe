import { CELLS_PER_TILE, type Terrain } from '../../../src/atlas/geometry.ts';
import { TILE_YARDS, TILES_PER_SIDE } from '../../../src/atlas/space.ts';
import { centreHeight, cornerHeight, heightAt, isHole, liquidAt } from '../../../src/atlas/terrain-cells.ts';
import { footingOn, type Shaft, TRIANGLE_FLOATS } from './triangles.ts';

const CELL_YARDS = TILE_YARDS / CELLS_PER_TILE;
const MIDDLE_CELL = (TILES_PER_SIDE * CELLS_PER_TILE) / 2;

/** The row of an x, or column of a y, in cells across the whole map. The fraction is the way across a cell. */
export const cellOf = (coordinate: number): number => MIDDLE_CELL - coordinate / CELL_YARDS;
const withinTile = (cell: number): number => Math.floor(cell) & (CELLS_PER_TILE - 1);
const coordinateOf = (cell: number): number => (MIDDLE_CELL - cell) * CELL_YARDS;

/** NaN in a hole. */
export function surfaceHeight(terrain: Terrain, mapRow: number, mapColumn: number): number {
  const row = withinTile(mapRow);
  const column = withinTile(mapColumn);
  if (isHole(terrain, row, column)) return NaN;
  return heightAt(terrain, row + (mapRow - Math.floor(mapRow)), column + (mapColumn - Math.floor(mapColumn)));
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
export const liquidSurface = (terrain: Terrain, mapRow: number, mapColumn: number): number =>
  liquidAt(terrain, withinTile(mapRow), withinTile(mapColumn)) ?? -Infinity;
