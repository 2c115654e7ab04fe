import { type Place, TILE_YARDS, TILES_PER_SIDE } from '../../../src/atlas/space.ts';
import type { MovementInfo, MoveName } from '../../../src/protocol/messages/movement.ts';
import { BodyCheck } from './body-check.ts';
import { ClockCheck } from './clock-check.ts';
import { checkFlags, checkStart, endsFall, MOVING, type PacketName } from './flags.ts';
import { type Ack, type AckName, FLAG_OF, type Order, PendingOrders } from './orders.ts';
import type { Report } from './rules.ts';
import type { Solids } from './solids.ts';

/** Short of the map's edge by more than any check looks around a body. */
const WORLD_YARDS = (TILES_PER_SIDE * TILE_YARDS) / 2 - 100;
/** The emulators drop a packet with a larger facing. */
const MAX_FACING = 4 * Math.PI;

const isValid = ({ position: { x, y, z }, facing, jump }: MovementInfo): boolean =>
  Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) < WORLD_YARDS &&
  Math.abs(facing) <= MAX_FACING &&
  (!jump || Number.isFinite(jump.zSpeed + jump.xySpeed + jump.cos + jump.sin));

/**
 * Judges one character's movement, at least as strictly as vMaNGOS. A breach is reported and play goes on
 * from where the client says it is, so that one fault counts once.
 *
 * @example
 * const counter = referee.order({ kind: 'root', on: true }, nowMs);
 * if (referee.ack('CMSG_FORCE_MOVE_ROOT_ACK', message, nowMs)) relocate(message.movement);
 */
export class MovementReferee {
  readonly #report: Report;
  readonly #orders: PendingOrders;
  readonly #clock: ClockCheck;
  readonly #body: BodyCheck;
  #grantedFlags = 0;
  #isSteered = false;

  constructor(solids: Solids, place: Place, nowMs: number, report: Report) {
    this.#report = report;
    this.#orders = new PendingOrders(report);
    this.#clock = new ClockCheck(nowMs, report);
    this.#body = new BodyCheck(solids, place, report);
  }

  /** Returns the counter to send. An order binds from its ack on, or once that is overdue. */
  order(order: Order, nowMs: number): number {
    return this.#orders.add(order, nowMs);
  }

  /** Returns whether the realm should act on the ack: take its movement, or finish its teleport. */
  ack(name: AckName, ack: Ack, nowMs: number): boolean {
    const order = this.#orders.settle(name, ack);
    if (!order) return false;
    if ('to' in order) {
      this.#body.placeAt(order.to);
      return true;
    }
    // An ack carries its order's flag already, but the way to it was made at the old speed.
    this.#grant(order);
    const isTaken = ack.movement !== undefined && this.#judge(name, ack.movement, nowMs);
    this.#setSpeed(order);
    return isTaken;
  }

  /** Returns whether the realm should take the packet. It must not be changed afterwards. */
  move(name: MoveName, movement: MovementInfo, nowMs: number): boolean {
    const before = this.#body.last.flags;
    if (!this.#judge(name, movement, nowMs)) return false;
    checkStart(name, before, movement.flags, this.#report);
    return true;
  }

  /** While the realm steers the body, what its client says of its place is dropped, as on vMaNGOS. */
  takeOver(): void {
    this.#isSteered = true;
  }

  handBack(place: Place): void {
    this.#isSteered = false;
    this.#body.placeAt(place);
  }

  /** Notices what has not come: an ack, or a mover's next packet. Any pace up to once a frame will do. */
  tick(nowMs: number): void {
    for (let order = this.#orders.takeOverdue(nowMs); order; order = this.#orders.takeOverdue(nowMs)) {
      this.#grant(order);
      this.#setSpeed(order);
    }
    if (this.#body.last.flags & MOVING && !this.#isAway) this.#clock.listen(nowMs);
  }

  get #isAway(): boolean {
    return this.#isSteered || this.#orders.inTransit;
  }

  #judge(name: PacketName, movement: MovementInfo, nowMs: number): boolean {
    if (!isValid(movement)) {
      this.#report('invalid_position');
      return false;
    }
    const body = this.#body;
    if (this.#isAway) {
      // It may have been sent before the teleport or the spline was seen.
      if (endsFall(name)) body.hasJumped = false;
      return false;
    }
    const gapMs = this.#clock.stamp(movement.timeMs, nowMs, (body.last.flags & MOVING) !== 0);
    checkFlags(name, body.last.flags, movement.flags, this.#grantedFlags, this.#report);
    body.follow(name, movement, gapMs / 1000);
    return true;
  }

  #grant(order: Order): void {
    if (!('on' in order)) return;
    const flag = FLAG_OF[order.kind];
    this.#grantedFlags = order.on ? this.#grantedFlags | flag : this.#grantedFlags & ~flag;
  }

  #setSpeed(order: Order): void {
    if (order.kind === 'speed') this.#body.speeds[order.gait] = order.speed;
  }
}
