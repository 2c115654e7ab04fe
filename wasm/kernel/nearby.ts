import { centreHeight, cornerHeight, isSolid } from './terrain';
import { CELL_BITS, cellOf, coordinateOf, tileAt, tileOfCell } from './tile';
import { Bounds, searchTree, TRIANGLE_BYTES, Triangle, Visitor } from './triangle-tree';

/** The region that the next search covers. */
export const region = changetype<Bounds>(memory.data(offsetof<Bounds>()));
const facet = changetype<Triangle>(memory.data(TRIANGLE_BYTES));

/** Sets the region to the box around a segment, widened on the level by `margin` and raised by `height`. */
export function setRegion(x: f64, y: f64, z: f64, dx: f64, dy: f64, dz: f64, margin: f64, height: f64): void {
  // Rounding keeps order, so no triangle is missed: its corners are single precision too.
  region.lowX = f32((dx < 0 ? x + dx : x) - margin);
  region.lowY = f32((dy < 0 ? y + dy : y) - margin);
  region.lowZ = f32(dz < 0 ? z + dz : z);
  region.highX = f32((dx < 0 ? x : x + dx) + margin);
  region.highY = f32((dy < 0 ? y : y + dy) + margin);
  region.highZ = f32((dz < 0 ? z : z + dz) + height);
}

export function visitModels(map: i32, visit: Visitor): void {
  const lastX = cellOf(region.lowX) >> CELL_BITS;
  const firstY = cellOf(region.highY) >> CELL_BITS;
  const lastY = cellOf(region.lowY) >> CELL_BITS;
  for (let gridX = cellOf(region.highX) >> CELL_BITS; gridX <= lastX; gridX++) {
    for (let gridY = firstY; gridY <= lastY; gridY++) searchTree(tileAt(map, gridX, gridY), region, visit);
  }
}

export function visitTerrain(map: i32, visit: Visitor): void {
  const lastRow = cellOf(region.lowX);
  const firstColumn = cellOf(region.highY);
  const lastColumn = cellOf(region.lowY);
  for (let row = cellOf(region.highX); row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) visitCell(map, row, column, visit);
  }
}

function visitCell(map: i32, row: i32, column: i32, visit: Visitor): void {
  const tile = tileOfCell(map, row, column);
  if (!isSolid(tile, row, column)) return;
  facet.az = f32(centreHeight(tile, row, column));
  facet.cz = f32(cornerHeight(tile, row, column, 0, 0));
  let down = 0;
  let across = 0;
  // Once round the cell: each side makes a triangle with the centre.
  for (let side = 0; side < 4; side++) {
    const nextDown = i32(side < 2);
    const nextAcross = down;
    facet.bz = facet.cz;
    facet.cz = f32(cornerHeight(tile, row, column, nextDown, nextAcross));
    const isBelow = facet.az < region.lowZ && facet.bz < region.lowZ && facet.cz < region.lowZ;
    if (!isBelow) {
      facet.ax = f32(coordinateOf(row + 0.5));
      facet.ay = f32(coordinateOf(column + 0.5));
      facet.bx = f32(coordinateOf(row + down));
      facet.by = f32(coordinateOf(column + across));
      facet.cx = f32(coordinateOf(row + nextDown));
      facet.cy = f32(coordinateOf(column + nextAcross));
      visit(facet, false);
    }
    down = nextDown;
    across = nextAcross;
  }
}
