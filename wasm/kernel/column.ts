import { EPSILON, HEIGHT, MAX_SLOPE, NOTHING } from './constants';
import { region, setRegion } from './nearby';
import { heightInCell, liquidLevelInCell, terrainSlopeX, terrainSlopeY } from './terrain';
import { cellOf, tileOfCell } from './tile';
import { searchTree, Triangle } from './triangle-tree';

/** A navmesh this near to the terrain is only its rough copy. */
export const MESH_ERROR: f64 = 0.9;

/** What lies on one vertical line. */
@unmanaged
class Column {
  x: f64;
  y: f64;
  top: f64;
  terrain: f64;
  /** The highest surface at or below `top`, and its rise for each yard along x and y. */
  floor: f64;
  slopeX: f64;
  slopeY: f64;
  /** The lowest triangle above `top`, if it is within a body's height. */
  ceiling: f64;
  water: f64;

  get isSteep(): bool {
    return this.slopeX * this.slopeX + this.slopeY * this.slopeY > MAX_SLOPE * MAX_SLOPE;
  }

  setFloor(z: f64, slopeX: f64, slopeY: f64): void {
    this.floor = z;
    this.slopeX = slopeX;
    this.slopeY = slopeY;
  }
}

/** The result of the last `probe`. */
export const column = changetype<Column>(memory.data(offsetof<Column>()));

function pierce(triangle: Triangle, isStandIn: bool): void {
  const ax = triangle.ax - column.x;
  const ay = triangle.ay - column.y;
  const bx = triangle.bx - column.x;
  const by = triangle.by - column.y;
  const cx = triangle.cx - column.x;
  const cy = triangle.cy - column.y;
  // Two triangles compute their shared edge alike, so no line slips between them.
  const a = bx * cy - by * cx;
  const b = cx * ay - cy * ax;
  const c = ax * by - ay * bx;
  if ((a < 0 || b < 0 || c < 0) && (a > 0 || b > 0 || c > 0)) return;
  const area = a + b + c;
  if (abs(area) < EPSILON) return;
  const toB = f64(triangle.bz) - triangle.az;
  const toC = f64(triangle.cz) - triangle.az;
  const z = triangle.az + (b * toB + c * toC) / area;
  if (z > column.top) {
    if (!isStandIn) column.ceiling = min(column.ceiling, z);
  } else if (z > column.floor) {
    if (isStandIn) {
      if (abs(z - column.terrain) > MESH_ERROR) column.setFloor(z, 0, 0);
    } else {
      column.setFloor(
        z,
        (toB * (cy - ay) - toC * (by - ay)) / area,
        (toC * (bx - ax) - toB * (cx - ax)) / area,
      );
    }
  }
}

/** Fills `column`. Floors more than `depth` below `top` may be missed. */
export function probe(map: i32, x: f64, y: f64, top: f64, depth: f64): void {
  const row = cellOf(x);
  const across = cellOf(y);
  const tile = tileOfCell(map, row, across);
  const terrain = heightInCell(tile, row, across, x, y);
  column.terrain = terrain;
  column.ceiling = Infinity;
  // Under the terrain is a cave, which the lake above does not flood.
  column.water = terrain > top ? NOTHING : liquidLevelInCell(tile, row, across);
  column.setFloor(terrain > top ? NOTHING : terrain, terrainSlopeX, terrainSlopeY);
  if (!tile.nodeCount) return;
  column.x = x;
  column.y = y;
  column.top = top;
  setRegion(x, y, top, 0, 0, -depth, 0, HEIGHT);
  searchTree(tile, region, pierce);
}
