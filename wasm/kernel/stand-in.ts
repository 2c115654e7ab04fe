import { NOTHING } from './constants';
import { heightInCell, isSolid } from './terrain';
import { CELL_BITS, CELLS_PER_TILE, cellOf, Tile } from './tile';
import { Triangle } from './triangle-tree';

// A stand-in is a navmesh triangle that serves as the floor of a building which the atlas lacks.

/** A navmesh this near to the terrain is only its rough copy. */
export const MESH_ERROR: f64 = 0.9;
/** A navmesh stops about this far short of a floor's edge, and paths run along its very rim. */
export const MESH_MARGIN: f64 = 0.6;

function cellWithin(grid: i32, coordinate: f64): i32 {
  return min(max(cellOf(coordinate), grid << CELL_BITS), (grid << CELL_BITS) + CELLS_PER_TILE - 1);
}

/** By a cliff a navmesh takes its height from the ground nearby, so that is searched too. */
function isOnTerrain(tile: Tile, gridX: i32, gridY: i32, x: f64, y: f64, z: f64): bool {
  let low = Infinity;
  let high = NOTHING;
  for (let corner = 0; corner < 4; corner++) {
    const nearX = corner & 1 ? x + MESH_MARGIN : x - MESH_MARGIN;
    const nearY = corner & 2 ? y + MESH_MARGIN : y - MESH_MARGIN;
    const height = heightInCell(tile, cellWithin(gridX, nearX), cellWithin(gridY, nearY), nearX, nearY);
    if (height === NOTHING) return false;
    low = min(low, height);
    high = max(high, height);
  }
  return z >= low - MESH_ERROR && z <= high + MESH_ERROR;
}

function isByHole(tile: Tile, gridX: i32, gridY: i32, t: Triangle): bool {
  if (!tile.holes) return false;
  const lastRow = cellWithin(gridX, min(t.ax, min(t.bx, t.cx)));
  const firstColumn = cellWithin(gridY, max(t.ay, max(t.by, t.cy)));
  const lastColumn = cellWithin(gridY, min(t.ay, min(t.by, t.cy)));
  for (let row = cellWithin(gridX, max(t.ax, max(t.bx, t.cx))); row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++)
      if (!isSolid(tile, row, column)) return true;
  }
  return false;
}

export function copiesTerrain(tile: Tile, gridX: i32, gridY: i32, t: Triangle): bool {
  return (
    !isByHole(tile, gridX, gridY, t) &&
    isOnTerrain(tile, gridX, gridY, t.ax, t.ay, t.az) &&
    isOnTerrain(tile, gridX, gridY, t.bx, t.by, t.bz) &&
    isOnTerrain(tile, gridX, gridY, t.cx, t.cy, t.cz) &&
    isOnTerrain(
      tile,
      gridX,
      gridY,
      (t.ax + t.bx + t.cx) / 3,
      (t.ay + t.by + t.cy) / 3,
      (t.az + t.bz + t.cz) / 3,
    )
  );
}
