import type { Place } from '../../../src/atlas/space.ts';
import { MovementFlag } from '../../../src/protocol/constants/movement.ts';
import type { clientMovement, MovementInfo } from '../../../src/protocol/messages/movement.ts';
import type { BASE_SPEEDS } from '../../../src/protocol/movement-constants.ts';
import type { Report } from './rules.ts';

export type Gait = keyof typeof BASE_SPEEDS;
export type Launch = NonNullable<MovementInfo['jump']>;

export type Order =
  | { kind: 'speed'; gait: Gait; speed: number }
  | { kind: keyof typeof FLAG_OF; on: boolean }
  /** As on the wire: a negative `zSpeed` is upward. */
  | ({ kind: 'knockBack' } & Launch)
  /** A teleport stays on its map; a transfer goes through SMSG_NEW_WORLD. */
  | { kind: 'teleport' | 'transfer'; to: Place };

export type AckName = Extract<keyof typeof clientMovement, `${string}_ACK`>;

/** The fields of any ack's message. */
export interface Ack {
  counter?: number;
  movement?: MovementInfo;
  speed?: number;
  applied?: boolean;
}

export const FLAG_OF = {
  root: MovementFlag.rooted,
  waterWalk: MovementFlag.waterWalking,
  featherFall: MovementFlag.slowFalling,
  hover: MovementFlag.hovering,
} as const;

const ACK_OF: Record<Gait | Exclude<Order['kind'], 'speed'>, AckName> = {
  walk: 'CMSG_FORCE_WALK_SPEED_CHANGE_ACK',
  run: 'CMSG_FORCE_RUN_SPEED_CHANGE_ACK',
  runBack: 'CMSG_FORCE_RUN_BACK_SPEED_CHANGE_ACK',
  swim: 'CMSG_FORCE_SWIM_SPEED_CHANGE_ACK',
  swimBack: 'CMSG_FORCE_SWIM_BACK_SPEED_CHANGE_ACK',
  turn: 'CMSG_FORCE_TURN_RATE_CHANGE_ACK',
  root: 'CMSG_FORCE_MOVE_ROOT_ACK',
  waterWalk: 'CMSG_MOVE_WATER_WALK_ACK',
  featherFall: 'CMSG_MOVE_FEATHER_FALL_ACK',
  hover: 'CMSG_MOVE_HOVER_ACK',
  knockBack: 'CMSG_MOVE_KNOCK_BACK_ACK',
  teleport: 'MSG_MOVE_TELEPORT_ACK',
  transfer: 'MSG_MOVE_WORLDPORT_ACK',
};

// The figures are vMaNGOS's.
const ACK_MS = 4000;
const ACK_IN_TRANSIT_MS = 5 * ACK_MS;
const ECHO_TOLERANCE = 0.01;
const MAX_PENDING = 256;

function ackNameOf(order: Order): AckName {
  if (order.kind === 'root' && !order.on) return 'CMSG_FORCE_MOVE_UNROOT_ACK';
  return ACK_OF[order.kind === 'speed' ? order.gait : order.kind];
}

const echoes = (sent: number, echo = NaN): boolean => Math.abs(sent - echo) <= ECHO_TOLERANCE;

function agrees(order: Order, { speed, applied, movement }: Ack): boolean {
  if (order.kind === 'speed') return echoes(order.speed, speed);
  if (order.kind !== 'knockBack') return !('on' in order) || order.kind === 'root' || order.on === applied;
  const parts = ['cos', 'sin', 'xySpeed', 'zSpeed'] as const;
  return parts.every((part) => echoes(order[part], movement?.jump?.[part]));
}

interface Pending {
  order: Order;
  counter: number;
  sentAtMs: number;
  isOverdue: boolean;
}

/** The orders that a client has yet to acknowledge. */
export class PendingOrders {
  readonly #pending: Pending[] = [];
  readonly #report: Report;
  #counter = 0;

  constructor(report: Report) {
    this.#report = report;
  }

  /** Whether the body is between two places. */
  get inTransit(): boolean {
    return this.#pending.length > 0 && this.#pending.some(({ order }) => 'to' in order);
  }

  /** Returns the order's counter. A transfer carries none, and uses none up. */
  add(order: Order, nowMs: number): number {
    if (order.kind !== 'transfer') this.#counter++;
    if (this.#pending.length === MAX_PENDING) this.#pending.shift();
    this.#pending.push({ order, counter: this.#counter, sentAtMs: nowMs, isOverdue: false });
    return this.#counter;
  }

  /** The order that an ack answers rightly, which is then no longer pending. */
  settle(name: AckName, ack: Ack): Order | undefined {
    const asked = this.#pending.filter(({ order }) => ackNameOf(order) === name);
    const answered = asked.find(
      ({ order, counter }) => (order.kind === 'transfer' || counter === ack.counter) && agrees(order, ack),
    );
    if (answered) this.#pending.splice(this.#pending.indexOf(answered), 1);
    else this.#report(asked.length > 0 ? 'ack_wrong' : 'ack_unasked');
    return answered?.order;
  }

  /** Reports and returns the next order to have run out of time. A late ack still settles it. */
  takeOverdue(nowMs: number): Order | undefined {
    for (const pending of this.#pending) {
      if (pending.isOverdue) continue;
      if (nowMs - pending.sentAtMs <= (this.inTransit ? ACK_IN_TRANSIT_MS : ACK_MS)) return undefined;
      pending.isOverdue = true;
      this.#report('ack_missing');
      return pending.order;
    }
    return undefined;
  }
}
