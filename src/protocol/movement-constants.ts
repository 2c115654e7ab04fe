// Yards, seconds and radians unless a name says otherwise. The emulators agree on all of them.

/** The speeds of a character with no effect on it, in the shape of a create block's. */
export const BASE_SPEEDS = {
  walk: 2.5,
  run: 7,
  runBack: 4.5,
  swim: 4.722222,
  swimBack: 2.5,
  turn: 3.141594,
} as const;

export const GRAVITY = 19.29110527;
export const TERMINAL_SPEED = 60.148003;
export const SLOW_FALL_TERMINAL_SPEED = 7;
/** Upward. On the wire up is negative. */
export const JUMP_SPEED = 7.955547;
/** A shorter fall does no damage. */
const SAFE_FALL_YARDS = 14.57;
/** Of the character's most health. */
export const fallDamageShare = (yards: number): number =>
  yards < SAFE_FALL_YARDS ? 0 : Math.min(1, 0.018 * yards - 0.2426);
/** How often a moving client reports. vMaNGOS kicks one that is silent for twice as long. */
export const HEARTBEAT_MS = 500;

export const INTERACTION_RANGE_YARDS = 5;
export const CORPSE_RECLAIM_RANGE_YARDS = 39;
/** A swing reaches both combat reaches plus the leeway, and never less than the minimum. */
export const MIN_MELEE_RANGE_YARDS = 5;
export const MELEE_LEEWAY_YARDS = 4 / 3;
/** The whole width of the arc in front of the attacker. */
export const MELEE_ARC_RADIANS = (2 * Math.PI) / 3;
