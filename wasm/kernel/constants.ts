// Yards and seconds. The reasons for the body's measures are in docs/movement.md.

export const FRAME_MS: f64 = 50;
export const FRAME_SECONDS: f64 = FRAME_MS / 1000;

export const GRAVITY: f64 = 19.29110527;
export const JUMP_SPEED: f64 = 7.955547;
export const TERMINAL_SPEED: f64 = 60.148003;
export const SLOW_FALL_SPEED: f64 = 7;

export const HALF_WIDTH: f64 = 0.25;
export const HEIGHT: f64 = 1.48;
export const STEP: f64 = 1.34;
/** The tangent of 55°. */
export const MAX_SLOPE: f64 = 1.428;

/** A wader starts to swim deeper than a swimmer floats, so that no shore makes it flicker. */
export const BUOYANCY: f64 = 0.2;

/** The height of a surface that is not there. */
export const NOTHING: f64 = -Infinity;
/** Lengths nearer than this are equal. */
export const EPSILON: f64 = 1e-6;
