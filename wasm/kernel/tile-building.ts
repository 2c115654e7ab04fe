import { Bounds, buildTree, freeTree } from './box-tree';
import { createModel, freeModel, Model } from './model';
import { Placement, placementAt } from './placement';
import { copiesTerrain } from './stand-in';
import { Tile } from './tile';
import { TRIANGLE_BYTES, Triangle } from './triangle-tree';

// The host copies each array into memory from `allocate`, and hands it to a tile, which then owns it.

export function allocate(bytes: i32): usize {
  return heap.alloc(bytes);
}

function allocateZeros(bytes: usize): usize {
  const address = heap.alloc(bytes);
  memory.fill(address, 0, bytes);
  return address;
}

export function createTile(): Tile {
  return changetype<Tile>(allocateZeros(offsetof<Tile>()));
}

export function freeTile(tile: Tile): void {
  heap.free(tile.heights);
  heap.free(tile.holes);
  heap.free(tile.liquidKinds);
  heap.free(tile.liquidLevels);
  if (tile.nodeCount) {
    if (tile.isStandIn) freeModel(changetype<Model>(placementAt(tile.placements, 0).model));
    heap.free(tile.placements);
    freeTree(tile.tree);
  }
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

function measurePlacement(placements: usize, index: i32, bounds: Bounds): void {
  bounds.includeAll(placementAt(placements, index));
}

/** Returns the bytes that the placements and their tree take. */
export function setPlacements(tile: Tile, placements: usize, count: i32): i32 {
  for (let i = 0; i < count; i++) placementAt(placements, i).boundInWorld();
  tile.placements = placements;
  tile.tree = buildTree(placements, count, measurePlacement);
  tile.nodeCount = tile.tree.nodeCount;
  return count * i32(offsetof<Placement>()) + tile.tree.bytes;
}

/** Makes the tile a model of those of a navmesh's triangles that the terrain does not account for. */
export function setStandIns(tile: Tile, corners: usize, count: i32, gridX: i32, gridY: i32): i32 {
  tile.isStandIn = true;
  let bytes = 0;
  for (let at = corners; at < corners + count * TRIANGLE_BYTES; at += TRIANGLE_BYTES) {
    if (copiesTerrain(tile, gridX, gridY, changetype<Triangle>(at))) continue;
    memory.copy(corners + bytes, at, TRIANGLE_BYTES);
    bytes += TRIANGLE_BYTES;
  }
  if (!bytes) {
    heap.free(corners);
    return 0;
  }
  const vertices = heap.alloc(bytes);
  memory.copy(vertices, corners, bytes);
  heap.free(corners);
  const kept = bytes / TRIANGLE_BYTES;
  const triangles = heap.alloc(12 * kept);
  for (let i = 0; i < 3 * kept; i++) store<i32>(triangles + 4 * i, i);
  const model = createModel(vertices, triangles, kept);
  const placement = changetype<Placement>(allocateZeros(offsetof<Placement>()));
  placement.empty();
  placement.includeAll(model.tree.nodeAt(0));
  placement.xx = placement.yy = placement.zz = 1;
  placement.model = changetype<usize>(model);
  return bytes + 12 * kept + model.tree.bytes + setPlacements(tile, changetype<usize>(placement), 1);
}
