import type { Atlas } from '../src/atlas/atlas.ts';
import { type Model, NavFlag, type Placement, type Terrain } from '../src/atlas/geometry.ts';
import { gridEdge } from '../src/atlas/space.ts';
import { InputError } from '../src/runtime/input-error.ts';
import { surfaceOf } from './detour-tile.ts';
import type { Kernel } from './kernel-instance.ts';
import { ENTRY_BYTES } from './tile-cache.ts';

export interface KernelTile {
  address: number;
  bytes: number;
}

const FLOATS_PER_TRIANGLE = 9;

/** Copies one tile of the atlas into the kernel's memory. Where the atlas has none, the tile is empty. */
export function loadTile(
  kernel: Kernel,
  atlas: Atlas,
  map: number,
  gridX: number,
  gridY: number,
): KernelTile {
  const ground = atlas.ground(map, gridX, gridY);
  const placements = ground?.placements ?? [];
  // With no models to go by, the navmesh shows where the floors of buildings are.
  const navmesh = placements.length === 0 ? atlas.navmesh(map, gridX, gridY) : undefined;
  const corners = navmesh
    ? surfaceOf(navmesh, NavFlag.ground)
    : placedCorners(atlas, placements, gridX, gridY);
  const count = corners.length / FLOATS_PER_TRIANGLE;

  const address = kernel.createTile();
  let bytes = ENTRY_BYTES;
  if (ground?.terrain) bytes += loadTerrain(kernel, address, ground.terrain);
  if (count > 0) {
    const triangles = copyInto(kernel, corners);
    bytes += navmesh
      ? kernel.setStandIns(address, triangles, count, gridX, gridY)
      : kernel.setTriangles(address, triangles, count);
  }
  return { address, bytes };
}

/** The address of the copy, or 0 if there is nothing to copy. */
function copyInto(kernel: Kernel, { buffer, byteOffset, byteLength }: ArrayBufferView): number {
  if (byteLength === 0) return 0;
  const address = kernel.allocate(byteLength) >>> 0;
  new Uint8Array(kernel.memory.buffer, address).set(new Uint8Array(buffer, byteOffset, byteLength));
  return address;
}

function loadTerrain(kernel: Kernel, tile: number, { heights, base, scale, holes, liquid }: Terrain): number {
  let bytes = 0;
  const copy = (array: ArrayBufferView): number => {
    bytes += array.byteLength;
    return copyInto(kernel, array);
  };
  kernel.setTerrain(tile, copy(heights), heights.BYTES_PER_ELEMENT, base, scale, copy(holes));
  if (liquid) {
    const { kinds, levels, row, column, rows, columns } = liquid;
    kernel.setLiquid(tile, copy(kinds), copy(levels), levels.length === 1, row, column, rows, columns);
  }
  return bytes;
}

/** The world corners of the placed triangles that reach into a tile. */
function placedCorners(atlas: Atlas, placements: Placement[], gridX: number, gridY: number): Float32Array {
  const models = new Map<number, Model>();
  const placed = placements.map((placement) => {
    const model = models.get(placement.model) ?? atlas.model(placement.model);
    if (!model) throw new InputError(`the atlas places model ${placement.model}, which it does not have`);
    models.set(placement.model, model);
    return { placement, model };
  });
  const corners = new Float32Array(placed.reduce((sum, { model }) => sum + 3 * model.triangles.length, 0));
  const misses = (at: number, grid: number): boolean =>
    Math.min(corners[at], corners[at + 3], corners[at + 6]) > gridEdge(grid) ||
    Math.max(corners[at], corners[at + 3], corners[at + 6]) < gridEdge(grid + 1);
  let end = 0;
  for (const { placement, model } of placed) {
    const { basis, origin } = placement;
    const { vertices, triangles } = model;
    for (let i = 0; i < triangles.length; i++) {
      const x = vertices[3 * triangles[i]];
      const y = vertices[3 * triangles[i] + 1];
      const z = vertices[3 * triangles[i] + 2];
      corners[end++] = basis[0] * x + basis[1] * y + basis[2] * z + origin.x;
      corners[end++] = basis[3] * x + basis[4] * y + basis[5] * z + origin.y;
      corners[end++] = basis[6] * x + basis[7] * y + basis[8] * z + origin.z;
      const start = end - FLOATS_PER_TRIANGLE;
      if (i % 3 === 2 && (misses(start, gridX) || misses(start + 1, gridY))) end = start;
    }
  }
  return corners.subarray(0, end);
}
