import { bearing, distance, flatDistance, type Place, type Point, pointOf } from '../../src/atlas/space.ts';
import { BodyMode, type Physics } from '../../wasm/physics.ts';

const RUN_SPEED = 7;
const FRAME_SECONDS = 0.05;

/** Runs straight from corner to corner, with no cleverness, and says where that went wrong. */
export function mishapOn(physics: Physics, from: Place, corners: Point[], goal: Point) {
  const body = physics.createBody();
  const mishap = (what: string) => ({ what, at: pointOf(body), from: pointOf(from), goal: pointOf(goal) });
  body.place(from);
  try {
    for (const corner of corners) {
      let framesLeft = 20 + (1.5 * flatDistance(body, corner)) / (RUN_SPEED * FRAME_SECONDS);
      while (flatDistance(body, corner) > 0.05) {
        if (framesLeft-- < 0) return mishap('stuck');
        body.facing = bearing(body, corner);
        body.speed = Math.min(RUN_SPEED, flatDistance(body, corner) / FRAME_SECONDS);
        physics.step();
        if (body.mode === BodyMode.falling) return mishap('fell');
      }
    }
    return distance(body, goal) < 1 ? undefined : mishap('ended elsewhere');
  } finally {
    body.release();
  }
}
