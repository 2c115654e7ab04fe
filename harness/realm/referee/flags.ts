import { MovementFlag as Flag } from '../../../src/protocol/constants/movement.ts';
import type { MoveName } from '../../../src/protocol/messages/movement.ts';
import type { AckName } from './orders.ts';
import type { Report } from './rules.ts';

export type PacketName = MoveName | AckName;

export const STEERING = Flag.forward | Flag.backward | Flag.strafeLeft | Flag.strafeRight;
export const FALLING = Flag.jumping | Flag.fallingFar;
/** What vMaNGOS counts as moving: neither turning nor floating is. */
export const MOVING = STEERING | FALLING | Flag.pitchUp | Flag.pitchDown;

/** The one opcode in which each of these flags may first appear. */
const STARTS = new Map<PacketName, number>([
  ['MSG_MOVE_START_FORWARD', Flag.forward],
  ['MSG_MOVE_START_BACKWARD', Flag.backward],
  ['MSG_MOVE_START_STRAFE_LEFT', Flag.strafeLeft],
  ['MSG_MOVE_START_STRAFE_RIGHT', Flag.strafeRight],
  ['MSG_MOVE_START_TURN_LEFT', Flag.turnLeft],
  ['MSG_MOVE_START_TURN_RIGHT', Flag.turnRight],
  ['MSG_MOVE_START_PITCH_UP', Flag.pitchUp],
  ['MSG_MOVE_START_PITCH_DOWN', Flag.pitchDown],
  ['MSG_MOVE_START_SWIM', Flag.swimming],
]);
const NEEDS_START = [...STARTS.values()].reduce((all, flag) => all | flag);

/** Any other flag takes an order. */
const FREE = NEEDS_START | FALLING | Flag.walking | Flag.onTransport;

export const endsFall = (name: PacketName): boolean =>
  name === 'MSG_MOVE_FALL_LAND' || name === 'MSG_MOVE_START_SWIM';

/** Of a packet that is not an ack, since those may carry any direction. */
export function checkStart(name: MoveName, before: number, flags: number, report: Report): void {
  const own = STARTS.get(name) ?? 0;
  const strays = endsFall(name) ? 0 : flags & ~before & NEEDS_START & ~own;
  const stillSwims = name === 'MSG_MOVE_STOP_SWIM' && flags & Flag.swimming;
  if (strays || stillSwims || (flags & own) !== own) report('flag_outside_opcode');
}

/** `granted` holds the flags of the orders that are in force. */
export function checkFlags(
  name: PacketName,
  before: number,
  flags: number,
  granted: number,
  report: Report,
): void {
  if (flags & ~FREE & ~granted) report('flag_without_order');
  if (before & FALLING && !(flags & (FALLING | Flag.rooted)) && !endsFall(name)) report('bad_fall_end');
  if (!(granted & Flag.rooted)) return;
  // A body that is rooted in the air may hang there, or leave the flag off until it lands.
  const fallsOn = flags & FALLING && (before & FALLING || name === 'CMSG_MOVE_KNOCK_BACK_ACK');
  if (flags & Flag.rooted ? flags & MOVING : !fallsOn) report('moved_while_rooted');
}
