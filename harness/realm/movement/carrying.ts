import { bearing, distance, type Point, pathLength, pointAlong, pointOf } from '../../../src/atlas/space.ts';
import { MoveType, SplineFlag } from '../../../src/protocol/constants/movement.ts';
import type { Timer } from '../clock.ts';
import type { Player } from '../entities/player.ts';
import type { Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';
import { type Mover, restingAt } from './mover.ts';

/** As for any other order. */
const REPORT_MS = 4000;
/** A client may end a spline this much early, and this far off, having found the floor. vMaNGOS allows 10 yards. */
const EARLY_MS = 100;
const ASTRAY_YARDS = 5;

/** A spline that the realm has put a character on. It lasts until the client reports its end. */
export interface Ride {
  splineId: number;
  points: Point[];
  startMs: number;
  durationMs: number;
  startWallMs: number;
  timer: Timer;
}

export const isUnderWay = ({ mover, world }: Player): boolean =>
  mover?.ride !== undefined && world.nowMs < mover.ride.startMs + mover.ride.durationMs;

function putOnRide(player: Player): void {
  const { mover, world } = player;
  if (!mover?.ride) return;
  const { points, startMs, durationMs } = mover.ride;
  const share = isUnderWay(player) ? (world.nowMs - startMs) / durationMs : 1;
  player.moveTo(share < 1 ? pointAlong(points, share * pathLength(points)) : points[points.length - 1]);
  mover.report = restingAt(player, world.nowMs, mover.report.flags);
  mover.fallFromZ = player.z;
  if (player.cell) world.grid.file(player);
}

function endRide(player: Player, mover: Mover): void {
  mover.ride?.timer.cancel();
  mover.ride = undefined;
  if (!mover.panic) mover.referee.handBack(player.place);
}

/** Keeps the character's place up to date, frame by frame, and then waits for the client. */
function advance(player: Player, mover: Mover): void {
  const { ride } = mover;
  if (!ride || player.mover !== mover) return;
  const { clock } = player.world;
  putOnRide(player);
  ride.timer = isUnderWay(player)
    ? clock.after(0, () => advance(player, mover))
    : clock.after(REPORT_MS, () => {
        if (player.mover !== mover) return;
        if (player.session) player.violate('ack_missing');
        endRide(player, mover);
      });
}

function beginRide(player: Player, mover: Mover, points: Point[], durationMs: number): number {
  const { clock } = player.world;
  const splineId = player.world.nextId();
  mover.ride?.timer.cancel();
  const timer = clock.after(0, () => advance(player, mover));
  mover.ride = { splineId, points, startMs: clock.nowMs, durationMs, startWallMs: clock.wallMs, timer };
  mover.report = restingAt(player, clock.nowMs, mover.report.flags);
  mover.referee.takeOver();
  return splineId;
}

/** Sends a character along a path that starts where it is, in the air or on foot towards a unit. Says how long that takes. */
export function carry(player: Player, points: Point[], speed: number, how?: Unit | 'flying'): number {
  const towards = how === 'flying' ? undefined : how;
  const { mover, guid } = player;
  const durationMs = Math.round((1000 * pathLength(points)) / speed);
  if (!mover || player.destination || !(durationMs > 0)) return 0;
  const end = points[points.length - 1];
  player.facing = towards ? bearing(end, towards) : bearing(points[points.length - 2], end);
  player.broadcast('SMSG_MONSTER_MOVE', {
    guid,
    start: points[0],
    splineId: beginRide(player, mover, points, durationMs),
    moveType: towards ? MoveType.faceTarget : MoveType.normal,
    faceTarget: towards?.guid,
    path: {
      flags: SplineFlag.running | (how === 'flying' ? SplineFlag.flying : 0),
      durationMs,
      points: points.slice(1),
    },
  });
  return durationMs;
}

/** An order to stop is a spline too, and its end is reported like any other's. */
export function stopCarrying(player: Player): void {
  const { mover, guid } = player;
  if (!mover || player.destination) return;
  const start = pointOf(player);
  const splineId = beginRide(player, mover, [start], 0);
  player.broadcast('SMSG_MONSTER_MOVE', { guid, start, splineId, moveType: MoveType.stop });
}

export const carrying: Rules = {
  requests: {
    CMSG_MOVE_SPLINE_DONE(player, { movement, splineId }) {
      const { mover, guid, world } = player;
      const ride = mover?.ride;
      // It may be the end of one that another has replaced.
      if (!mover || ride?.splineId !== splineId) return;
      const end = ride.points[ride.points.length - 1];
      const isThere = distance(movement.position, end) <= ASTRAY_YARDS;
      const takenMs = world.clock.wallMs - ride.startWallMs;
      if (!isThere) player.violate('teleported');
      else if (takenMs + EARLY_MS < ride.durationMs) player.violate('too_fast');
      player.moveTo(isThere ? movement.position : end);
      if (Number.isFinite(movement.facing)) player.facing = movement.facing;
      mover.report = restingAt(player, world.nowMs, mover.report.flags);
      mover.fallFromZ = player.z;
      world.grid.file(player);
      endRide(player, mover);
      player.broadcast('MSG_MOVE_STOP', { guid, movement: mover.report }, player);
    },
  },
  events: {
    departing(player) {
      if (player.mover?.ride) endRide(player, player.mover);
    },
  },
};
