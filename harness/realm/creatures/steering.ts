import {
  bearing,
  flatDistance,
  interpolate,
  type Point,
  pathLength,
  pointOf,
} from '../../../src/atlas/space.ts';
import { Aura } from '../../../src/atlas/spells.ts';
import { MoveType, SplineFlag } from '../../../src/protocol/constants/movement.ts';
import type { Creature } from '../entities/creature.ts';

/** A creature on its way is filed anew this often, which bounds how stale the grid can be. */
const REFILE_MS = 2000;
const DRAPE_YARDS = 5;

export type Thought = (creature: Creature) => void;

function think(creature: Creature): void {
  creature.timer = undefined;
  creature.settle();
  if (creature.cell) creature.world.grid.file(creature);
  if (creature.waitsForArrival) awaitArrival(creature);
  else creature.thought?.(creature);
}

function setTimer(creature: Creature, delayMs: number): void {
  creature.timer?.cancel();
  creature.timer = creature.world.clock.after(delayMs, think, creature);
}

/** Sets a creature's next thought, in place of any that it had. */
export function thinkIn<Kind extends Creature>(
  creature: Kind,
  delayMs: number,
  thought: (creature: Kind) => void,
): void {
  creature.thought = thought as Thought;
  creature.waitsForArrival = false;
  setTimer(creature, delayMs);
}

export const speedOf = (creature: Creature, running: boolean): number =>
  running
    ? creature.template.runSpeed * creature.speedFactor(Aura.increaseSpeed)
    : creature.template.walkSpeed;

/** Sends it along a path that starts where it is. */
export function follow(
  creature: Creature,
  points: Point[],
  running: boolean,
  speed = speedOf(creature, running),
): void {
  const yards = pathLength(points);
  const durationMs = Math.round((1000 * yards) / speed);
  if (!(durationMs > 0 && Number.isFinite(durationMs))) return;
  creature.spline = { points, yards, durationMs, running, startMs: creature.world.nowMs };
  creature.facing = bearing(points[points.length - 2], points[points.length - 1]);
  creature.broadcast('SMSG_MONSTER_MOVE', {
    guid: creature.guid,
    start: points[0],
    splineId: ++creature.splineId,
    moveType: MoveType.normal,
    path: { flags: running ? SplineFlag.running : 0, durationMs, points: points.slice(1) },
  });
}

function awaitArrival(creature: Creature): void {
  const { spline } = creature;
  const leftMs = spline ? spline.startMs + spline.durationMs - creature.world.nowMs : 0;
  creature.waitsForArrival = leftMs > REFILE_MS;
  setTimer(creature, Math.min(leftMs, REFILE_MS));
}

/** Makes `thought` its next, once its path has ended. */
export function onArrival(creature: Creature, thought: Thought): void {
  creature.thought = thought;
  awaitArrival(creature);
}

export function halt(creature: Creature): void {
  if (!creature.isMoving) return;
  creature.spline = undefined;
  creature.broadcast('SMSG_MONSTER_MOVE', {
    guid: creature.guid,
    start: pointOf(creature),
    splineId: ++creature.splineId,
    moveType: MoveType.stop,
  });
}

/** Adds points between a path's corners, at the height of the mesh, so that its walker keeps to the ground. */
export function draped({ world, map }: Pick<Creature, 'world' | 'map'>, corners: Point[]): Point[] {
  const points = corners.slice(0, 1);
  for (let corner = 1; corner < corners.length; corner++) {
    const steps = Math.ceil(flatDistance(corners[corner - 1], corners[corner]) / DRAPE_YARDS);
    for (let step = 1; step < steps; step++) {
      const point = interpolate(corners[corner - 1], corners[corner], step / steps);
      const { x, y, z } = point;
      point.z = world.navigation.heightAt(map, { x, y, z: points[points.length - 1].z }) ?? z;
      points.push(point);
    }
    points.push(corners[corner]);
  }
  return points;
}

/** Over the navmesh; as on the emulators, straight there if that has no way. */
export function pathOrLine(creature: Creature, to: Point): Point[] {
  const { status, points } = creature.world.navigation.findPath(creature.map, creature, to);
  return status === 'complete' ? draped(creature, points) : [pointOf(creature), pointOf(to)];
}
