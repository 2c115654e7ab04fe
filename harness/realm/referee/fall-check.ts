import { flatDistance } from '../../../src/atlas/space.ts';
import { MovementFlag } from '../../../src/protocol/constants/movement.ts';
import type { MovementInfo } from '../../../src/protocol/messages/movement.ts';
import {
  GRAVITY,
  SLOW_FALL_TERMINAL_SPEED,
  TERMINAL_SPEED,
} from '../../../src/protocol/movement-constants.ts';
import { FALLING } from './flags.ts';
import type { Report } from './rules.ts';
import type { Solids } from './solids.ts';
import { brushesSurface } from './surroundings.ts';

const FALL_TIME_TOLERANCE_MS = 250;
/** vMaNGOS wants the time of a longer fall in the packet that ends it too, be that a splash or a root's ack. */
const LONG_FALL_MS = 1000;
/** A client integrates in frames, and may stamp a packet a frame or two from its position. */
const LAG_SECONDS = 0.1;
const ARC_TOLERANCE_YARDS = 0.5;
/** A step taken at the top of a jump, or at the end of a walk. */
const STEP_YARDS = 2;
/** Rise over run of the steepest stairs. */
const STAIR_GRADE = 2;

/** The height lost from a downward `speed`, which is negative on the way up. */
function dropYards(speed: number, seconds: number, terminal: number): number {
  const start = Math.min(speed, terminal);
  const gaining = Math.min(seconds, (terminal - start) / GRAVITY);
  return start * gaining + (GRAVITY * gaining ** 2) / 2 + terminal * (seconds - gaining);
}

/** Whether a body went up or down further than feet could take it, with a short fall on the way. */
export function leapsInHeight(from: MovementInfo, to: MovementInfo, seconds: number): boolean {
  const rise = to.position.z - from.position.z;
  const onFoot = STEP_YARDS + STAIR_GRADE * flatDistance(from.position, to.position);
  return rise > onFoot || -rise > onFoot + dropYards(0, seconds, TERMINAL_SPEED);
}

const terminalOf = (flags: number): number =>
  flags & MovementFlag.slowFalling ? SLOW_FALL_TERMINAL_SPEED : TERMINAL_SPEED;

/** Follows one fall from its first packet: it keeps time, and drops as gravity says unless it hits something. */
export class FallCheck {
  readonly #launch: MovementInfo;
  readonly #launchSpeed: number;
  /** Where the arc was last known to be free, and its least downward speed there. */
  #anchor: MovementInfo;
  #anchorSpeed: number;
  #keepsTime = true;

  constructor(launch: MovementInfo) {
    this.#launch = launch;
    this.#launchSpeed = launch.jump?.zSpeed ?? 0;
    this.#anchor = launch;
    this.#anchorSpeed = Math.min(0, this.#launchSpeed);
  }

  follow(solids: Solids, map: number, from: MovementInfo, to: MovementInfo, report: Report): void {
    const elapsedMs = to.timeMs - this.#launch.timeMs;
    const errorMs = Math.abs(to.fallTimeMs - this.#launch.fallTimeMs - elapsedMs);
    const isWrong =
      to.flags & FALLING ? errorMs > FALL_TIME_TOLERANCE_MS : to.fallTimeMs === 0 && elapsedMs > LONG_FALL_MS;
    if (isWrong && this.#keepsTime) {
      this.#keepsTime = false;
      report('bad_fall_time');
    }
    const terminal = terminalOf(this.#anchor.flags);
    const seconds = Math.max(0, to.timeMs - this.#anchor.timeMs) / 1000;
    const leastDrop = Math.min(
      dropYards(this.#anchorSpeed, Math.max(0, seconds - LAG_SECONDS), terminal),
      dropYards(this.#anchorSpeed, seconds, terminal),
    );
    const isHigh = to.position.z > this.#anchor.position.z - leastDrop + ARC_TOLERANCE_YARDS;
    const floats = isHigh && !brushesSurface(solids, map, from.position, to.position);
    if (floats || this.#isBeyondReach(from, to)) report('defied_gravity');
    if (isHigh || terminalOf(to.flags) !== terminal) {
      this.#anchorSpeed = Math.min(0, this.#anchorSpeed + GRAVITY * seconds);
      this.#anchor = to;
    }
  }

  /** Whatever it hits, a body rises no higher than its launch takes it, and drops no faster than in free fall. */
  #isBeyondReach(from: MovementInfo, to: MovementInfo): boolean {
    const launch = this.#launch;
    const apex = launch.position.z + Math.min(0, this.#launchSpeed) ** 2 / (2 * GRAVITY);
    const seconds = (to.timeMs - launch.timeMs + launch.fallTimeMs) / 1000 + LAG_SECONDS;
    const nadir = launch.position.z - dropYards(Math.max(0, this.#launchSpeed), seconds, TERMINAL_SPEED);
    const { z } = to.position;
    return z > from.position.z ? z > apex + STEP_YARDS : z < nadir - STEP_YARDS;
  }
}
