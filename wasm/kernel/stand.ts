import { Body, GROUNDED, SWIMMING, takeOff } from './body';
import { column, probe } from './column';
import { EPSILON, STEP } from './constants';
import { dropAt, hit, sweepAboveStep, sweepBody } from './sweep';

/** How far under the ground a server may put a body and still mean on it. */
const BURIED_YARDS: f64 = 5;

/** Fills `column` with what a body would find within a step of its feet at a point. */
export function feel(body: Body, x: f64, y: f64): void {
  const top = body.z + STEP;
  probe(i32(body.map), x, y, top, 2 * STEP);
  if (body.waterWalk && column.water <= top && column.water > column.floor)
    column.setFloor(column.water, 0, 0);
}

export function isOverVoid(body: Body, x: f64, y: f64): bool {
  return dropAt(i32(body.map), x, y, body.z) === Infinity;
}

/**
 * Moves a body to the point that it last felt, to stand, swim or fall there. Returns false instead if the
 * atlas has nothing beneath that point; a body that is over nothing already keeps its height.
 */
export function standAt(body: Body, x: f64, y: f64): bool {
  const floor = column.floor;
  const water = column.water;
  const hasFloor = floor >= body.z - STEP;
  const depth = water - (hasFloor ? floor : body.z - body.floatDepth);
  if (depth >= (body.mode === SWIMMING ? body.floatDepth : body.swimDepth)) {
    body.mode = SWIMMING;
    body.z = max(floor, min(body.z, water - body.floatDepth));
    body.footing = water;
  } else if (hasFloor) {
    body.mode = GROUNDED;
    body.z = floor;
    if (!column.isSteep) body.footing = floor;
    else if (floor < body.footing - STEP) holdOn(body, dropAt(i32(body.map), x, y, floor));
  } else {
    const drop = dropAt(i32(body.map), x, y, body.z);
    if (drop === Infinity) {
      if (!isOverVoid(body, body.x, body.y)) return false;
      body.mode = GROUNDED;
      body.footing = body.z;
    } else if (holdOn(body, drop)) {
      body.z -= drop;
      body.footing = body.z;
      if (hit.share === 0) stepOnToRim(body, x, y);
    }
  }
  body.x = x;
  body.y = y;
  return true;
}

/** With no floor under its centre, a body stands while any of its box rests on one, and otherwise falls. */
function holdOn(body: Body, drop: f64): bool {
  if (drop > STEP || !hit.isFloor) {
    takeOff(body, 0);
    return false;
  }
  body.mode = GROUNDED;
  body.footing = body.z;
  return true;
}

/** Clambers on to a floor that lies one move aside, between two heights, if there is one and room to. */
export function mount(body: Body, x: f64, y: f64, dx: f64, dy: f64, low: f64, high: f64): bool {
  const map = i32(body.map);
  const ledge = high - dropAt(map, x + dx, y + dy, high);
  if (!hit.isFloor || ledge === high || ledge <= low) return false;
  sweepBody(map, x, y, body.z, 0, 0, ledge - body.z);
  if (hit.share < 1) return false;
  sweepAboveStep(map, x, y, ledge, dx, dy);
  if (hit.share < 1) return false;
  body.mode = GROUNDED;
  body.x = x + dx;
  body.y = y + dy;
  body.z = body.footing = ledge;
  return true;
}

/** Legs pass through what they could step on, so the floor that holds a body by its rim may be above its feet. */
export function stepOnToRim(body: Body, x: f64, y: f64): void {
  // From a whole step up, the legs may be in the next floor.
  for (let quarters: f64 = 1; quarters <= 4; quarters++) {
    if (mount(body, x, y, 0, 0, body.z + EPSILON, body.z + (STEP * quarters) / 4)) return;
  }
}

/** Finds what holds up a body that has been put somewhere. */
export function settle(body: Body): void {
  const map = i32(body.map);
  feel(body, body.x, body.y);
  if (column.floor < body.z - STEP && isOverVoid(body, body.x, body.y)) {
    probe(map, body.x, body.y, body.z + BURIED_YARDS, BURIED_YARDS);
    body.z = max(body.z, column.floor);
    feel(body, body.x, body.y);
  }
  // It has no footing to go by, so steep ground does not hold it.
  body.footing = Infinity;
  body.unsettled = 0;
  standAt(body, body.x, body.y);
}
