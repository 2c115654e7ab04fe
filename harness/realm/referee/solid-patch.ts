import type { Atlas } from '../../../src/atlas/atlas.ts';
import type { Model, Placement } from '../../../src/atlas/geometry.ts';
import { cellOf } from './terrain-surface.ts';
import { TRIANGLE_FLOATS } from './triangles.ts';

/** A real tile has megabytes of triangles, and a character is near few of them. */
export const CELLS_PER_PATCH = 8;

/** The models' triangles in one square of the terrain's cells, sorted into those cells. */
export interface SolidPatch {
  corners: Float32Array;
  /** Cell n owns `members` from `starts[n]` up to `starts[n + 1]`; each member is an offset in `corners`. */
  starts: Uint32Array;
  members: Uint32Array;
}

/** The first cell of a patch, counted over the whole map. */
interface Square {
  row: number;
  column: number;
}

function radiusOf({ vertices }: Model): number {
  let squared = 0;
  for (let i = 0; i < vertices.length; i += 3) {
    squared = Math.max(squared, vertices[i] ** 2 + vertices[i + 1] ** 2 + vertices[i + 2] ** 2);
  }
  return Math.sqrt(squared);
}

const spans = (low: number, high: number, first: number): boolean =>
  cellOf(low) >= first && cellOf(high) < first + CELLS_PER_PATCH;

/** Pairs each triangle with every cell of the patch that its bounding box covers. */
function forEachMember(
  corners: Float32Array,
  square: Square,
  visit: (cell: number, at: number) => void,
): void {
  const cellAt = (pick: typeof Math.min, at: number, first: number): number =>
    Math.floor(cellOf(pick(corners[at], corners[at + 3], corners[at + 6]))) - first;
  for (let at = 0; at < corners.length; at += TRIANGLE_FLOATS) {
    const lastRow = Math.min(CELLS_PER_PATCH - 1, cellAt(Math.min, at, square.row));
    const firstColumn = Math.max(0, cellAt(Math.max, at + 1, square.column));
    const lastColumn = Math.min(CELLS_PER_PATCH - 1, cellAt(Math.min, at + 1, square.column));
    for (let row = Math.max(0, cellAt(Math.max, at, square.row)); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++)
        visit(row * CELLS_PER_PATCH + column, at);
    }
  }
}

/** The world corners of those of a placement's triangles that reach into a patch. */
function cornersWithin(
  square: Square,
  { vertices, triangles }: Model,
  { basis, origin }: Placement,
): Float32Array {
  const corners = new Float32Array(3 * triangles.length);
  const reaches = (at: number, first: number): boolean =>
    spans(
      Math.min(corners[at], corners[at + 3], corners[at + 6]),
      Math.max(corners[at], corners[at + 3], corners[at + 6]),
      first,
    );
  let end = 0;
  for (let i = 0; i < triangles.length; i++) {
    const x = vertices[3 * triangles[i]];
    const y = vertices[3 * triangles[i] + 1];
    const z = vertices[3 * triangles[i] + 2];
    corners[end++] = basis[0] * x + basis[1] * y + basis[2] * z + origin.x;
    corners[end++] = basis[3] * x + basis[4] * y + basis[5] * z + origin.y;
    corners[end++] = basis[6] * x + basis[7] * y + basis[8] * z + origin.z;
    const start = end - TRIANGLE_FLOATS;
    if (i % 3 === 2 && !(reaches(start, square.row) && reaches(start + 1, square.column))) end = start;
  }
  return corners.subarray(0, end);
}

/** `radii` remembers how far each model reaches from its origin, so that most are never read again. */
export function buildPatch(
  atlas: Pick<Atlas, 'model'>,
  placements: Placement[],
  square: Square,
  radii: Map<number, number>,
): SolidPatch {
  const parts: Float32Array[] = [];
  for (const placement of placements) {
    const { model: id, basis, origin } = placement;
    const radius = radii.get(id) ?? Number.POSITIVE_INFINITY;
    // A little more, since corners are rounded to single precision.
    const reach = (row: number): number =>
      0.1 + radius * Math.sqrt(basis[row] ** 2 + basis[row + 1] ** 2 + basis[row + 2] ** 2);
    if (!spans(origin.x - reach(0), origin.x + reach(0), square.row)) continue;
    if (!spans(origin.y - reach(3), origin.y + reach(3), square.column)) continue;
    const model = atlas.model(id);
    if (!model) continue;
    if (!radii.has(id)) radii.set(id, radiusOf(model));
    parts.push(cornersWithin(square, model, placement));
  }
  const corners = new Float32Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    corners.set(part, at);
    at += part.length;
  }
  const starts = new Uint32Array(CELLS_PER_PATCH ** 2 + 1);
  // A counting sort: the totals are each cell's end, and filling backwards turns them into its start.
  forEachMember(corners, square, (cell) => starts[cell]++);
  for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
  const members = new Uint32Array(starts[starts.length - 1]);
  forEachMember(corners, square, (cell, at) => {
    members[--starts[cell]] = at;
  });
  return { corners, starts, members };
}
