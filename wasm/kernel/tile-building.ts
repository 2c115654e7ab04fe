import { copiesTerrain } from './stand-in';
import { Tile } from './tile';
import { buildTree, copyTriangle, NODE_BYTES, TRIANGLE_BYTES, triangleAt } from './triangle-tree';

// The host copies each array into memory from `allocate`, and hands it to a tile, which then owns it.

export function allocate(bytes: i32): usize {
  return heap.alloc(bytes);
}

export function createTile(): Tile {
  const address = heap.alloc(offsetof<Tile>());
  memory.fill(address, 0, offsetof<Tile>());
  return changetype<Tile>(address);
}

export function freeTile(tile: Tile): void {
  heap.free(tile.heights);
  heap.free(tile.holes);
  heap.free(tile.liquidKinds);
  heap.free(tile.liquidLevels);
  heap.free(tile.triangles);
  heap.free(tile.nodes);
  heap.free(changetype<usize>(tile));
}

export function setTerrain(
  tile: Tile,
  heights: usize,
  heightBytes: i32,
  base: f64,
  scale: f64,
  holes: usize,
): void {
  tile.hasTerrain = true;
  tile.heights = heights;
  tile.heightBytes = heights ? heightBytes : 0;
  tile.base = base;
  tile.scale = scale;
  tile.holes = holes;
}

export function setLiquid(
  tile: Tile,
  kinds: usize,
  levels: usize,
  isLevel: bool,
  row: i32,
  column: i32,
  rows: i32,
  columns: i32,
): void {
  tile.liquidKinds = kinds;
  tile.liquidLevels = levels;
  tile.liquidIsLevel = isLevel;
  tile.liquidRow = row;
  tile.liquidColumn = column;
  tile.liquidRows = rows;
  tile.liquidColumns = columns;
}

/** Returns the bytes that the triangles and their index take. */
export function setTriangles(tile: Tile, triangles: usize, count: i32): i32 {
  tile.triangles = triangles;
  buildTree(tile, count);
  return count * TRIANGLE_BYTES + tile.nodeCount * NODE_BYTES;
}

/** As `setTriangles`, for a navmesh's. Keeps those that the terrain does not account for. */
export function setStandIns(tile: Tile, triangles: usize, count: i32, gridX: i32, gridY: i32): i32 {
  tile.isStandIn = true;
  tile.triangles = triangles;
  let kept = 0;
  for (let i = 0; i < count; i++) {
    const triangle = triangleAt(tile, i);
    if (!copiesTerrain(tile, gridX, gridY, triangle)) copyTriangle(triangleAt(tile, kept++), triangle);
  }
  return setTriangles(tile, heap.realloc(triangles, kept * TRIANGLE_BYTES), kept);
}
