import { Body, FALLING, GROUNDED, SWIMMING } from './body';
import { column } from './column';
import { EPSILON, FRAME_SECONDS, HEIGHT, MAX_SLOPE, NOTHING, STEP } from './constants';
import { feel, mount, standAt } from './stand';
import { hit, sweepAboveStep } from './sweep';
import { terrainHeight, terrainSlopeX, terrainSlopeY } from './terrain';

/** Short enough that the steepest walkable slope rises less than a step under the box and one stride. */
const STRIDE: f64 = 0.5;
const MAX_STRIDES: f64 = 32;
const MAX_SLIDES = 4;
/** Where an obstacle has no normal, as at the edge of the atlas, a body tries this far to either side. */
const EDGE_TURN: f64 = 0.6;
/** vMaNGOS's limit for a walker, on any rise of a yard over half a yard or more. Each has room for rounding. */
const CLIMB_SLOPE: f64 = 1.54;
const CLIMB_RISE: f64 = 0.99;
const CLIMB_RUN: f64 = 0.49;

// The level normal of what last stopped a stride, not of unit length; zero if it has none.
let wallX: f64 = 0;
let wallY: f64 = 0;

function refuse(slopeX: f64, slopeY: f64): bool {
  wallX = -slopeX;
  wallY = -slopeY;
  return false;
}

/** Whether the terrain at the point last felt is too steep a climb from where a body stands. */
function isCliff(body: Body, x: f64, y: f64): bool {
  const top = body.z + STEP;
  const rise = column.terrain - body.z - EPSILON;
  const runSquared = (x - body.x) * (x - body.x) + (y - body.y) * (y - body.y);
  if (rise <= 0 || rise * rise <= MAX_SLOPE * MAX_SLOPE * runSquared) return false;
  const here = terrainHeight(i32(body.map), body.x, body.y);
  // The only way beneath the terrain is through a hole.
  if (column.terrain > top) return here !== NOTHING && here <= top;
  // vMaNGOS allows for steps on models, but not on terrain.
  return body.mode === GROUNDED && column.floor === column.terrain && here >= body.z - EPSILON;
}

/** Puts the feet down at a point nearby, unless the ground there is a wall to them. */
function tread(body: Body, x: f64, y: f64): bool {
  feel(body, x, y);
  const slopeX = terrainSlopeX;
  const slopeY = terrainSlopeY;
  if (isCliff(body, x, y)) return refuse(slopeX, slopeY);
  if (column.floor > body.z + EPSILON) {
    if (column.floor > body.footing + STEP) {
      return column.isSteep ? refuse(column.slopeX, column.slopeY) : refuse(0, 0);
    }
    if (column.ceiling < column.floor + HEIGHT) {
      return refuse(column.slopeX - column.ceilingSlopeX, column.slopeY - column.ceilingSlopeY);
    }
  }
  return standAt(body, x, y) || refuse(0, 0);
}

/** Moves on the level, sliding along whatever is in the way. True if nothing was. */
function stride(body: Body, aimX: f64, aimY: f64): bool {
  let dx = aimX;
  let dy = aimY;
  for (let slide = 0; slide < MAX_SLIDES; slide++) {
    sweepAboveStep(i32(body.map), body.x, body.y, body.z, dx, dy);
    const share = hit.share;
    wallX = hit.x;
    wallY = hit.y;
    if (share > 0 && tread(body, body.x + dx * share, body.y + dy * share)) {
      if (share === 1 || body.mode === FALLING) return slide === 0;
      dx *= 1 - share;
      dy *= 1 - share;
    }
    const squared = wallX * wallX + wallY * wallY;
    if (squared === 0) return sidestep(body, dx, dy);
    const into = (dx * wallX + dy * wallY) / squared;
    dx -= into * wallX;
    dy -= into * wallY;
    if (dx * aimX + dy * aimY < EPSILON) break;
  }
  return false;
}

function sidestep(body: Body, dx: f64, dy: f64): bool {
  for (let side: f64 = -1; side <= 1; side += 2) {
    const turn = side * EDGE_TURN;
    const x = (dx - turn * dy) / (1 + turn * turn);
    const y = (dy + turn * dx) / (1 + turn * turn);
    sweepAboveStep(i32(body.map), body.x, body.y, body.z, x, y);
    if (hit.share === 1 && tread(body, body.x + x, body.y + y)) break;
  }
  return false;
}

/** Whether a swimmer's head is out of the water. Its footing is the surface. */
export function isAfloat(body: Body): bool {
  return body.mode === SWIMMING && body.z >= body.footing - body.swimDepth - EPSILON;
}

function dive(body: Body, dz: f64): void {
  feel(body, body.x, body.y);
  const highest = max(body.z, min(column.water - body.floatDepth, column.ceiling - HEIGHT));
  body.z = max(column.floor, min(body.z + dz, highest));
}

/** No one step is too steep, but a few in quick succession may be. */
function isScrambling(body: Body): bool {
  const rise = body.z - body.markZ;
  if (!body.isMarked || rise < CLIMB_RISE) return false;
  const run = sqrt((body.x - body.markX) ** 2 + (body.y - body.markY) ** 2);
  return run >= CLIMB_RUN && rise > CLIMB_SLOPE * run;
}

/** One frame of walking or swimming. */
export function walk(body: Body): void {
  const startX = body.x;
  const startY = body.y;
  const startZ = body.z;
  const startFooting = body.footing;
  const wasGrounded = body.mode === GROUNDED;
  const pitch = body.mode === SWIMMING ? body.pitch : 0;
  const yards = body.speed * FRAME_SECONDS;
  const strides = ceil(abs(yards) / STRIDE);
  const each = yards / strides;
  const level = pitch === 0 ? each : each * Math.cos(pitch);
  NativeMath.sincos(body.facing);
  const dx = level * NativeMath.sincos_cos;
  const dy = level * NativeMath.sincos_sin;
  for (let i: f64 = 0; i < strides && i < MAX_STRIDES; i++) {
    const x = body.x;
    const y = body.y;
    // A navmesh joins water to any bank within a step of the surface, so a swimmer climbs from there.
    if (!stride(body, dx, dy) && !wasGrounded && isAfloat(body))
      mount(body, x, y, dx, dy, body.z + STEP, body.footing + STEP);
    if (body.mode === FALLING) return;
    if (pitch !== 0 && body.mode === SWIMMING) dive(body, each * Math.sin(pitch));
  }
  if (wasGrounded && body.mode === GROUNDED && isScrambling(body)) {
    body.x = startX;
    body.y = startY;
    body.z = startZ;
    body.footing = startFooting;
    return;
  }
  const gain = (body.x - startX) * dx + (body.y - startY) * dy;
  body.blocked = f64(gain < (strides * level * level) / 2 - EPSILON);
}
