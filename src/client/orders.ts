import { MovementFlag, SplineFlag } from '../protocol/constants/movement.ts';
import type { ServerMessageHandlers } from '../protocol/dispatch.ts';
import type { Guid } from '../protocol/guid.ts';
import type { MovementInfo } from '../protocol/messages/movement.ts';
import { beginRide, ride } from './being-carried.ts';
import type { Client } from './client.ts';
import { Fact } from './facts.ts';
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

/** A character that is rooted in the air hangs there, which is what vMaNGOS expects of this client build. */
function setFlag(client: Client, flag: number, on: boolean): void {
  const { state, mover } = client;
  client.stir();
  if (flag === MovementFlag.rooted && (on || state.mover.flags & flag)) mover.freeze();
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

const rooting = (name: `CMSG_FORCE_MOVE_${'ROOT' | 'UNROOT'}_ACK`, on: boolean) =>
  own<Order>((client, order) => {
    setFlag(client, MovementFlag.rooted, on);
    client.send(name, ack(client, order));
  });

// While the server steers the character, and when an ack is overdue, it tells of a change and wants no answer.
const toldFlag = (flag: number, on: boolean) => own((client) => setFlag(client, flag, on));

const toldSpeed = (gait: 'runSpeed' | 'swimSpeed') =>
  own<{ guid: Guid; speed: number }>((client, { speed }) => {
    client.state.mover[gait] = speed;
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

  SMSG_SPLINE_SET_RUN_SPEED: toldSpeed('runSpeed'),
  SMSG_SPLINE_SET_SWIM_SPEED: toldSpeed('swimSpeed'),
  SMSG_SPLINE_MOVE_ROOT: toldFlag(MovementFlag.rooted, true),
  SMSG_SPLINE_MOVE_UNROOT: toldFlag(MovementFlag.rooted, false),
  SMSG_SPLINE_MOVE_WATER_WALK: toldFlag(MovementFlag.waterWalking, true),
  SMSG_SPLINE_MOVE_LAND_WALK: toldFlag(MovementFlag.waterWalking, false),
  SMSG_SPLINE_MOVE_FEATHER_FALL: toldFlag(MovementFlag.slowFalling, true),
  SMSG_SPLINE_MOVE_NORMAL_FALL: toldFlag(MovementFlag.slowFalling, false),
  SMSG_SPLINE_MOVE_SET_HOVER: toldFlag(MovementFlag.hovering, true),
  SMSG_SPLINE_MOVE_UNSET_HOVER: toldFlag(MovementFlag.hovering, false),

  SMSG_MOVE_KNOCK_BACK: own((client, { guid, counter, ...jump }) => {
    client.mover.body.knockBack(jump.cos, jump.sin, jump.xySpeed, -jump.zSpeed);
    client.mover.beginFall(0);
    // The body turns a pull into a push the other way, but the ack must echo the order.
    client.send('CMSG_MOVE_KNOCK_BACK_ACK', { guid, counter, movement: { ...client.mover.report(), jump } });
  }),
  MSG_MOVE_TELEPORT_ACK: own((client, { guid, counter, movement }) => {
    client.send('MSG_MOVE_TELEPORT_ACK', { guid, counter, timeMs: client.clockMs });
    client.mover.moveTo(movement.position, movement.facing, movement.transport);
  }),
  SMSG_NEW_WORLD(client, destination, name) {
    observations.SMSG_NEW_WORLD?.(client, destination, name);
    client.mover.release();
    // A passenger is told its place on the deck, and learns where that is when it is next described.
    if (!client.state.mover.aboard) client.mover.moveTo(destination.position, destination.facing);
    client.send('MSG_MOVE_WORLDPORT_ACK', {});
  },
  // vMaNGOS answers a move that it rejects with the position that it holds to, and forgets the keys.
  MSG_MOVE_HEARTBEAT(client, message) {
    const { position, facing, transport } = message.movement;
    if (isOwn(client, message)) client.mover.moveTo(position, facing, transport);
    else relayed(client, message);
  },
  SMSG_MONSTER_MOVE(client, message, name) {
    observations.SMSG_MONSTER_MOVE?.(client, message, name);
    if (!isOwn(client, message)) return;
    client.mover.freeze();
    beginRide(client, message.splineId);
    if ((message.path?.flags ?? 0) & SplineFlag.flying) client.view.changed |= Fact.transit;
    // An order to stop is a spline too, which ends where it begins.
    ride(client);
  },
  // As when it is feared on a deck. vMaNGOS drops every move until the end is reported.
  SMSG_MONSTER_MOVE_TRANSPORT: own((client, { transport: guid, start, path, splineId }) => {
    const { mover, view, state } = client;
    const position = path?.points.at(-1) ?? start;
    mover.moveTo(view.self, view.self.facing, { guid, position, facing: state.mover.aboard?.facing ?? 0 });
    client.send('CMSG_MOVE_SPLINE_DONE', { movement: mover.report(), splineId });
  }),
  // The servers drop the moves that reach them before their own reckoning of a charge has ended.
  SMSG_ATTACKSWING_BADFACING({ mover, view }) {
    if (!view.cast) mover.face(view.swingingAt);
  },
  SMSG_CLIENT_CONTROL_UPDATE: own((client, { guid, mayMove }) => {
    const { mover } = client.state;
    if (mover.inControl === mayMove) return;
    client.mover.stop();
    client.mover.freeze();
    mover.inControl = mayMove;
    if (mayMove) client.send('CMSG_SET_ACTIVE_MOVER', { guid });
  }),
  // vMaNGOS throws away movement packets that come while it is still adding the character to its map,
  // as the answer to the create block may. This packet follows that moment.
  SMSG_INIT_WORLD_STATES(client) {
    const { mover, handshake } = client.state;
    if (mover.inControl) client.send('CMSG_SET_ACTIVE_MOVER', { guid: handshake.character });
  },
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
      const { spline } = client.view.self;
      client.mover.moveTo(block.living.position, block.living.facing, block.living.transport);
      // It may have logged in on a flight.
      client.view.self.spline = spline;
      beginRide(client, spline?.id ?? 0);
    }
  },
};
