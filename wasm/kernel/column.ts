import { EPSILON, HEIGHT, MAX_SLOPE, NOTHING } from './constants';
import { region, setRegion } from './nearby';
import { MESH_ERROR, MESH_MARGIN } from './stand-in';
import { heightInCell, liquidLevelInCell, terrainSlopeX, terrainSlopeY } from './terrain';
import { cellOf, tileOfCell } from './tile';
import { searchTree, Triangle } from './triangle-tree';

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
  ceilingSlopeX: f64;
  ceilingSlopeY: f64;
  water: f64;

  get isSteep(): bool {
    return this.slopeX * this.slopeX + this.slopeY * this.slopeY > MAX_SLOPE * MAX_SLOPE;
  }

  setFloor(z: f64, slopeX: f64, slopeY: f64): void {
    this.floor = z;
    this.slopeX = slopeX;
    this.slopeY = slopeY;
  }

  setCeiling(z: f64, slopeX: f64, slopeY: f64): void {
    this.ceiling = z;
    this.ceilingSlopeX = slopeX;
    this.ceilingSlopeY = slopeY;
  }
}

/** The result of the last `probe`. */
export const column = changetype<Column>(memory.data(offsetof<Column>()));

/** The height of the best stand-in so far, less a forfeit for lying to one side. */
let standInRank: f64 = 0;

function offerStandIn(z: f64, yardsAside: f64): void {
  const rank = z - MAX_SLOPE * yardsAside;
  if (rank <= standInRank || z > column.top || abs(z - column.terrain) <= MESH_ERROR) return;
  standInRank = rank;
  column.setFloor(z, 0, 0);
}

/** Offers the nearest point of an edge, whose ends are seen from the line. */
function offerRim(ax: f64, ay: f64, az: f64, bx: f64, by: f64, bz: f64): void {
  const dx = bx - ax;
  const dy = by - ay;
  const share = min(max(-(ax * dx + ay * dy) / (dx * dx + dy * dy + EPSILON), 0), 1);
  const x = ax + share * dx;
  const y = ay + share * dy;
  if (x * x + y * y <= MESH_MARGIN * MESH_MARGIN) offerStandIn(az + share * (bz - az), sqrt(x * x + y * y));
}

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
  if ((a < 0 || b < 0 || c < 0) && (a > 0 || b > 0 || c > 0)) {
    if (!isStandIn) return;
    offerRim(ax, ay, triangle.az, bx, by, triangle.bz);
    offerRim(bx, by, triangle.bz, cx, cy, triangle.cz);
    offerRim(cx, cy, triangle.cz, ax, ay, triangle.az);
    return;
  }
  const area = a + b + c;
  if (abs(area) < EPSILON) return;
  const toB = f64(triangle.bz) - triangle.az;
  const toC = f64(triangle.cz) - triangle.az;
  const z = triangle.az + (b * toB + c * toC) / area;
  if (isStandIn) offerStandIn(z, 0);
  if (isStandIn || z <= column.floor || z >= column.ceiling) return;
  const slopeX = (toB * (cy - ay) - toC * (by - ay)) / area;
  const slopeY = (toC * (bx - ax) - toB * (cx - ax)) / area;
  if (z <= column.top) column.setFloor(z, slopeX, slopeY);
  else column.setCeiling(z, slopeX, slopeY);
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
  standInRank = column.floor;
  setRegion(x, y, top, 0, 0, -depth, tile.isStandIn ? MESH_MARGIN : 0, HEIGHT);
  searchTree(tile, region, pierce);
}
