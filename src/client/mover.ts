import { type Body, BodyMode } from '../../wasm/physics.ts';
import { bearing, flatDistance, type Place, type Point, pointOf } from '../atlas/space.ts';
import { MovementFlag } from '../protocol/constants/movement.ts';
import type { Guid } from '../protocol/guid.ts';
import type { MovementInfo, MoveName } from '../protocol/messages/movement.ts';
import { HEARTBEAT_MS } from '../protocol/movement-constants.ts';
import { feelForDeck, groundOf, keepUp, leaveBerth, measureOnDeck } from './aboard.ts';
import { standUp } from './actions.ts';
import { hasStrayed, watchTriggers } from './area-triggers.ts';
import { ride } from './being-carried.ts';
import type { Client } from './client.ts';
import { Fact } from './facts.ts';
import type { MoverState } from './mover-state.ts';
import { createRoute, type Goal, type RouteEnd, throwOff } from './route.ts';
import { swimDepthOf } from './swimming.ts';
import { locate } from './units.ts';

const { forward, jumping, fallingFar, swimming, rooted, waterWalking, slowFalling, hovering } = MovementFlag;
const FALLING = jumping | fallingFar;
/** The flags that only an order from the server sets or clears. */
const ORDERED = rooted | waterWalking | slowFalling | hovering;
/** vMaNGOS deals fall damage only after a packet with `fallingFar`. */
const FAR_FALL_MS = 1000;
/** A shorter fall is a hop that leaves the character on its path. */
const HOP_MS = 400;
/** The same, after a jump of its own. */
const JUMP_MS = 1000;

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

  /** As far as the server has been told. */
  get #isFalling(): boolean {
    return (this.#state.flags & FALLING) !== 0;
  }

  /** True as soon as the character is put in the air, where no path begins. */
  get isAirborne(): boolean {
    return this.#isFalling || (this.canMove && this.body.mode === BodyMode.falling);
  }

  get isSwimming(): boolean {
    return (this.#state.flags & swimming) !== 0;
  }

  get isAdvancing(): boolean {
    return (this.#state.flags & forward) !== 0;
  }

  /** On firm ground, at its full speed, with nothing in the way. */
  get isRunningFreely(): boolean {
    const { body } = this;
    const { flags, runSpeed, berth } = this.#state;
    const isRunning = (flags & (forward | FALLING | swimming)) === forward && body.speed === runSpeed;
    return isRunning && !berth && !body.blocked;
  }

  get canMove(): boolean {
    const { flags, inControl, carriedOn, aboard, berth } = this.#state;
    return (flags & rooted) === 0 && inControl && carriedOn === 0 && (!aboard || berth !== undefined);
  }

  /** The server is moving the character, as in a charge. */
  get isCarried(): boolean {
    return this.#state.carriedOn !== 0;
  }

  /** Until something disturbs the character, `follow` and `steer` have nothing to do. */
  get isAtRest(): boolean {
    const { body } = this;
    const { route, flags, carriedOn, hasJumped, aboard, berth, triggers } = this.#state;
    if (aboard || berth || hasStrayed(triggers, this.#client.view.self)) return false;
    if (route || carriedOn !== 0 || hasJumped || (flags & (forward | FALLING | swimming)) !== 0) return false;
    const { x, y, z } = this.#client.view.self;
    return body.isAtRest && body.mode === BodyMode.grounded && body.x === x && body.y === y && body.z === z;
  }

  /** The lease in force; 0 if nobody is moving the character. */
  get lease(): number {
    return this.#state.route?.lease ?? 0;
  }

  place(): Place {
    const { map, self } = this.#client.view;
    return { map, x: self.x, y: self.y, z: self.z };
  }

  /** Takes the movement lease, which voids the last holder's. */
  travel(goal: Goal): number {
    return this.#begin(goal, []);
  }

  /** The same, along straight legs with no planning. The leg to the point `hopTo` begins with a jump. */
  travelStraight(points: Point[], hopTo?: number): number {
    return this.#begin(undefined, points, hopTo);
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
    this.stop();
  }

  start(): void {
    standUp(this.#client);
    this.body.swimDepth = swimDepthOf(this.#client.view);
    this.#state.flags |= forward;
    this.#send('MSG_MOVE_START_FORWARD');
  }

  jump(): void {
    this.body.jump();
    this.beginFall(0);
    this.#state.hasJumped = true;
    this.#send('MSG_MOVE_JUMP');
  }

  /** Lets go of the key, and keeps the lease. */
  stop(): void {
    if (!this.isAdvancing) return;
    this.body.speed = 0;
    this.#state.flags &= ~forward;
    this.#send('MSG_MOVE_STOP');
  }

  /** Tells the server where the character is. */
  beat(): void {
    this.#send('MSG_MOVE_HEARTBEAT');
  }

  beatIfDue(): void {
    const { flags, reportedAtMs } = this.#state;
    if (flags & (forward | FALLING) && this.#client.nowMs - reportedAtMs >= HEARTBEAT_MS) this.beat();
  }

  faceTowards(facing: number): void {
    if (this.#client.view.self.facing !== facing) this.#turnTo(facing);
  }

  face(guid: Guid): void {
    const unit = locate(this.#client, guid);
    if (unit && unit !== this.#client.view.self) this.#turnTo(bearing(this.#client.view.self, unit));
  }

  /** Puts the character where the server says that it is, which may be on a deck. */
  moveTo(position: Point, facing: number, aboard?: MoverState['aboard']): void {
    const { view } = this.#client;
    Object.assign(view.self, pointOf(position), { facing, spline: undefined });
    this.#state.flags &= ORDERED;
    this.#state.carriedOn = 0;
    this.#state.aboard = aboard;
    this.#state.berth = undefined;
    this.#state.triggers.clearYards = -1;
    this.freeze();
    // To vMaNGOS it is a teleport if a character reports one height and then, standing still, another.
    this.body.swimDepth = swimDepthOf(view);
    this.body.settle();
    if (aboard) keepUp(this.#client);
    else if (this.body.mode === BodyMode.grounded) view.self.z = this.body.z;
    this.#throwOff();
  }

  /** Takes all speed out of the body and holds it where the server was last told that it is. */
  freeze(): void {
    this.#client.stir();
    this.body.place({ map: groundOf(this.#client), ...pointOf(this.#client.view.self) });
    this.body.facing = this.#client.view.self.facing;
    this.body.speed = 0;
    this.#state.flags &= ~(forward | FALLING);
    this.#client.view.changed |= Fact.route;
  }

  /** What the next packet says of the character. */
  report(): MovementInfo {
    const { nowMs, view } = this.#client;
    const state = this.#state;
    if (this.#isFalling && state.fallMs >= FAR_FALL_MS) state.flags |= fallingFar;
    state.reportedAtMs = nowMs;
    this.body.mark(view.self);
    if (state.aboard) measureOnDeck(this.#client);
    const launch = this.#isFalling ? this.body.launch : undefined;
    return {
      flags: state.flags | (state.aboard ? MovementFlag.onTransport : 0),
      transport: state.aboard,
      timeMs: this.#client.clockMs,
      position: view.self,
      facing: view.self.facing,
      // vMaNGOS goes on scaling a character's speed by its last pitch after it has left the water.
      pitch: 0,
      fallTimeMs: state.fallMs,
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
    this.#state.fallMs = fallenMs;
  }

  /** The start of a frame: takes over where the kernel's step left the body. */
  follow(): void {
    const { body } = this;
    const { view, nowMs } = this.#client;
    const { self } = view;
    const state = this.#state;
    if (this.#isFalling) state.fallMs = nowMs - state.fellAtMs;
    if (!this.canMove) {
      if (state.carriedOn !== 0) ride(this.#client);
      else if (state.aboard || state.berth) keepUp(this.#client);
      return;
    }
    const strideYards = state.berth ? flatDistance(self, body) : 0;
    self.x = body.x;
    self.y = body.y;
    self.z = body.z;
    if (state.berth) feelForDeck(this.#client, state.berth, strideYards);
    const known = this.#isFalling
      ? BodyMode.falling
      : this.isSwimming
        ? BodyMode.swimming
        : BodyMode.grounded;
    if (body.mode !== known) this.#changeMode(body.mode, known);
    // A root or a teleport cut the jump short.
    else if (state.hasJumped && known === BodyMode.grounded) this.#changeMode(known, BodyMode.falling);
    if (state.berth) keepUp(this.#client);
    watchTriggers(this.#client);
  }

  #begin(goal: Goal | undefined, points: Point[], hopTo?: number): number {
    const state = this.#state;
    this.#client.stir();
    if (state.berth && !state.aboard && !this.isAirborne) leaveBerth(this.#client);
    state.route = createRoute(this.#client, ++state.leases, goal, points);
    state.route.hopTo = hopTo;
    state.steadyUntilMs = 0;
    return state.leases;
  }

  #send(name: MoveName): void {
    this.#client.send(name, { movement: this.report() });
  }

  #turnTo(facing: number): void {
    this.#state.steadyUntilMs = 0;
    this.body.facing = this.#client.view.self.facing = facing;
    if (this.#state.inControl && this.#state.carriedOn === 0) this.#send('MSG_MOVE_SET_FACING');
  }

  #changeMode(mode: BodyMode, from: BodyMode): void {
    const state = this.#state;
    this.#client.view.changed |= Fact.route;
    if (mode === BodyMode.falling) {
      this.beginFall(this.body.fallMs);
      this.#send(from === BodyMode.swimming ? 'MSG_MOVE_STOP_SWIM' : 'MSG_MOVE_HEARTBEAT');
      return;
    }
    state.flags = (state.flags & ~(FALLING | swimming)) | (mode === BodyMode.swimming ? swimming : 0);
    if (mode === BodyMode.swimming) this.#send('MSG_MOVE_START_SWIM');
    else if (from === BodyMode.swimming) this.#send('MSG_MOVE_STOP_SWIM');
    else this.#send('MSG_MOVE_FALL_LAND');
    if (from === BodyMode.falling && state.fallMs > (state.hasJumped ? JUMP_MS : HOP_MS)) this.#throwOff();
    state.hasJumped = false;
  }

  #throwOff(): void {
    const { route } = this.#state;
    if (route) throwOff(route, this.#client.view.self);
  }
}
