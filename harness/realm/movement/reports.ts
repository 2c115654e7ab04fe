import { MovementFlag } from '../../../src/protocol/constants/movement.ts';
import { MOVE_NAMES, type MovementInfo, type MoveName } from '../../../src/protocol/messages/movement.ts';
import type { Player } from '../entities/player.ts';
import { isBarred, SHUTTING_MS } from '../objects/doors.ts';
import type { Ack, AckName } from '../referee/orders.ts';
import type { Rules } from '../rules.ts';
import { lookAround, reveal } from '../sight/visibility.ts';
import { type Mover, restingAt } from './mover.ts';
import { enterMap } from './presence.ts';

/** What onlookers are sent once a client has acknowledged an order. */
const STATE_RELAYS = {
  CMSG_FORCE_MOVE_ROOT_ACK: 'MSG_MOVE_ROOT',
  CMSG_FORCE_MOVE_UNROOT_ACK: 'MSG_MOVE_UNROOT',
  CMSG_MOVE_WATER_WALK_ACK: 'MSG_MOVE_WATER_WALK',
  CMSG_MOVE_FEATHER_FALL_ACK: 'MSG_MOVE_FEATHER_FALL',
  CMSG_MOVE_HOVER_ACK: 'MSG_MOVE_HOVER',
} as const;

const SPEED_RELAYS = {
  CMSG_FORCE_WALK_SPEED_CHANGE_ACK: 'MSG_MOVE_SET_WALK_SPEED',
  CMSG_FORCE_RUN_SPEED_CHANGE_ACK: 'MSG_MOVE_SET_RUN_SPEED',
  CMSG_FORCE_RUN_BACK_SPEED_CHANGE_ACK: 'MSG_MOVE_SET_RUN_BACK_SPEED',
  CMSG_FORCE_SWIM_SPEED_CHANGE_ACK: 'MSG_MOVE_SET_SWIM_SPEED',
  CMSG_FORCE_SWIM_BACK_SPEED_CHANGE_ACK: 'MSG_MOVE_SET_SWIM_BACK_SPEED',
  CMSG_FORCE_TURN_RATE_CHANGE_ACK: 'MSG_MOVE_SET_TURN_RATE',
} as const;

function relocate(player: Player, mover: Mover, movement: MovementInfo, name: MoveName): void {
  mover.report = movement;
  player.facing = movement.facing;
  player.moveTo(movement.position);
  player.world.grid.file(player);
  player.world.events.emit('moved', player, name);
}

function move(player: Player, { movement }: { movement: MovementInfo }, name: MoveName): void {
  const { mover, guid, world } = player;
  mover?.referee.allowFor(world.clock.behindMs);
  if (!mover?.referee.move(name, movement, world.nowMs)) return;
  // One that is knocked back cannot steer clear of a door.
  const isThrown = (mover.report.flags & MovementFlag.jumping) !== 0 && mover.isKnockedBack;
  mover.isKnockedBack = isThrown;
  if (!isThrown && isBarred(player, movement.position, SHUTTING_MS)) player.violate('through_door');
  player.broadcast(name, { guid, movement }, player);
  relocate(player, mover, movement, name);
}

/** Says whether the referee took the ack, and the position in it. */
function acknowledge(player: Player, ack: Ack, name: AckName): boolean {
  const { mover, world } = player;
  mover?.referee.allowFor(world.clock.behindMs);
  if (!mover?.referee.ack(name, ack, world.nowMs)) return false;
  if (ack.movement) relocate(player, mover, ack.movement, 'MSG_MOVE_HEARTBEAT');
  return true;
}

/** Moves a character to where it was sent, and says whether it had anywhere to go. */
export function reachDestination(player: Player): boolean {
  const { destination, mover, world } = player;
  if (!destination || !mover) return false;
  player.destination = undefined;
  player.putAt(destination);
  mover.report = restingAt(destination, world.nowMs, mover.report.flags);
  mover.fallFromZ = destination.z;
  return true;
}

function forEachOf<Name extends string, Handler>(names: Name[], handler: Handler): Record<Name, Handler> {
  return Object.fromEntries(names.map((name) => [name, handler])) as Record<Name, Handler>;
}

const keysOf = <Name extends string>(table: Record<Name, unknown>): Name[] => Object.keys(table) as Name[];

type Acked = { movement: MovementInfo };

export const reports: Rules = {
  requests: {
    ...forEachOf(MOVE_NAMES, move),
    ...forEachOf(keysOf(STATE_RELAYS), (player: Player, ack: Acked, name: keyof typeof STATE_RELAYS) => {
      if (!acknowledge(player, ack, name)) return;
      player.broadcast(STATE_RELAYS[name], { ...ack, guid: player.guid }, player);
    }),
    ...forEachOf(
      keysOf(SPEED_RELAYS),
      (player: Player, ack: Acked & { speed: number }, name: keyof typeof SPEED_RELAYS) => {
        if (!acknowledge(player, ack, name)) return;
        player.broadcast(SPEED_RELAYS[name], { ...ack, guid: player.guid }, player);
      },
    ),
    CMSG_MOVE_KNOCK_BACK_ACK(player, ack, name) {
      const { movement } = ack;
      if (!acknowledge(player, ack, name) || !movement.jump) return;
      if (player.mover) player.mover.isKnockedBack = true;
      player.broadcast('MSG_MOVE_KNOCK_BACK', { guid: player.guid, movement, ...movement.jump }, player);
    },
    MSG_MOVE_TELEPORT_ACK(player, ack, name) {
      const { mover, guid } = player;
      if (!mover || !acknowledge(player, ack, name) || !player.cell || !reachDestination(player)) return;
      player.broadcast('MSG_MOVE_TELEPORT', { guid, movement: mover.report }, player);
      reveal(player);
      lookAround(player);
    },
    MSG_MOVE_WORLDPORT_ACK(player, _, name) {
      if (acknowledge(player, {}, name) && reachDestination(player)) enterMap(player);
    },
  },
};
