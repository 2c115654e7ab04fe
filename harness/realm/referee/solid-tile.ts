import type { Atlas } from '../../../src/atlas/atlas.ts';
import { CELLS_PER_TILE, type Placement, type Terrain } from '../../../src/atlas/geometry.ts';
import { cellOf } from './terrain-surface.ts';
import { TRIANGLE_FLOATS } from './triangles.ts';

/** One tile's terrain, and its models' triangles sorted into the terrain's cells. */
export interface SolidTile {
  terrain: Terrain | undefined;
  corners: Float32Array;
  /** Cell n owns `members` from `starts[n]` up to `starts[n + 1]`; each member is an offset in `corners`. */
  starts: Uint32Array;
  members: Uint32Array;
  /** Roughly what keeping it costs. */
  bytes: number;
}

const EMPTY_TILE_BYTES = 1024;

function worldTriangles(atlas: Atlas, placements: Placement[]): Float32Array {
  const models = new Map(
    [...new Set(placements.map(({ model }) => model))].map((id) => [id, atlas.model(id)]),
  );
  const indices = placements.reduce((sum, { model }) => sum + (models.get(model)?.triangles.length ?? 0), 0);
  const corners = new Float32Array(indices * 3);
  let at = 0;
  for (const { model, basis, origin } of placements) {
    const { vertices = [], triangles = [] } = models.get(model) ?? {};
    for (const vertex of triangles) {
      const x = vertices[3 * vertex];
      const y = vertices[3 * vertex + 1];
      const z = vertices[3 * vertex + 2];
      corners[at++] = basis[0] * x + basis[1] * y + basis[2] * z + origin.x;
      corners[at++] = basis[3] * x + basis[4] * y + basis[5] * z + origin.y;
      corners[at++] = basis[6] * x + basis[7] * y + basis[8] * z + origin.z;
    }
  }
  return corners;
}

/** Pairs each triangle with every cell of the tile that its bounding box covers. */
function forEachMember(
  corners: Float32Array,
  gridX: number,
  gridY: number,
  visit: (cell: number, at: number) => void,
): void {
  const cellAt = (pick: typeof Math.min, at: number, grid: number): number =>
    Math.floor(cellOf(pick(corners[at], corners[at + 3], corners[at + 6]))) - grid * CELLS_PER_TILE;
  for (let at = 0; at < corners.length; at += TRIANGLE_FLOATS) {
    const lastRow = Math.min(CELLS_PER_TILE - 1, cellAt(Math.min, at, gridX));
    const firstColumn = Math.max(0, cellAt(Math.max, at + 1, gridY));
    const lastColumn = Math.min(CELLS_PER_TILE - 1, cellAt(Math.min, at + 1, gridY));
    for (let row = Math.max(0, cellAt(Math.max, at, gridX)); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) visit(row * CELLS_PER_TILE + column, at);
    }
  }
}

export function buildSolidTile(atlas: Atlas, map: number, gridX: number, gridY: number): SolidTile {
  const { terrain, placements = [] } = atlas.ground(map, gridX, gridY) ?? {};
  const corners = worldTriangles(atlas, placements);
  const starts = new Uint32Array(corners.length > 0 ? CELLS_PER_TILE ** 2 + 1 : 0);
  // A counting sort: the totals are each cell's end, and filling backwards turns them into its start.
  forEachMember(corners, gridX, gridY, (cell) => starts[cell]++);
  for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
  const members = new Uint32Array(starts.at(-1) ?? 0);
  forEachMember(corners, gridX, gridY, (cell, at) => {
    members[--starts[cell]] = at;
  });
  const arrays = [corners, starts, members, terrain?.heights, terrain?.liquid?.levels];
  const bytes = arrays.reduce((sum, array) => sum + (array?.byteLength ?? 0), EMPTY_TILE_BYTES);
  return { terrain, corners, starts, members, bytes };
}
