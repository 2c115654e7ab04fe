import { type Body, BodyMode } from '../../wasm/body.ts';
import { bearing, flatDistance, type Point, pointOf, stepFrom } from '../atlas/space.ts';
import { HEARTBEAT_MS } from '../protocol/movement-constants.ts';
import { FRAME_MS } from '../runtime/frame-loop.ts';

export const AT_POINT_YARDS = 0.2;
export const SAME_FLOOR_YARDS = 1.5;

const SIDESTEP_YARDS = [0.6, 1.8];
/** In eighths of a turn from the way ahead. */
const SIDESTEP_TURNS = [2, -2, 1, -1, 3, -3, 4];
const MAX_SKIPPED_CORNERS = 2;
const MAX_FRAMES = 120;
const MAX_IDLE_FRAMES = 3;
/** A body that has come this much nearer to the corner that it was making for is past the obstacle. */
const CLEAR_YARDS = 4;
/** Well short of a fall that hurts. */
const MAX_DROP_YARDS = 8;

/** Step aside to `via`, if there is one; then make for the corner after those `skipped`, with a jump if `hops`. */
interface WayPast {
  via: Point | undefined;
  skipped: number;
  hops: boolean;
}

/** Runs a body at a point. True if it gets there or to within `enoughYards`, or is still going at the end. */
export function runsTo(body: Body, to: Point, speed: number, hops: boolean, enoughYards: number): boolean {
  let nearestYards = Infinity;
  let idleFrames = 0;
  let groundZ = body.z;
  for (let frame = 0; frame < MAX_FRAMES; frame++) {
    const yards = flatDistance(body, to);
    if (body.mode === BodyMode.falling) {
      if (groundZ - body.z > MAX_DROP_YARDS) return false;
      nearestYards = Infinity;
    } else {
      if (yards <= AT_POINT_YARDS) return Math.abs(body.z - to.z) <= SAME_FLOOR_YARDS;
      if (yards <= enoughYards) return true;
      idleFrames = nearestYards - yards > (speed * FRAME_MS) / 4000 ? 0 : idleFrames + 1;
      if (idleFrames === MAX_IDLE_FRAMES) return false;
      nearestYards = Math.min(nearestYards, yards);
      groundZ = body.z;
      body.facing = bearing(body, to);
      body.speed = Math.min(speed, (yards * 1000) / FRAME_MS);
      if (hops && frame === 0) body.jump();
    }
    if (body.mode === BodyMode.falling || (frame * FRAME_MS) % HEARTBEAT_MS === 0) body.mark(body);
    body.stepAlone();
  }
  return body.mode !== BodyMode.falling;
}

function search(body: Body, corners: Point[], speed: number): WayPast | undefined {
  const here = pointOf(body);
  const start = body.snapshot();
  const stances: { via: Point | undefined; stance: number[] }[] = [{ via: undefined, stance: start }];
  for (const yards of SIDESTEP_YARDS) {
    for (const eighths of SIDESTEP_TURNS) {
      body.restore(start);
      const aside = stepFrom(here, bearing(here, corners[0]) + (eighths * Math.PI) / 4, yards);
      if (runsTo(body, aside, speed, false, 0)) stances.push({ via: pointOf(body), stance: body.snapshot() });
    }
  }
  for (const hops of [false, true]) {
    for (const [skipped, corner] of corners.slice(0, MAX_SKIPPED_CORNERS + 1).entries()) {
      // Coming nearer to a later corner proves nothing: it may be on another floor.
      const enoughYards = skipped === 0 ? flatDistance(here, corner) - CLEAR_YARDS : 0;
      for (const { via, stance } of stances) {
        body.restore(stance);
        if (runsTo(body, corner, speed, hops, enoughYards)) return { via, skipped, hops };
      }
    }
  }
  return undefined;
}

/**
 * A navmesh may graze a doorpost or lead over a railing. This rehearses the small moves that a player would
 * try there, with the body itself, and then puts it back as it was.
 */
export function wayPast(body: Body, corners: Point[], speed: number): WayPast | undefined {
  const before = body.snapshot();
  const way = search(body, corners, speed);
  body.restore(before);
  return way;
}
