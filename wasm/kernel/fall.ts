import { Body, GROUNDED, SWIMMING } from './body';
import { column } from './column';
import {
  EPSILON,
  FRAME_MS,
  FRAME_SECONDS,
  GRAVITY,
  JUMP_SPEED,
  NOTHING,
  SLOW_FALL_SPEED,
  STEP,
  TERMINAL_SPEED,
} from './constants';
import { feel, isOverVoid, mount, stepOnToRim } from './stand';
import { hit, sweepBody } from './sweep';

/** The slides after these give up the level part of the move. */
const LEVEL_SLIDES = 4;
const MAX_SLIDES = 8;
/** A jumper gains a ledge this far above its feet: with the jump's 1.64, any step of vMaNGOS's meshes. */
const LIP: f64 = 0.45;
/** The level speed at which steep ground may push a body aside: a walk. */
const SLIDE_SPEED: f64 = 2.5;
/** Any longer move in a frame is cut short, which bounds the search. */
const MAX_YARDS: f64 = 16;
/** A body that should drop twice this far in a frame, and cannot drop this far, is wedged. */
const WEDGED_YARDS: f64 = 0.01;

/** The rise over one frame, exact on both sides of terminal speed. */
function accelerate(body: Body): f64 {
  const terminal = body.slowFall ? -SLOW_FALL_SPEED : -TERMINAL_SPEED;
  const before = max(body.upwardSpeed, terminal);
  const after = max(before - GRAVITY * FRAME_SECONDS, terminal);
  const seconds = (before - after) / GRAVITY;
  body.upwardSpeed = after;
  return ((before + after) / 2) * seconds + after * (FRAME_SECONDS - seconds);
}

/** Flies, sliding along walls and down steep ground. True if it comes to a floor. */
function fly(body: Body, aimX: f64, aimY: f64, aimZ: f64): bool {
  let dx = aimX;
  let dy = aimY;
  let dz = aimZ;
  let yardsLeft = min(max(body.launchSpeed, SLIDE_SPEED) * FRAME_SECONDS, MAX_YARDS);
  for (let slide = 0; slide < MAX_SLIDES; slide++) {
    // Two walls can pass a move back and forth for ever, and no wall holds a body up.
    if (slide === LEVEL_SLIDES) dx = dy = 0;
    const yards = sqrt(dx * dx + dy * dy);
    if (yards > yardsLeft + EPSILON) {
      dx *= yardsLeft / yards;
      dy *= yardsLeft / yards;
      dz *= yardsLeft / yards;
    }
    sweepBody(i32(body.map), body.x, body.y, body.z, dx, dy, dz);
    const share = hit.share;
    body.x += dx * share;
    body.y += dy * share;
    body.z += dz * share;
    if (share === 1 || hit.isFloor) return hit.isFloor;
    yardsLeft -= min(yards, yardsLeft) * share;
    dx *= 1 - share;
    dy *= 1 - share;
    dz *= 1 - share;
    const level = hit.x * hit.x + hit.y * hit.y;
    if (level < -hit.z && dz > 0) {
      body.upwardSpeed = 0;
      dz = 0;
    } else if (level > EPSILON) {
      // Pushed out on the level only, so that no slope turns a run into a climb.
      const into = (dx * hit.x + dy * hit.y + dz * hit.z) / level;
      dx -= into * hit.x;
      dy -= into * hit.y;
    }
  }
  return false;
}

/** The height at which the water last felt ends a fall. */
function splashHeight(body: Body): f64 {
  return column.floor === column.water ? column.water : column.water - body.swimDepth;
}

/** One frame in the air. */
export function fall(body: Body): void {
  const startX = body.x;
  const startY = body.y;
  const startZ = body.z;
  const yards = min(body.launchSpeed * FRAME_SECONDS, MAX_YARDS);
  let dx = body.launchCos * yards;
  let dy = body.launchSin * yards;
  const rise = min(accelerate(body), MAX_YARDS);
  body.fallMs += FRAME_MS;

  feel(body, startX + dx, startY + dy);
  const dz = max(rise, min(0, splashHeight(body) - startZ));
  let isLost = false;
  if (max(column.floor, column.water) === NOTHING && isOverVoid(body, startX + dx, startY + dy)) {
    isLost = isOverVoid(body, startX, startY);
    if (!isLost) dx = dy = 0;
  }
  let isDown = fly(body, dx, dy, dz);
  body.blocked = f64(
    (body.x - startX) * body.launchCos + (body.y - startY) * body.launchSin < yards / 2 - EPSILON,
  );

  const isVaulting = body.blocked && !isDown && rise < 0 && body.launchUpwardSpeed === JUMP_SPEED;
  if (isVaulting && mount(body, startX, startY, dx, dy, max(body.z, body.footing), body.z + LIP)) return;

  const drop = startZ - body.z;
  if (dz < 0 && drop < -dz - EPSILON) {
    body.upwardSpeed = max(body.upwardSpeed, -drop / FRAME_SECONDS - GRAVITY * FRAME_SECONDS);
    if (rise < -2 * WEDGED_YARDS && drop < min(WEDGED_YARDS, -dz / 2)) isDown = true;
  }
  if (isLost && rise < 0 && body.z <= body.footing) {
    body.z = min(startZ, body.footing);
    isDown = true;
  }

  feel(body, body.x, body.y);
  const isInWater = rise < 0 && body.z <= splashHeight(body) + EPSILON;
  if (isInWater && column.floor < column.water - body.swimDepth) {
    body.mode = SWIMMING;
    body.z = max(body.z, column.floor);
    body.footing = column.water;
  } else if (isDown || isInWater) {
    body.mode = GROUNDED;
    if (column.floor >= body.z - STEP) body.z = column.floor;
    else if (!isLost) stepOnToRim(body, body.x, body.y);
    body.footing = body.z;
  }
}
