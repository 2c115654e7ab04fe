import { Body, FALLING, GROUNDED, launch, takeOff } from './body';
import { column, probe } from './column';
import { JUMP_SPEED, NOTHING, STEP } from './constants';
import { fall } from './fall';
import { settle } from './stand';
import { liquidKindInCell } from './terrain';
import { cellOf, tileOfCell } from './tile';
import { isAfloat, walk } from './walk';

export { createModel, freeModel, treeBytesOf } from './model';
export { lineOfSight } from './sight';
export { forgetTiles } from './tile';
export {
  allocate,
  createTile,
  freeTile,
  setLiquid,
  setPlacements,
  setStandIns,
  setTerrain,
} from './tile-building';

let bodies = heap.alloc(0);

function bodyAt(slot: i32): Body {
  return changetype<Body>(bodies + slot * offsetof<Body>());
}

/** Makes room for `count` bodies, keeping those that there are, and returns their address. */
export function reserveBodies(count: i32): usize {
  bodies = heap.realloc(bodies, count * offsetof<Body>());
  return bodies;
}

/** Advances the bodies in a range of slots by one frame. */
export function step(first: i32, end: i32): void {
  for (let slot = first; slot < end; slot++) {
    const body = bodyAt(slot);
    body.blocked = 0;
    if (body.unsettled && body.mode !== FALLING) settle(body);
    body.unsettled = 0;
    if (body.mode === FALLING) fall(body);
    else if (body.speed !== 0) walk(body);
  }
}

export function settleNow(slot: i32): void {
  settle(bodyAt(slot));
}

export function jump(slot: i32): void {
  const body = bodyAt(slot);
  if (body.mode === GROUNDED || isAfloat(body)) takeOff(body, JUMP_SPEED);
}

export function knockBack(slot: i32, cos: f64, sin: f64, speed: f64, upwardSpeed: f64): void {
  // A negative speed pulls.
  const sign: f64 = speed < 0 ? -1 : 1;
  launch(bodyAt(slot), sign * cos, sign * sin, abs(speed), upwardSpeed);
}

export function floorAt(map: i32, x: f64, y: f64, z: f64): f64 {
  probe(map, x, y, z + STEP, Infinity);
  return column.floor;
}

export function liquidLevelAt(map: i32, x: f64, y: f64): f64 {
  probe(map, x, y, Infinity, 0);
  return column.water > column.terrain ? column.water : NOTHING;
}

export function liquidKindAt(map: i32, x: f64, y: f64): i32 {
  return liquidKindInCell(tileOfCell(map, cellOf(x), cellOf(y)), cellOf(x), cellOf(y));
}
