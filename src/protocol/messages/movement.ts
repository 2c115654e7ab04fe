import { family, message } from '../codec/message.ts';
import { bool, bool32, f32, guid, packedGuid, point, u8, u32 } from '../codec/primitives.ts';
import { filler, ifFlag, optional, struct, type ValueOf } from '../codec/struct.ts';
import { MovementFlag } from '../constants/movement.ts';

/** The launch of a jump or a fall. A negative `zSpeed` is upward. */
const jump = struct({ zSpeed: f32, cos: f32, sin: f32, xySpeed: f32 });
const knockBack = { cos: f32, sin: f32, xySpeed: f32, zSpeed: f32 };

export const movementFields = {
  flags: u32,
  timeMs: u32,
  position: point,
  facing: f32,
  transport: ifFlag('flags', MovementFlag.onTransport, struct({ guid, position: point, facing: f32 })),
  pitch: ifFlag('flags', MovementFlag.swimming, f32),
  fallTimeMs: u32,
  jump: ifFlag('flags', MovementFlag.jumping, jump),
  splineElevation: ifFlag('flags', MovementFlag.splineElevation, f32),
};

const movement = struct(movementFields);
export type MovementInfo = ValueOf<typeof movement>;

/** What a mover reports. The server relays each to onlookers under the same opcode. */
const MOVE_OPCODES = {
  MSG_MOVE_START_FORWARD: 181,
  MSG_MOVE_START_BACKWARD: 182,
  MSG_MOVE_STOP: 183,
  MSG_MOVE_START_STRAFE_LEFT: 184,
  MSG_MOVE_START_STRAFE_RIGHT: 185,
  MSG_MOVE_STOP_STRAFE: 186,
  MSG_MOVE_JUMP: 187,
  MSG_MOVE_START_TURN_LEFT: 188,
  MSG_MOVE_START_TURN_RIGHT: 189,
  MSG_MOVE_STOP_TURN: 190,
  MSG_MOVE_START_PITCH_UP: 191,
  MSG_MOVE_START_PITCH_DOWN: 192,
  MSG_MOVE_STOP_PITCH: 193,
  MSG_MOVE_SET_RUN_MODE: 194,
  MSG_MOVE_SET_WALK_MODE: 195,
  MSG_MOVE_FALL_LAND: 201,
  MSG_MOVE_START_SWIM: 202,
  MSG_MOVE_STOP_SWIM: 203,
  MSG_MOVE_SET_FACING: 218,
  MSG_MOVE_SET_PITCH: 219,
  MSG_MOVE_HEARTBEAT: 238,
};

export type MoveName = keyof typeof MOVE_OPCODES;
export const MOVE_NAMES = Object.keys(MOVE_OPCODES) as MoveName[];

// An order carries a packed guid, its ack a full one, and the ack echoes the order's counter.
const order = { guid: packedGuid, counter: u32 };
const ack = { guid, counter: u32, movement };
const relay = { guid: packedGuid, movement };

export const clientMovement = {
  ...family(MOVE_OPCODES, { movement }),
  ...family(
    {
      CMSG_FORCE_WALK_SPEED_CHANGE_ACK: 731,
      CMSG_FORCE_RUN_SPEED_CHANGE_ACK: 227,
      CMSG_FORCE_RUN_BACK_SPEED_CHANGE_ACK: 229,
      CMSG_FORCE_SWIM_SPEED_CHANGE_ACK: 231,
      CMSG_FORCE_SWIM_BACK_SPEED_CHANGE_ACK: 733,
      CMSG_FORCE_TURN_RATE_CHANGE_ACK: 735,
    },
    { ...ack, speed: f32 },
  ),
  ...family(
    { CMSG_FORCE_MOVE_ROOT_ACK: 233, CMSG_FORCE_MOVE_UNROOT_ACK: 235, CMSG_MOVE_KNOCK_BACK_ACK: 240 },
    ack,
  ),
  ...family(
    { CMSG_MOVE_WATER_WALK_ACK: 720, CMSG_MOVE_FEATHER_FALL_ACK: 719, CMSG_MOVE_HOVER_ACK: 246 },
    { ...ack, applied: bool32 },
  ),
  MSG_MOVE_TELEPORT_ACK: message(199, { guid, counter: u32, timeMs: u32 }),
  MSG_MOVE_WORLDPORT_ACK: message(220),
  CMSG_MOVE_SPLINE_DONE: message(713, { movement, splineId: u32, unused: filler(u32) }),
  CMSG_MOVE_TIME_SKIPPED: message(718, { guid, skippedMs: u32 }),
  CMSG_SET_ACTIVE_MOVER: message(618, { guid }),
  CMSG_AREATRIGGER: message(180, { trigger: u32 }),
};

export const serverMovement = {
  ...family(
    {
      ...MOVE_OPCODES,
      MSG_MOVE_TELEPORT: 197,
      MSG_MOVE_ROOT: 236,
      MSG_MOVE_UNROOT: 237,
      MSG_MOVE_HOVER: 247,
      MSG_MOVE_FEATHER_FALL: 688,
      MSG_MOVE_WATER_WALK: 689,
    },
    relay,
  ),
  ...family(
    {
      MSG_MOVE_SET_WALK_SPEED: 209,
      MSG_MOVE_SET_RUN_SPEED: 205,
      MSG_MOVE_SET_RUN_BACK_SPEED: 207,
      MSG_MOVE_SET_SWIM_SPEED: 211,
      MSG_MOVE_SET_SWIM_BACK_SPEED: 213,
      MSG_MOVE_SET_TURN_RATE: 216,
    },
    { ...relay, speed: f32 },
  ),
  MSG_MOVE_KNOCK_BACK: message(241, { ...relay, ...knockBack }),
  MSG_MOVE_TIME_SKIPPED: message(793, { guid: packedGuid, skippedMs: u32 }),

  ...family(
    {
      SMSG_FORCE_WALK_SPEED_CHANGE: 730,
      SMSG_FORCE_RUN_SPEED_CHANGE: 226,
      SMSG_FORCE_RUN_BACK_SPEED_CHANGE: 228,
      SMSG_FORCE_SWIM_SPEED_CHANGE: 230,
      SMSG_FORCE_SWIM_BACK_SPEED_CHANGE: 732,
      SMSG_FORCE_TURN_RATE_CHANGE: 734,
    },
    { ...order, speed: f32 },
  ),
  ...family(
    {
      SMSG_FORCE_MOVE_ROOT: 232,
      SMSG_FORCE_MOVE_UNROOT: 234,
      SMSG_MOVE_WATER_WALK: 222,
      SMSG_MOVE_LAND_WALK: 223,
      SMSG_MOVE_FEATHER_FALL: 242,
      SMSG_MOVE_NORMAL_FALL: 243,
      SMSG_MOVE_SET_HOVER: 244,
      SMSG_MOVE_UNSET_HOVER: 245,
    },
    order,
  ),
  SMSG_MOVE_KNOCK_BACK: message(239, { ...order, ...knockBack }),
  /** From the server this is the order to teleport within the map. */
  MSG_MOVE_TELEPORT_ACK: message(199, { ...order, movement }),
  SMSG_CLIENT_CONTROL_UPDATE: message(345, { guid: packedGuid, mayMove: bool }),

  SMSG_TRANSFER_PENDING: message(63, { map: u32, transport: optional(struct({ entry: u32, fromMap: u32 })) }),
  SMSG_TRANSFER_ABORTED: message(64, { reason: u8 }),
  SMSG_NEW_WORLD: message(62, { map: u32, position: point, facing: f32 }),
};
