import { NOTHING } from './constants';
import { CELL_YARDS, CELLS_PER_TILE, cellOf, cellsOf, Tile, tileOfCell } from './tile';

// Rows and columns are counted over the whole map.
const IN_TILE = CELLS_PER_TILE - 1;
const CORNERS_PER_SIDE = CELLS_PER_TILE + 1;

function heightOf(tile: Tile, index: i32): f64 {
  let value: f64 = 0;
  if (tile.heightBytes === 4) value = load<f32>(tile.heights + 4 * index);
  else if (tile.heightBytes === 2) value = load<u16>(tile.heights + 2 * index);
  else if (tile.heightBytes === 1) value = load<u8>(tile.heights + index);
  return tile.base + tile.scale * value;
}

/** `down` and `across` are 0 or 1, and choose among the cell's corners. */
export function cornerHeight(tile: Tile, row: i32, column: i32, down: i32, across: i32): f64 {
  return heightOf(tile, ((row & IN_TILE) + down) * CORNERS_PER_SIDE + (column & IN_TILE) + across);
}

export function centreHeight(tile: Tile, row: i32, column: i32): f64 {
  const cell = (row & IN_TILE) * CELLS_PER_TILE + (column & IN_TILE);
  return heightOf(tile, CORNERS_PER_SIDE * CORNERS_PER_SIDE + cell);
}

function chunkOf(row: i32, column: i32): i32 {
  return ((row & IN_TILE) >> 3) * 16 + ((column & IN_TILE) >> 3);
}

export function isSolid(tile: Tile, row: i32, column: i32): bool {
  if (!tile.holes) return tile.hasTerrain;
  const bit = 4 * ((row >> 1) & 3) + ((column >> 1) & 3);
  return !(load<u16>(tile.holes + 2 * chunkOf(row, column)) & (1 << bit));
}

/** The rise for each yard along x and y, where `terrainHeight` last looked. */
export let terrainSlopeX: f64 = 0;
export let terrainSlopeY: f64 = 0;

export function terrainHeight(map: i32, x: f64, y: f64): f64 {
  const row = cellOf(x);
  const column = cellOf(y);
  return heightInCell(tileOfCell(map, row, column), row, column, x, y);
}

export function heightInCell(tile: Tile, row: i32, column: i32, x: f64, y: f64): f64 {
  if (!isSolid(tile, row, column)) return NOTHING;
  const down = cellsOf(x) - row - 0.5;
  const across = cellsOf(y) - column - 0.5;
  const centre = centreHeight(tile, row, column);
  // The point's triangle joins the centre to the nearest side.
  let perRow: f64;
  let perColumn: f64;
  if (abs(down) > abs(across)) {
    const first = cornerHeight(tile, row, column, i32(down > 0), 0);
    const second = cornerHeight(tile, row, column, i32(down > 0), 1);
    perRow = (first + second - 2 * centre) * copysign<f64>(1, down);
    perColumn = second - first;
  } else {
    const first = cornerHeight(tile, row, column, 0, i32(across > 0));
    const second = cornerHeight(tile, row, column, 1, i32(across > 0));
    perRow = second - first;
    perColumn = (first + second - 2 * centre) * (across > 0 ? 1 : -1);
  }
  terrainSlopeX = perRow * (-1 / CELL_YARDS);
  terrainSlopeY = perColumn * (-1 / CELL_YARDS);
  return centre + perRow * down + perColumn * across;
}

export function liquidKindInCell(tile: Tile, row: i32, column: i32): i32 {
  return tile.liquidKinds ? load<u8>(tile.liquidKinds + chunkOf(row, column)) : 0;
}

export function liquidLevelInCell(tile: Tile, row: i32, column: i32): f64 {
  if (!liquidKindInCell(tile, row, column)) return NOTHING;
  const down = (row & IN_TILE) - tile.liquidRow;
  const across = (column & IN_TILE) - tile.liquidColumn;
  if (down < 0 || down >= tile.liquidRows || across < 0 || across >= tile.liquidColumns) return NOTHING;
  return load<f32>(tile.liquidLevels + (tile.liquidIsLevel ? 0 : 4 * (down * tile.liquidColumns + across)));
}
