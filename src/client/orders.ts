import { MovementFlag } from '../protocol/constants/movement.ts';
import type { ServerMessageHandlers } from '../protocol/dispatch.ts';
import type { Guid } from '../protocol/guid.ts';
import type { MovementInfo } from '../protocol/messages/movement.ts';
import type { Client } from './client.ts';
import { relayed } from './observe/objects.ts';
import { observations } from './observe/observations.ts';

// What the server orders of the character's movement. Each order is obeyed and acknowledged in one frame.

interface Order {
  guid: Guid;
  counter: number;
}

const isOwn = (client: Client, { guid }: { guid: Guid }): boolean =>
  guid === client.state.handshake.character;

const ack = (client: Client, { guid, counter }: Order): Order & { movement: MovementInfo } => ({
  guid,
  counter,
  movement: client.mover.report(),
});

const own =
  <Message extends { guid: Guid }>(obey: (client: Client, order: Message) => void) =>
  (client: Client, order: Message): void => {
    if (isOwn(client, order)) obey(client, order);
  };

function setFlag({ state, mover }: Client, flag: number, on: boolean): void {
  state.mover.flags = on ? state.mover.flags | flag : state.mover.flags & ~flag;
  mover.body.waterWalk = (state.mover.flags & MovementFlag.waterWalking) !== 0;
  mover.body.slowFall = (state.mover.flags & MovementFlag.slowFalling) !== 0;
}

type SpeedAck =
  `CMSG_FORCE_${'WALK_SPEED' | 'RUN_SPEED' | 'RUN_BACK_SPEED' | 'SWIM_SPEED' | 'SWIM_BACK_SPEED' | 'TURN_RATE'}_CHANGE_ACK`;

const speedChange = (name: SpeedAck, gait?: 'runSpeed' | 'swimSpeed') =>
  own<Order & { speed: number }>((client, order) => {
    if (gait) client.state.mover[gait] = order.speed;
    client.send(name, { ...ack(client, order), speed: order.speed });
  });

const toggle = (
  name: `CMSG_MOVE_${'WATER_WALK' | 'FEATHER_FALL' | 'HOVER'}_ACK`,
  flag: number,
  applied: boolean,
) =>
  own<Order>((client, order) => {
    setFlag(client, flag, applied);
    client.send(name, { ...ack(client, order), applied });
  });

/** A character that is rooted in the air hangs there, which is what vMaNGOS expects of this client build. */
const rooting = (name: `CMSG_FORCE_MOVE_${'ROOT' | 'UNROOT'}_ACK`, on: boolean) =>
  own<Order>((client, order) => {
    if (on || client.state.mover.flags & MovementFlag.rooted) client.mover.freeze();
    setFlag(client, MovementFlag.rooted, on);
    client.send(name, ack(client, order));
  });

export const orders: ServerMessageHandlers<Client> = {
  SMSG_FORCE_RUN_SPEED_CHANGE: speedChange('CMSG_FORCE_RUN_SPEED_CHANGE_ACK', 'runSpeed'),
  SMSG_FORCE_SWIM_SPEED_CHANGE: speedChange('CMSG_FORCE_SWIM_SPEED_CHANGE_ACK', 'swimSpeed'),
  SMSG_FORCE_WALK_SPEED_CHANGE: speedChange('CMSG_FORCE_WALK_SPEED_CHANGE_ACK'),
  SMSG_FORCE_RUN_BACK_SPEED_CHANGE: speedChange('CMSG_FORCE_RUN_BACK_SPEED_CHANGE_ACK'),
  SMSG_FORCE_SWIM_BACK_SPEED_CHANGE: speedChange('CMSG_FORCE_SWIM_BACK_SPEED_CHANGE_ACK'),
  SMSG_FORCE_TURN_RATE_CHANGE: speedChange('CMSG_FORCE_TURN_RATE_CHANGE_ACK'),
  SMSG_FORCE_MOVE_ROOT: rooting('CMSG_FORCE_MOVE_ROOT_ACK', true),
  SMSG_FORCE_MOVE_UNROOT: rooting('CMSG_FORCE_MOVE_UNROOT_ACK', false),
  SMSG_MOVE_WATER_WALK: toggle('CMSG_MOVE_WATER_WALK_ACK', MovementFlag.waterWalking, true),
  SMSG_MOVE_LAND_WALK: toggle('CMSG_MOVE_WATER_WALK_ACK', MovementFlag.waterWalking, false),
  SMSG_MOVE_FEATHER_FALL: toggle('CMSG_MOVE_FEATHER_FALL_ACK', MovementFlag.slowFalling, true),
  SMSG_MOVE_NORMAL_FALL: toggle('CMSG_MOVE_FEATHER_FALL_ACK', MovementFlag.slowFalling, false),
  SMSG_MOVE_SET_HOVER: toggle('CMSG_MOVE_HOVER_ACK', MovementFlag.hovering, true),
  SMSG_MOVE_UNSET_HOVER: toggle('CMSG_MOVE_HOVER_ACK', MovementFlag.hovering, false),

  SMSG_MOVE_KNOCK_BACK: own((client, order) => {
    client.mover.body.knockBack(order.cos, order.sin, order.xySpeed, -order.zSpeed);
    client.mover.beginFall(0);
    client.send('CMSG_MOVE_KNOCK_BACK_ACK', ack(client, order));
  }),
  MSG_MOVE_TELEPORT_ACK: own((client, { guid, counter, movement }) => {
    client.send('MSG_MOVE_TELEPORT_ACK', { guid, counter, timeMs: client.nowMs >>> 0 });
    client.mover.moveTo(movement.position, movement.facing);
  }),
  SMSG_NEW_WORLD(client, destination, name) {
    observations.SMSG_NEW_WORLD?.(client, destination, name);
    client.mover.release();
    client.mover.moveTo(destination.position, destination.facing);
    client.send('MSG_MOVE_WORLDPORT_ACK', {});
  },
  // vMaNGOS answers a move that it rejects with the position that it holds to, and forgets the keys.
  MSG_MOVE_HEARTBEAT(client, message) {
    if (isOwn(client, message)) client.mover.moveTo(message.movement.position, message.movement.facing);
    else relayed(client, message);
  },
  SMSG_MONSTER_MOVE(client, message, name) {
    observations.SMSG_MONSTER_MOVE?.(client, message, name);
    if (!isOwn(client, message) || !message.path) return;
    client.mover.freeze();
    client.state.mover.carriedOn = message.splineId;
  },
  SMSG_CLIENT_CONTROL_UPDATE: own((client, { guid, mayMove }) => {
    const { mover } = client.state;
    if (mover.inControl === mayMove) return;
    client.mover.freeze();
    mover.inControl = mayMove;
    if (mayMove) client.send('CMSG_SET_ACTIVE_MOVER', { guid });
  }),
  SMSG_UPDATE_OBJECT(client, message, name) {
    const { self } = client.view;
    observations.SMSG_UPDATE_OBJECT?.(client, message, name);
    if (client.view.self === self) return;
    for (const block of message.blocks) {
      if (!('living' in block && block.living && isOwn(client, block))) continue;
      // vMaNGOS drops every move until it has been told whom the client steers.
      client.send('CMSG_SET_ACTIVE_MOVER', { guid: block.guid });
      client.state.mover.runSpeed = block.living.speeds.run;
      client.state.mover.swimSpeed = block.living.speeds.swim;
      client.mover.moveTo(block.living.position, block.living.facing);
    }
  },
};
