import { pointOf } from '../../../src/atlas/space.ts';
import type { Pose } from '../../../src/atlas/timetable.ts';
import { MovementFlag } from '../../../src/protocol/constants/movement.ts';
import type { MovementInfo } from '../../../src/protocol/messages/movement.ts';
import type { Speeds } from '../../../src/protocol/messages/updates.ts';
import { BASE_SPEEDS } from '../../../src/protocol/movement-constants.ts';
import type { Player } from '../entities/player.ts';
import { MovementReferee } from '../referee/movement-referee.ts';
import type { Ride } from './carrying.ts';
import type { Panic } from './panic.ts';

export const BREATH_MS = 60_000;

const ORDERED_FLAGS =
  MovementFlag.rooted | MovementFlag.waterWalking | MovementFlag.slowFalling | MovementFlag.hovering;

/** How a logged-in character moves: what its client last reported, and what it has been ordered. */
export class Mover {
  readonly referee: MovementReferee;
  report: MovementInfo;
  readonly speeds: Speeds = { ...BASE_SPEEDS };
  readonly states = { root: false, waterWalk: false, featherFall: false, hover: false };
  /** The top of the fall that it is in, or else its height. */
  fallFromZ: number;
  breathMs = BREATH_MS;
  submerged = false;
  /** How long it has been in lava. */
  lavaMs = 0;
  /** The last `report` from a spot that has no lava at any height. Every change of place makes a new one. */
  clearOfLava: MovementInfo | undefined;
  /** Until it has landed. */
  isKnockedBack = false;
  ride: Ride | undefined;
  panic: Panic | undefined;

  constructor(player: Player) {
    const { solids, nowMs } = player.world;
    this.referee = new MovementReferee(
      solids,
      player.place,
      nowMs,
      (rule) => player.violate(rule),
      (guid) => [...player.vesselsShown].find((vessel) => vessel.guid === guid),
    );
    this.report = restingAt(player, nowMs, 0);
    this.fallFromZ = player.z;
  }
}

/** A report of standing still, which keeps only those of `flags` that an order gave. */
export const restingAt = (pose: Pose, timeMs: number, flags: number): MovementInfo => ({
  flags: flags & ORDERED_FLAGS,
  timeMs,
  position: pointOf(pose),
  facing: pose.facing,
  fallTimeMs: 0,
});
