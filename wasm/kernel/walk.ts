import { Body, FALLING, GROUNDED, SWIMMING } from './body';
import { column } from './column';
import { EPSILON, FLOAT_DEPTH, FRAME_SECONDS, HEIGHT, NOTHING, STEP, SWIM_DEPTH } from './constants';
import { feel, standAt } from './stand';
import { hit, sweepAboveStep } from './sweep';
import { terrainHeight, terrainSlopeX, terrainSlopeY } from './terrain';

/** Short enough that the steepest walkable slope rises less than a step under the box and one stride. */
const STRIDE: f64 = 0.5;
const MAX_STRIDES: f64 = 32;
const MAX_SLIDES = 4;
/** How far up steep terrain a body gets. Paths graze such slopes; vMaNGOS judges climbs of a yard or more. */
const SCRAMBLE: f64 = 0.5;
/** The edge of the known world has no normal, so a body feels along it: this far to one side, then the other. */
const EDGE_TURN: f64 = 0.6;

// The level normal of what last stopped a stride, not of unit length; zero if it has none.
let wallX: f64 = 0;
let wallY: f64 = 0;

function refuse(slopeX: f64, slopeY: f64): bool {
  wallX = -slopeX;
  wallY = -slopeY;
  return false;
}

/** Puts the feet down at a point nearby, unless the ground there is a wall to them. */
function tread(body: Body, x: f64, y: f64): bool {
  feel(body, x, y);
  const top = body.z + STEP;
  if (column.terrain > top) {
    const slopeX = terrainSlopeX;
    const slopeY = terrainSlopeY;
    // The only way beneath the terrain is through a hole.
    const here = terrainHeight(i32(body.map), body.x, body.y);
    if (here !== NOTHING && here <= top) return refuse(slopeX, slopeY);
  }
  if (column.floor > body.z + EPSILON) {
    const isSteep = column.isSteep;
    const climb = isSteep && column.floor === column.terrain ? SCRAMBLE : STEP;
    if (column.floor > body.footing + climb || column.ceiling < column.floor + HEIGHT) {
      return isSteep ? refuse(column.slopeX, column.slopeY) : refuse(0, 0);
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
  return body.mode === SWIMMING && body.z >= body.footing - SWIM_DEPTH - EPSILON;
}

/** A navmesh joins water to any bank within a step of the surface, so a swimmer climbs from there. */
function climbOut(body: Body, fromX: f64, fromY: f64, dx: f64, dy: f64): void {
  const x = body.x;
  const y = body.y;
  const z = body.z;
  const surface = body.footing;
  feel(body, fromX, fromY);
  if (column.ceiling < surface + HEIGHT) return;
  body.x = fromX;
  body.y = fromY;
  body.z = surface;
  stride(body, dx, dy);
  if (body.mode === GROUNDED) return;
  body.mode = SWIMMING;
  body.x = x;
  body.y = y;
  body.z = z;
  body.footing = surface;
}

function dive(body: Body, dz: f64): void {
  feel(body, body.x, body.y);
  const highest = max(body.z, min(column.water - FLOAT_DEPTH, column.ceiling - HEIGHT));
  body.z = max(column.floor, min(body.z + dz, highest));
}

/** One frame of walking or swimming. */
export function walk(body: Body): void {
  const startX = body.x;
  const startY = body.y;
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
    if (!stride(body, dx, dy) && isAfloat(body)) climbOut(body, x, y, dx, dy);
    if (body.mode === FALLING) return;
    if (pitch !== 0 && body.mode === SWIMMING) dive(body, each * Math.sin(pitch));
  }
  const gain = (body.x - startX) * dx + (body.y - startY) * dy;
  body.blocked = f64(gain < (strides * level * level) / 2 - EPSILON);
}
