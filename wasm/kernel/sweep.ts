import { EPSILON, HALF_WIDTH, HEIGHT, MAX_SLOPE, STEP } from './constants';
import { region, setRegion, visitModels, visitTerrain } from './nearby';
import { MESH_MARGIN } from './stand-in';
import { Triangle } from './triangle-tree';

/** The gap left between a box and what stops it, so that it can slide on without touching. */
const SKIN: f64 = 0.01;
/** A search for a floor starts this far above the feet, so that it does not start in that floor. */
const LIFT: f64 = 0.05;
const ABYSS: f64 = 2000;
const NARROWINGS = 2;
/** Contacts this near to each other are made at once. */
const TIE: f64 = 0.001;

@unmanaged
class Hit {
  /** How much of the move is free; 1 if nothing is in the way. */
  share: f64;
  /** The unit normal of the contact. */
  x: f64;
  y: f64;
  z: f64;

  get isFloor(): bool {
    return this.share < 1 && isWalkable(this.x, this.y, this.z);
  }
}

/** The result of the last sweep. */
export const hit = changetype<Hit>(memory.data(offsetof<Hit>()));

function isWalkable(normalX: f64, normalY: f64, normalZ: f64): bool {
  return normalZ > 0 && normalX * normalX + normalY * normalY <= MAX_SLOPE * MAX_SLOPE * normalZ * normalZ;
}

// The sweep in hand: the box's centre, its half sizes and its move.
let boxX: f64 = 0;
let boxY: f64 = 0;
let boxZ: f64 = 0;
let halfWidth: f64 = 0;
let halfHeight: f64 = 0;
let moveX: f64 = 0;
let moveY: f64 = 0;
let moveZ: f64 = 0;
let tieShare: f64 = 0;
let hasLegs = false;
/** A box that begins inside a surface would catch on the seams between its triangles, so only faces stop it. */
let facesOnly = false;
let isEmbedded = false;

// The triangle in hand, seen from the box's centre; when the two overlap; and the axis on which they meet.
let ax: f64 = 0;
let ay: f64 = 0;
let az: f64 = 0;
let bx: f64 = 0;
let by: f64 = 0;
let bz: f64 = 0;
let cx: f64 = 0;
let cy: f64 = 0;
let cz: f64 = 0;
let reach: f64 = 0;
let enter: f64 = 0;
let leave: f64 = 0;
let axisX: f64 = 0;
let axisY: f64 = 0;
let axisZ: f64 = 0;

/** Narrows the time of overlap by one axis of the separating axis test. True once none is left. */
function separates(x: f64, y: f64, z: f64): bool {
  const radius = reach * (abs(x) + abs(y)) + halfHeight * abs(z);
  if (radius < EPSILON * EPSILON) return false;
  const a = ax * x + ay * y + az * z;
  const b = bx * x + by * y + bz * z;
  const c = cx * x + cy * y + cz * z;
  const low = min(a, min(b, c)) - radius;
  const high = max(a, max(b, c)) + radius;
  const pace = moveX * x + moveY * y + moveZ * z;
  if (pace === 0) return low >= 0 || high <= 0;
  const from = (pace > 0 ? low : high) / pace;
  leave = min(leave, (pace > 0 ? high : low) / pace);
  if (from > enter) {
    enter = from;
    const against: f64 = pace > 0 ? -1 : 1;
    axisX = against * x;
    axisY = against * y;
    axisZ = against * z;
  }
  return enter > leave || leave <= 0 || enter > hit.share + tieShare;
}

function edgeSeparates(x: f64, y: f64, z: f64): bool {
  return separates(y, -x, 0) || separates(0, z, -y) || separates(-z, 0, x);
}

function isOutOfRegion(t: Triangle): bool {
  return (
    (t.az < region.lowZ && t.bz < region.lowZ && t.cz < region.lowZ) ||
    (t.az > region.highZ && t.bz > region.highZ && t.cz > region.highZ) ||
    (t.ax < region.lowX && t.bx < region.lowX && t.cx < region.lowX) ||
    (t.ax > region.highX && t.bx > region.highX && t.cx > region.highX) ||
    (t.ay < region.lowY && t.by < region.lowY && t.cy < region.lowY) ||
    (t.ay > region.highY && t.by > region.highY && t.cy > region.highY)
  );
}

function collide(triangle: Triangle, isStandIn: bool): void {
  if ((isStandIn && !(hasLegs && moveZ < 0)) || isOutOfRegion(triangle)) return;
  ax = triangle.ax - boxX;
  ay = triangle.ay - boxY;
  az = triangle.az - boxZ;
  bx = triangle.bx - boxX;
  by = triangle.by - boxY;
  bz = triangle.bz - boxZ;
  cx = triangle.cx - boxX;
  cy = triangle.cy - boxY;
  cz = triangle.cz - boxZ;
  let faceX = (by - ay) * (cz - az) - (bz - az) * (cy - ay);
  let faceY = (bz - az) * (cx - ax) - (bx - ax) * (cz - az);
  let faceZ = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
  const area = sqrt(faceX * faceX + faceY * faceY + faceZ * faceZ);
  if (area < EPSILON) return;
  // Both faces are solid. The one that counts looks at the core: a point above all that feet can step on.
  const coreZ = hasLegs ? STEP - LIFT - halfHeight : 0;
  const scale = (faceX * ax + faceY * ay + faceZ * (az - coreZ) > 0 ? -1 : 1) / area;
  faceX *= scale;
  faceY *= scale;
  faceZ *= scale;
  const isApproached = moveX * faceX + moveY * faceY + moveZ * faceZ < -EPSILON;
  if (facesOnly && !isApproached) return;

  reach = isStandIn ? MESH_MARGIN : halfWidth;
  enter = -Infinity;
  leave = Infinity;
  if (separates(faceX, faceY, faceZ) || separates(0, 0, 1) || separates(1, 0, 0) || separates(0, 1, 0))
    return;
  if (edgeSeparates(bx - ax, by - ay, bz - az) || edgeSeparates(cx - bx, cy - by, cz - bz)) return;
  if (edgeSeparates(ax - cx, ay - cy, az - cz)) return;

  if (enter < 0) isEmbedded = true;
  if (isStandIn) record(0, 0, 1);
  else if (enter >= 0 && (!facesOnly || isWalkable(faceX, faceY, faceZ))) record(axisX, axisY, axisZ);
  else if (isApproached) record(faceX, faceY, faceZ);
}

function record(x: f64, y: f64, z: f64): void {
  const share = max(enter, 0);
  const length = sqrt(x * x + y * y + z * z);
  // Of two contacts at once, the more level one holds the body up.
  const isTie = hit.share < 1 && share > hit.share - tieShare;
  hit.share = min(hit.share, share);
  if (isTie && z / length <= hit.z) return;
  hit.x = x / length;
  hit.y = y / length;
  hit.z = z / length;
}

function sweep(map: i32, x: f64, y: f64, z: f64, dx: f64, dy: f64, dz: f64): void {
  const bottom = hasLegs ? 0 : STEP;
  halfHeight = (HEIGHT - bottom) / 2;
  boxX = x;
  boxY = y;
  boxZ = z + bottom + halfHeight;
  moveX = dx;
  moveY = dy;
  moveZ = dz;
  tieShare = TIE / (abs(dx) + abs(dy) + abs(dz) + TIE);
  isEmbedded = false;
  hit.share = 1;
  setRegion(x, y, z + bottom, dx, dy, dz, hasLegs ? MESH_MARGIN : halfWidth, 2 * halfHeight);
  visitModels(map, collide);
  if (hasLegs) visitTerrain(map, collide);
  if (hit.share < 1) hit.share = max(0, hit.share - SKIN / abs(dx * hit.x + dy * hit.y + dz * hit.z));
}

/** Sweeps the whole box, with its feet at a point, against terrain and models. */
export function sweepBody(map: i32, x: f64, y: f64, z: f64, dx: f64, dy: f64, dz: f64): void {
  hasLegs = true;
  facesOnly = true;
  halfWidth = HALF_WIDTH;
  sweep(map, x, y, z, dx, dy, dz);
}

/** Sweeps the part of the box that is above a step against models. The feet see to the rest. */
export function sweepAboveStep(map: i32, x: f64, y: f64, z: f64, dx: f64, dy: f64): void {
  hasLegs = false;
  // A step up or down can leave the box in a leaning wall. A narrower one slides along it cleanly.
  for (let narrowing = 0; narrowing <= NARROWINGS; narrowing++) {
    halfWidth = HALF_WIDTH / f64(1 << (2 * narrowing));
    facesOnly = narrowing === NARROWINGS;
    sweep(map, x, y, z, dx, dy, 0);
    if (!isEmbedded) return;
  }
}

/** How far the box can fall from a point, or infinity if the atlas has nothing beneath. Sets `hit`. */
export function dropAt(map: i32, x: f64, y: f64, z: f64): f64 {
  sweepBody(map, x, y, z + LIFT, 0, 0, -ABYSS);
  return hit.share < 1 ? max(0, hit.share * ABYSS + SKIN - LIFT) : Infinity;
}
