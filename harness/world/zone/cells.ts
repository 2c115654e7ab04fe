import { CELLS_PER_TILE, CHUNKS_PER_TILE, type Terrain } from '../../../src/atlas/geometry.ts';
import { type Point, TILE_YARDS } from '../../../src/atlas/space.ts';

/** Every zone is laid out on this grid row and column, where x and y run from 0 to `TILE_YARDS`. */
export const HOME_GRID = 31;
export const CELL_YARDS = TILE_YARDS / CELLS_PER_TILE;
export const HOLE_YARDS = 2 * CELL_YARDS;
export const CELL_COUNT = CELLS_PER_TILE ** 2;
export const CELLS_PER_CHUNK = CELLS_PER_TILE / CHUNKS_PER_TILE;
const CORNERS_PER_SIDE = CELLS_PER_TILE + 1;
const CORNER_COUNT = CORNERS_PER_SIDE ** 2;
export const VERTEX_COUNT = CORNER_COUNT + CELL_COUNT;

export const rowOf = (cell: number): number => Math.floor(cell / CELLS_PER_TILE);
export const columnOf = (cell: number): number => cell % CELLS_PER_TILE;
const lineAt = (coordinate: number): number => Math.floor((TILE_YARDS - coordinate) / CELL_YARDS);
export const cellAt = ({ x, y }: Point): number => lineAt(x) * CELLS_PER_TILE + lineAt(y);

/** Where the entry of `Terrain.heights` at this index lies. */
export function vertexAt(index: number, z: number): Point {
  const cell = index - CORNER_COUNT;
  const row = cell < 0 ? Math.floor(index / CORNERS_PER_SIDE) : rowOf(cell) + 0.5;
  const column = cell < 0 ? index % CORNERS_PER_SIDE : columnOf(cell) + 0.5;
  return { x: TILE_YARDS - row * CELL_YARDS, y: TILE_YARDS - column * CELL_YARDS, z };
}

const vertexOf = ({ base, scale, heights }: Terrain, index: number): Point =>
  vertexAt(index, base + scale * heights[index]);

export const centreOf = (terrain: Terrain, cell: number): Point => vertexOf(terrain, CORNER_COUNT + cell);

export type Triangle = [Point, Point, Point];

/** Anticlockwise from above. */
export function trianglesOf(terrain: Terrain, cell: number): Triangle[] {
  const first = cell + rowOf(cell);
  const corners = [0, CORNERS_PER_SIDE, CORNERS_PER_SIDE + 1, 1].map((step) =>
    vertexOf(terrain, first + step),
  );
  const centre = centreOf(terrain, cell);
  return corners.map((corner, i) => [corner, corners[(i + 1) % 4], centre]);
}

/** From 0, for a triangle that looks straight up, to 180. */
export function slopeDegrees([a, b, c]: Triangle): number {
  const x = (b.y - a.y) * (c.z - a.z) - (b.z - a.z) * (c.y - a.y);
  const y = (b.z - a.z) * (c.x - a.x) - (b.x - a.x) * (c.z - a.z);
  const z = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  return (Math.atan2(Math.sqrt(x * x + y * y), z) * 180) / Math.PI;
}

export const chunkOf = (cell: number): number =>
  Math.floor(rowOf(cell) / CELLS_PER_CHUNK) * CHUNKS_PER_TILE + Math.floor(columnOf(cell) / CELLS_PER_CHUNK);

export const holeBitOf = (cell: number): number =>
  1 << (4 * ((rowOf(cell) % CELLS_PER_CHUNK) >> 1) + ((columnOf(cell) % CELLS_PER_CHUNK) >> 1));

export const isHole = (terrain: Terrain, cell: number): boolean =>
  (terrain.holes[chunkOf(cell)] & holeBitOf(cell)) !== 0;
