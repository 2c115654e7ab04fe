import type { Point } from '../../../atlas/space.ts';

/** Walls between the bot and the camera are left this high, and rise by `RISE` for each yard beyond the bot. */
const SILL_YARDS = 1.3;
const RISE = 0.6;
/** How far above the bot the cut is as it begins to come down. */
const LIFT_YARDS = 30;

/**
 * What is taken away to show a bot indoors: all that is above a plane which rises away from the camera, and so
 * could hide the floor around the bot.
 */
export interface Cutaway {
  /** From 0, out of doors, to 1. */
  share: number;
  feet: Point;
  /** The level direction in which the camera looks. */
  ahead: { x: number; y: number };
  /** Floors are left up to this height above the feet, so that a ramp stays whole. */
  headroomYards: number;
}

export function isCutAway(
  { share, feet, ahead, headroomYards }: Cutaway,
  at: Point,
  isFloor: boolean,
): boolean {
  const beyond = Math.max(0, (at.x - feet.x) * ahead.x + (at.y - feet.y) * ahead.y);
  const level = Math.max(SILL_YARDS + RISE * beyond, isFloor ? headroomYards : 0);
  return share > 0 && at.z - feet.z > level + LIFT_YARDS * (1 - share);
}

/** The same for a shader: how far a point, given from the feet, is under the cut. */
export const YARDS_UNDER_CUT = /* glsl */ `
  uniform vec2 ahead;
  uniform float headroom;

  float yardsUnderCut(vec3 at, bool isFloor, float share) {
    float beyond = max(0.0, dot(at.xy, ahead));
    float level = max(${SILL_YARDS.toFixed(2)} + ${RISE.toFixed(2)} * beyond, isFloor ? headroom : 0.0);
    return level + ${LIFT_YARDS.toFixed(1)} * (1.0 - share) - at.z;
  }`;
