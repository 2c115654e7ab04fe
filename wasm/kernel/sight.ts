import { setRegion, visitModels, visitTerrain } from './nearby';
import { CELL_YARDS, CELLS_PER_TILE, TILES_PER_SIDE } from './tile';
import { Triangle } from './triangle-tree';

/** A line may begin or end on a surface. */
const END_YARDS: f64 = 0.01;
const MAX_PIECES: f64 = 2 * TILES_PER_SIDE * CELLS_PER_TILE;

// The line in hand.
let fromX: f64 = 0;
let fromY: f64 = 0;
let fromZ: f64 = 0;
let lineX: f64 = 0;
let lineY: f64 = 0;
let lineZ: f64 = 0;
let endShare: f64 = 0;
let isClear = true;

/** On which side of an edge the line passes. Exactly opposite for the same edge reversed. */
function sideOf(px: f64, py: f64, pz: f64, qx: f64, qy: f64, qz: f64): f64 {
  return lineX * (py * qz - pz * qy) + lineY * (pz * qx - px * qz) + lineZ * (px * qy - py * qx);
}

function cross(triangle: Triangle, isStandIn: bool): void {
  if (isStandIn) return;
  const ax = triangle.ax - fromX;
  const ay = triangle.ay - fromY;
  const az = triangle.az - fromZ;
  const bx = triangle.bx - fromX;
  const by = triangle.by - fromY;
  const bz = triangle.bz - fromZ;
  const cx = triangle.cx - fromX;
  const cy = triangle.cy - fromY;
  const cz = triangle.cz - fromZ;
  const a = sideOf(bx, by, bz, cx, cy, cz);
  const b = sideOf(cx, cy, cz, ax, ay, az);
  const c = sideOf(ax, ay, az, bx, by, bz);
  if ((a < 0 || b < 0 || c < 0) && (a > 0 || b > 0 || c > 0)) return;
  const volume = ax * (by * cz - bz * cy) + ay * (bz * cx - bx * cz) + az * (bx * cy - by * cx);
  const share = volume / (a + b + c);
  if (share > endShare && share < 1 - endShare) isClear = false;
}

export function lineOfSight(map: i32, x: f64, y: f64, z: f64, toX: f64, toY: f64, toZ: f64): bool {
  fromX = x;
  fromY = y;
  fromZ = z;
  lineX = toX - x;
  lineY = toY - y;
  lineZ = toZ - z;
  const length = sqrt(lineX * lineX + lineY * lineY + lineZ * lineZ);
  endShare = END_YARDS / length;
  // Piece by piece, since the box around a long diagonal holds far more than the line meets.
  const pieces = ceil(length / CELL_YARDS);
  isClear = pieces <= MAX_PIECES;
  const dx = lineX / pieces;
  const dy = lineY / pieces;
  const dz = lineZ / pieces;
  for (let piece: f64 = 0; isClear && piece < pieces; piece++) {
    setRegion(x + piece * dx, y + piece * dy, z + piece * dz, dx, dy, dz, END_YARDS, 0);
    visitTerrain(map, cross);
    visitModels(map, cross);
  }
  return isClear;
}
