import { BUOYANCY } from './constants';

export const GROUNDED: f64 = 0;
export const FALLING: f64 = 1;
export const SWIMMING: f64 = 2;

/** Every field is a double, so that the host sees one array. `Field` in ../body.ts has the same order. */
@unmanaged
export class Body {
  map: f64;
  x: f64;
  y: f64;
  z: f64;
  mode: f64;
  facing: f64;
  pitch: f64;
  speed: f64;
  slowFall: f64;
  waterWalk: f64;
  /** Set when what it stands on may have changed though it has not walked. */
  unsettled: f64;
  blocked: f64;
  /** The height at which it last stood on walkable ground, from which steps are measured. */
  footing: f64;
  fallMs: f64;
  upwardSpeed: f64;
  launchUpwardSpeed: f64;
  launchCos: f64;
  launchSin: f64;
  launchSpeed: f64;
  swimDepth: f64;
  /** The point from which the steepness of its climb is measured, if it has one. */
  isMarked: f64;
  markX: f64;
  markY: f64;
  markZ: f64;

  get floatDepth(): f64 {
    return this.swimDepth - BUOYANCY;
  }
}

export function launch(body: Body, cos: f64, sin: f64, speed: f64, upwardSpeed: f64): void {
  body.mode = FALLING;
  body.footing = body.z;
  body.fallMs = 0;
  body.upwardSpeed = upwardSpeed;
  body.launchUpwardSpeed = upwardSpeed;
  body.launchCos = cos;
  body.launchSin = sin;
  body.launchSpeed = speed;
}

/** Leaves the ground at the speed at which it was moving. */
export function takeOff(body: Body, upwardSpeed: f64): void {
  const sign: f64 = body.speed < 0 ? -1 : 1;
  launch(body, sign * Math.cos(body.facing), sign * Math.sin(body.facing), abs(body.speed), upwardSpeed);
}
