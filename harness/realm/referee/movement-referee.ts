import { type Place, type Point, TILE_YARDS, TILES_PER_SIDE } from '../../../src/atlas/space.ts';
import { toDeck, toWorld } from '../../../src/atlas/timetable.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import type { MovementInfo, MoveName } from '../../../src/protocol/messages/movement.ts';
import { BodyCheck } from './body-check.ts';
import { ClockCheck } from './clock-check.ts';
import { type Deck, isWithinDeck, solidsOf } from './decks.ts';
import { checkFlags, checkStart, endsFall, MOVING, type PacketName } from './flags.ts';
import { type Ack, type AckName, FLAG_OF, type Order, PendingOrders } from './orders.ts';
import type { Report } from './rules.ts';
import type { Solids } from './solids.ts';

/** Short of the map's edge by more than any check looks around a body. */
const WORLD_YARDS = (TILES_PER_SIDE * TILE_YARDS) / 2 - 100;
/** The emulators drop a packet with a larger facing. */
const MAX_FACING = 4 * Math.PI;

const isValid = ({ position: { x, y, z }, facing, jump, transport }: MovementInfo): boolean =>
  Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) < WORLD_YARDS &&
  Math.abs(facing) <= MAX_FACING &&
  (!transport || (isWithinDeck(transport.position) && Math.abs(transport.facing) <= MAX_FACING)) &&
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
  readonly #solids: Solids;
  readonly #deckOf: (guid: Guid) => Deck | undefined;
  /** While the body is on one, it is judged in that one's coordinates. */
  #deck: Deck | undefined;
  #map: number;
  #grantedFlags = 0;
  #isSteered = false;

  constructor(
    solids: Solids,
    place: Place,
    nowMs: number,
    report: Report,
    deckOf = (_: Guid): Deck | undefined => undefined,
  ) {
    this.#solids = solids;
    this.#deckOf = deckOf;
    this.#map = place.map;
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
      this.#putAshore(order.to);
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
    this.#putAshore(place);
  }

  /** For a passenger that has logged in, or come to another map. */
  putAboard(deck: Deck, position: Point): void {
    this.#deck = deck;
    this.#body.placeAt(solidsOf(deck.line), { map: 0, ...position });
  }

  /** Notices what has not come: an ack, or a mover's next packet. Any pace up to once a frame will do. */
  tick(nowMs: number): void {
    for (let order = this.#orders.takeOverdue(nowMs); order; order = this.#orders.takeOverdue(nowMs)) {
      this.#grant(order);
      this.#setSpeed(order);
    }
    if (this.#body.last.flags & MOVING && !this.#isAway) this.#clock.listen(nowMs);
  }

  /** The realm's own clock is now so far behind the true one. */
  allowFor(behindMs: number): void {
    this.#clock.allowFor(behindMs);
  }

  #putAshore(place: Place): void {
    this.#deck = undefined;
    this.#map = place.map;
    this.#body.placeAt(this.#solids, place);
  }

  /** A step on or off is measured by where the deck really is, so one that is not there makes it a teleport. */
  #stepTo(deck: Deck | undefined): void {
    const { position } = this.#body.last;
    const inWorld = this.#deck ? toWorld(this.#deck.pose, position) : position;
    if (deck) this.#body.changeGround(solidsOf(deck.line), { ...toDeck(deck.pose, inWorld), map: 0 });
    else this.#body.changeGround(this.#solids, { ...inWorld, map: this.#map });
    this.#deck = deck;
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
    const { transport } = movement;
    const deck = transport && this.#deckOf(transport.guid);
    if (transport && (!deck || (deck !== this.#deck && deck.pose.map !== this.#map))) {
      this.#report('not_on_transport');
      return false;
    }
    if (deck !== this.#deck) this.#stepTo(deck);
    const gapMs = this.#clock.stamp(movement.timeMs, nowMs, (body.last.flags & MOVING) !== 0);
    checkFlags(name, body.last.flags, movement.flags, this.#grantedFlags, this.#report);
    body.follow(name, transport ? { ...movement, position: transport.position } : movement, gapMs / 1000);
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
