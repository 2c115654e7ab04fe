import { BodyMode } from '../../wasm/physics.ts';
import { bearing, flatDistance, type Point, turnBetween } from '../atlas/space.ts';
import { BASE_SPEEDS } from '../protocol/movement-constants.ts';
import { FRAME_MS } from '../runtime/frame-loop.ts';
import type { Client } from './client.ts';
import { Fact } from './facts.ts';
import { advance, excuseDelay, isOnLastLeg, type Route, steadyMsOf, takeHop } from './route.ts';
import { riseTo } from './swimming.ts';

/** Sliding along a wall bends the course; a smaller error is not worth a packet. */
const STEERING_RADIANS = 0.06;
/** Over a long leg even that would leave the path, so the course may miss its corner by no more than this. */
const STEERING_YARDS = 0.25;

function headFor(client: Client, aim: Point, route: Route, speed: number): void {
  const { mover } = client;
  const { body } = mover;
  const { self } = client.view;
  const flatYards = flatDistance(self, aim);
  const rise = mover.isSwimming ? riseTo(client, aim, isOnLastLeg(route)) : 0;
  // Air matters more than headway.
  body.pitch = rise > 0 ? Math.max(Math.atan2(rise, flatYards), Math.PI / 4) : Math.atan2(rise, flatYards);
  const facing = bearing(self, aim);
  const slackRadians = Math.min(STEERING_RADIANS, STEERING_YARDS / flatYards);
  if (flatYards > 0.1 && turnBetween(facing, self.facing) > slackRadians) mover.faceTowards(facing);
  // The last step to a corner is a short one, so that the body stays on the path.
  body.speed = Math.min(speed, ((flatYards + Math.abs(rise)) * 1000) / FRAME_MS);
  if (!mover.isAdvancing) mover.start();
  else if (body.mode === BodyMode.grounded && takeHop(route)) mover.jump();
}

function keepTo(client: Client, route: Route): void {
  const { mover, view, nowMs } = client;
  const state = client.state.mover;
  if (nowMs < state.steadyUntilMs && mover.isRunningFreely) return;
  state.steadyUntilMs = 0;
  if (!mover.canMove || mover.isAirborne) {
    excuseDelay(client, route);
    return;
  }
  // A jump on to a deck was rehearsed on foot, and a mount would carry it over the other side.
  const mostSpeed = state.berth && route.hopTo !== undefined ? BASE_SPEEDS.run : Number.POSITIVE_INFINITY;
  const speed = Math.min(mostSpeed, mover.isSwimming ? state.swimSpeed : state.runSpeed);
  const wasOver = route.end !== undefined;
  const aim = advance(client, route, speed, mover.isSwimming);
  if (aim) {
    headFor(client, aim, route, speed);
    state.steadyUntilMs = nowMs + steadyMsOf(client, route, speed);
  } else mover.stop();
  if (route.end && !wasOver) view.changed |= Fact.route;
}

/** The end of a frame: sets the body going for the kernel's next step. */
export function steer(client: Client): void {
  const { route } = client.state.mover;
  if (route) keepTo(client, route);
  else client.mover.stop();
  client.mover.beatIfDue();
}
