import { type Body, BodyMode } from '../../wasm/physics.ts';
import { bearing, flatDistance, type Place, type Point, pointOf, turnBetween } from '../atlas/space.ts';
import { MovementFlag } from '../protocol/constants/movement.ts';
import type { Guid } from '../protocol/guid.ts';
import type { MovementInfo, MoveName } from '../protocol/messages/movement.ts';
import { BASE_SPEEDS, HEARTBEAT_MS } from '../protocol/movement-constants.ts';
import { FRAME_MS } from '../runtime/frame-loop.ts';
import { standUp } from './actions.ts';
import type { Client } from './client.ts';
import { Fact } from './facts.ts';
import {
  advance,
  createRoute,
  excuseDelay,
  FLOAT_YARDS,
  type Goal,
  type Route,
  type RouteEnd,
  riseTo,
  throwOff,
} from './route.ts';
import { locate, placeNow } from './units.ts';

const { forward, jumping, fallingFar, swimming, rooted, waterWalking, slowFalling, hovering } = MovementFlag;
const FALLING = jumping | fallingFar;
/** The flags that only an order from the server sets or clears. */
const ORDERED = rooted | waterWalking | slowFalling | hovering;
/** vMaNGOS deals fall damage only after a packet with `fallingFar`. */
const FAR_FALL_MS = 1000;
/** A shorter fall is a hop that leaves the character on its path. */
const HOP_MS = 400;
/** Sliding along a wall bends the course; a smaller error is not worth a packet. */
const STEERING_RADIANS = 0.06;

export interface MoverState {
  /** The movement flags that the server has last been told. */
  flags: number;
  reportedAtMs: number;
  fellAtMs: number;
  runSpeed: number;
  swimSpeed: number;
  /** False while the server steers the character, as when it is feared. */
  inControl: boolean;
  /** The spline along which the server is carrying the character; 0 for none. */
  carriedOn: number;
  leases: number;
  route: Route | undefined;
  plannedAtMs: number;
}

export const createMoverState = (leases = 0): MoverState => ({
  flags: 0,
  reportedAtMs: 0,
  fellAtMs: 0,
  runSpeed: BASE_SPEEDS.run,
  swimSpeed: BASE_SPEEDS.swim,
  inControl: true,
  carriedOn: 0,
  leases,
  route: undefined,
  plannedAtMs: 0,
});

/** Works the character's keys, and tells the server of each change in the way that its checks expect. */
export class Mover {
  readonly body: Body;
  readonly #client: Client;

  constructor(client: Client) {
    this.#client = client;
    this.body = client.physics.createBody();
  }

  get #state(): MoverState {
    return this.#client.state.mover;
  }

  get isAirborne(): boolean {
    return (this.#state.flags & FALLING) !== 0;
  }

  get isSwimming(): boolean {
    return (this.#state.flags & swimming) !== 0;
  }

  get canMove(): boolean {
    const { flags, inControl, carriedOn } = this.#state;
    return (flags & rooted) === 0 && inControl && carriedOn === 0;
  }

  /** The lease in force; 0 if nobody is moving the character. */
  get lease(): number {
    return this.#state.route?.lease ?? 0;
  }

  place(): Place {
    const { map, self } = this.#client.view;
    return { map, ...pointOf(self) };
  }

  /** Takes the movement lease, which voids the last holder's. */
  travel(goal: Goal): number {
    return this.#begin(goal, []);
  }

  /** The same, along straight legs with no planning. */
  travelStraight(points: Point[]): number {
    return this.#begin(undefined, points);
  }

  endOf(lease: number | undefined): RouteEnd | undefined {
    const { route } = this.#state;
    return route && route.lease === lease ? route.end : 'displaced';
  }

  /** Ends the lease. The character stops at the end of the frame, unless a new lease is taken by then. */
  release(): void {
    this.#state.route = undefined;
  }

  /** Stops at once, for an Action that needs the character still. */
  halt(): void {
    this.release();
    this.#stop();
  }

  face(guid: Guid): void {
    const unit = locate(this.#client, guid);
    if (unit) this.#turnTo(bearing(this.#client.view.self, unit));
  }

  /** Puts the character where the server says that it is. */
  moveTo(position: Point, facing: number): void {
    const { view } = this.#client;
    Object.assign(view.self, pointOf(position), { facing, spline: undefined });
    this.#state.flags &= ORDERED;
    this.#state.carriedOn = 0;
    this.freeze();
    this.#throwOff();
  }

  /** Takes all speed out of the body and holds it where the server was last told that it is. */
  freeze(): void {
    this.body.place(this.place());
    this.body.facing = this.#client.view.self.facing;
    this.body.speed = 0;
    this.#state.flags &= ~(forward | FALLING);
    this.#client.view.changed |= Fact.route;
  }

  /** What the next packet says of the character. */
  report(): MovementInfo {
    const { nowMs, view } = this.#client;
    const state = this.#state;
    const fallTimeMs = this.isAirborne ? nowMs - state.fellAtMs : 0;
    if (fallTimeMs >= FAR_FALL_MS) state.flags |= fallingFar;
    state.reportedAtMs = nowMs;
    const launch = this.isAirborne ? this.body.launch : undefined;
    return {
      flags: state.flags,
      timeMs: nowMs >>> 0,
      position: view.self,
      facing: view.self.facing,
      // vMaNGOS goes on scaling a character's speed by its last pitch after it has left the water.
      pitch: 0,
      fallTimeMs,
      jump: launch && {
        zSpeed: -launch.upwardSpeed,
        cos: launch.cos,
        sin: launch.sin,
        xySpeed: launch.horizontalSpeed,
      },
    };
  }

  beginFall(fallenMs: number): void {
    this.#state.flags = (this.#state.flags & ~(swimming | fallingFar)) | jumping;
    this.#state.fellAtMs = this.#client.nowMs - fallenMs;
  }

  /** The start of a frame: takes over where the kernel's step left the body. */
  follow(): void {
    const { body } = this;
    const { self } = this.#client.view;
    if (!this.canMove) {
      if (this.#state.carriedOn !== 0) this.#ride();
      return;
    }
    self.x = body.x;
    self.y = body.y;
    self.z = body.z;
    const known = this.isAirborne
      ? BodyMode.falling
      : this.isSwimming
        ? BodyMode.swimming
        : BodyMode.grounded;
    if (body.mode !== known) this.#changeMode(body.mode, known);
  }

  /** The end of a frame: sets the body going for the kernel's next step. */
  steer(): void {
    const client = this.#client;
    const state = this.#state;
    const { route } = state;
    if (route && (!this.canMove || this.isAirborne)) excuseDelay(client, route);
    else {
      const speed = this.isSwimming ? state.swimSpeed : state.runSpeed;
      const wasOver = route?.end !== undefined;
      const aim = route && advance(client, route, speed, this.isSwimming);
      if (aim) this.#headFor(aim, route, speed);
      else this.#stop();
      if (route?.end && !wasOver) client.view.changed |= Fact.route;
    }
    if (state.flags & (forward | FALLING) && client.nowMs - state.reportedAtMs >= HEARTBEAT_MS)
      this.#send('MSG_MOVE_HEARTBEAT');
  }

  #begin(goal: Goal | undefined, points: Point[]): number {
    const state = this.#state;
    state.route = createRoute(this.#client, ++state.leases, goal, points);
    return state.leases;
  }

  #send(name: MoveName): void {
    this.#client.send(name, { movement: this.report() });
  }

  #turnTo(facing: number): void {
    this.body.facing = this.#client.view.self.facing = facing;
    if (this.#state.inControl && this.#state.carriedOn === 0) this.#send('MSG_MOVE_SET_FACING');
  }

  #stop(): void {
    if ((this.#state.flags & forward) === 0) return;
    this.body.speed = 0;
    this.#state.flags &= ~forward;
    this.#send('MSG_MOVE_STOP');
  }

  #headFor(aim: Point, route: Route, speed: number): void {
    const { view, physics } = this.#client;
    const { self } = view;
    const flatYards = flatDistance(self, aim);
    let rise = this.isSwimming ? riseTo(route, self) : 0;
    if (rise > 0 && (physics.liquidAt(view.map, self.x, self.y)?.level ?? 0) - self.z <= FLOAT_YARDS)
      rise = 0;
    // A swimmer with far to go comes up for air first.
    this.body.pitch =
      rise > 0 ? Math.max(Math.atan2(rise, flatYards), Math.PI / 4) : Math.atan2(rise, flatYards);
    const facing = bearing(self, aim);
    if (flatYards > 0.1 && turnBetween(facing, self.facing) > STEERING_RADIANS) this.#turnTo(facing);
    // The last step to a corner is a short one, so that the body stays on the path.
    this.body.speed = Math.min(speed, ((flatYards + Math.abs(rise)) * 1000) / FRAME_MS);
    if (this.#state.flags & forward) return;
    standUp(this.#client);
    this.#state.flags |= forward;
    this.#send('MSG_MOVE_START_FORWARD');
  }

  #changeMode(mode: BodyMode, from: BodyMode): void {
    const state = this.#state;
    const fallTimeMs = from === BodyMode.falling ? this.#client.nowMs - state.fellAtMs : 0;
    this.#client.view.changed |= Fact.route;
    if (mode === BodyMode.falling) {
      this.beginFall(this.body.fallMs);
      this.#send(from === BodyMode.swimming ? 'MSG_MOVE_STOP_SWIM' : 'MSG_MOVE_HEARTBEAT');
      return;
    }
    state.flags = (state.flags & ~(FALLING | swimming)) | (mode === BodyMode.swimming ? swimming : 0);
    if (mode === BodyMode.swimming) this.#send('MSG_MOVE_START_SWIM');
    else if (from === BodyMode.swimming) this.#send('MSG_MOVE_STOP_SWIM');
    else this.#client.send('MSG_MOVE_FALL_LAND', { movement: { ...this.report(), fallTimeMs } });
    if (fallTimeMs > HOP_MS) this.#throwOff();
  }

  #throwOff(): void {
    const { route } = this.#state;
    if (route) throwOff(route, this.#client.view.self);
  }

  #ride(): void {
    const client = this.#client;
    const self = placeNow(client, client.view.self);
    if (self.spline) return;
    const splineId = this.#state.carriedOn;
    this.moveTo(self, self.facing);
    client.send('CMSG_MOVE_SPLINE_DONE', { movement: this.report(), splineId });
  }
}
