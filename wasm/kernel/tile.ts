import { Tree } from './box-tree';
import { fetchModel, fetchTile } from './host';
import { Model } from './model';
import { Placement } from './placement';

export const TILES_PER_SIDE = 64;
export const CELL_BITS = 7;
export const CELLS_PER_TILE = 1 << CELL_BITS;
export const CELL_YARDS: f64 = 1600.0 / 3.0 / 128.0;
const CELLS_PER_SIDE = TILES_PER_SIDE * CELLS_PER_TILE;

/** One tile of an atlas. Its arrays are as src/atlas/geometry.ts describes them, or 0 where it has none. */
@unmanaged
export class Tile {
  hasTerrain: bool;
  /** Its triangles are the navmesh's, standing in for missing buildings: floors, but never walls. */
  isStandIn: bool;
  heightBytes: i32;
  heights: usize;
  base: f64;
  scale: f64;
  holes: usize;
  liquidKinds: usize;
  liquidLevels: usize;
  liquidIsLevel: bool;
  liquidRow: i32;
  liquidColumn: i32;
  liquidRows: i32;
  liquidColumns: i32;
  placements: usize;
  /** Over the placements. Neither is there while `nodeCount` is 0. */
  tree: Tree;
  nodeCount: i32;
}

@unmanaged
class Slot {
  map: i32;
  era: i32;
  tile: usize;
}

/** The tile last seen at each place of the grid, which saves asking the host. */
const slots = memory.data(TILES_PER_SIDE * TILES_PER_SIDE * offsetof<Slot>());
let era = 1;

/** After this the host is asked again for each tile and model, and so learns which are in use. */
export function forgetTiles(): void {
  era++;
}

export function tileAt(map: i32, gridX: i32, gridY: i32): Tile {
  const slot = changetype<Slot>(slots + (gridX * TILES_PER_SIDE + gridY) * offsetof<Slot>());
  if (slot.era !== era || slot.map !== map) {
    slot.tile = fetchTile(map, gridX, gridY);
    slot.map = map;
    slot.era = era;
  }
  return changetype<Tile>(slot.tile);
}

/** Stand-ins are the tile's own model. All others are the host's. */
export function modelOf(tile: Tile, placement: Placement): Model {
  if (placement.era !== era && !tile.isStandIn) {
    placement.model = fetchModel(placement.modelId);
    placement.era = era;
  }
  return changetype<Model>(placement.model);
}

/** A coordinate in cells from the map's edge. Cells count down as the coordinate grows. */
export function cellsOf(coordinate: f64): f64 {
  return f64(CELLS_PER_SIDE / 2) - coordinate * (1 / CELL_YARDS);
}

export function coordinateOf(cells: f64): f64 {
  return (f64(CELLS_PER_SIDE / 2) - cells) * CELL_YARDS;
}

/** The row of an x or the column of a y, counted over the whole map. */
export function cellOf(coordinate: f64): i32 {
  return min(max(i32(cellsOf(coordinate)), 0), CELLS_PER_SIDE - 1);
}

export function tileOfCell(map: i32, row: i32, column: i32): Tile {
  return tileAt(map, row >> CELL_BITS, column >> CELL_BITS);
}
