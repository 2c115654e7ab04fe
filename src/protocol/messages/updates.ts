import { list, remaining, repeated, sized } from '../codec/collections.ts';
import { compressed } from '../codec/compressed.ts';
import { DecodeError } from '../codec/decode-error.ts';
import { message } from '../codec/message.ts';
import {
  bool,
  f32,
  guid,
  lowestBit,
  packedGuid,
  point,
  remainingBytes,
  u8,
  u16,
  u32,
} from '../codec/primitives.ts';
import {
  type Codec,
  type DependentCodec,
  given,
  ifFlag,
  struct,
  union,
  type ValueOf,
  when,
} from '../codec/struct.ts';
import { MovementFlag, SplineFlag } from '../constants/movement.ts';
import { UpdateFlag } from '../constants/objects.ts';
import { movementFields } from './movement.ts';

/** Room for a mask of 255 words. Counting the fields first lets their array be made at its full size. */
const fieldsInMask = new Uint16Array(255 * 32);

/** A mask with a bit for each field, then a word for each bit that is set. */
const fieldValues: DependentCodec<number[]> = {
  read(reader, maskWords) {
    const maskAt = reader.advance(maskWords * 4);
    let count = 0;
    for (let word = 0; word < maskWords; word++) {
      for (let bits = reader.i32At(maskAt + 4 * word); bits !== 0; bits &= bits - 1)
        fieldsInMask[count++] = 32 * word + lowestBit(bits);
    }
    const valuesAt = reader.advance(4 * count);
    const values = new Array<number>(2 * count);
    for (let index = 0; index < count; index++) {
      values[2 * index] = fieldsInMask[index];
      values[2 * index + 1] = reader.i32At(valuesAt + 4 * index) >>> 0;
    }
    return values;
  },
  write(writer, values, maskWords) {
    const maskAt = writer.advance(maskWords * 4);
    writer.bytes.fill(0, maskAt, writer.length);
    let previous = -1;
    for (let index = 0; index < values.length; index += 2) {
      const field = values[index];
      if (field <= previous || field >= maskWords * 32) {
        throw new RangeError(`update field ${field} is out of order or beyond the mask`);
      }
      previous = field;
      writer.bytes[maskAt + (field >> 3)] |= 1 << (field & 7);
      writer.u32(values[index + 1]);
    }
  },
};

const fields = {
  /** See `maskWordsFor`. */
  maskWords: u8,
  /** Field, value, field, value and so on, in ascending order of field. A create block omits zeros. */
  values: given('maskWords', fieldValues),
};

const speeds = struct({ walk: f32, run: f32, runBack: f32, swim: f32, swimBack: f32, turn: f32 });
export type Speeds = ValueOf<typeof speeds>;

/** The path that a unit is already on when it comes into view. */
const splineUnderWay = struct({
  flags: u32,
  faceSpot: ifFlag('flags', SplineFlag.finalPoint, point),
  faceTarget: ifFlag('flags', SplineFlag.finalTarget, guid),
  faceAngle: ifFlag('flags', SplineFlag.finalAngle, f32),
  elapsedMs: u32,
  durationMs: u32,
  splineId: u32,
  /** The whole path from its start, with one more control point at each end. */
  points: list(u32, point),
  destination: point,
});

const living = struct({
  ...movementFields,
  speeds,
  spline: ifFlag('flags', MovementFlag.onSpline, splineUnderWay),
});

const isStationary = (flags: number): boolean =>
  (flags & (UpdateFlag.living | UpdateFlag.hasPosition)) === UpdateFlag.hasPosition;

const placement = {
  updateFlags: u8,
  /** A unit's `MovementInfo`, with its speeds and spline. */
  living: ifFlag('updateFlags', UpdateFlag.living, living),
  stationary: when('updateFlags', isStationary, struct({ position: point, facing: f32 })),
  highGuid: ifFlag('updateFlags', UpdateFlag.highGuid, u32),
  /** Always 1. */
  all: ifFlag('updateFlags', UpdateFlag.all, u32),
  victim: ifFlag('updateFlags', UpdateFlag.attacking, packedGuid),
  transportTimeMs: ifFlag('updateFlags', UpdateFlag.transport, u32),
};

const creation = { guid: packedGuid, objectType: u8, ...placement, ...fields };
const guids = list(u32, packedGuid);

const block = union(u8, {
  values: [0, { guid: packedGuid, ...fields }],
  movement: [1, { guid: packedGuid, ...placement }],
  create: [2, creation],
  /** The same as `create`, for an object that is new to the world rather than to the viewer. */
  spawn: [3, creation],
  outOfRange: [4, { guids }],
  near: [5, { guids }],
});
export type UpdateBlock = ValueOf<typeof block>;

const blocks = repeated(block);

/** The byte that tells of a transport lies between the count and the blocks. */
const objectUpdate: Codec<{ hasTransport: boolean; blocks: UpdateBlock[] }> = {
  read(reader) {
    const count = reader.u32();
    return { hasTransport: bool.read(reader), blocks: blocks.read(reader, count) };
  },
  write(writer, update) {
    writer.u32(update.blocks.length);
    bool.write(writer, update.hasTransport);
    blocks.write(writer, update.blocks, update.blocks.length);
  },
};

const COMPRESSED_UPDATE = 502;
const COMPRESSED_MOVES = 763;

/** An opcode inside compressed moves. One that inflates in its turn would escape the bound on size. */
const innerOpcode: Codec<number> = {
  read(reader) {
    const opcode = reader.u16();
    if (opcode === COMPRESSED_MOVES || opcode === COMPRESSED_UPDATE) {
      throw new DecodeError('compressed moves hold another compressed packet');
    }
    return opcode;
  },
  write: u16.write,
};

const innerPacket = sized(u8, struct({ opcode: innerOpcode, body: remainingBytes }));

export const serverUpdates = {
  SMSG_UPDATE_OBJECT: { opcode: 169, codec: objectUpdate },
  /** CMaNGOS compresses an update of more than 100 bytes, vMaNGOS one of more than 128. */
  SMSG_COMPRESSED_UPDATE_OBJECT: { opcode: COMPRESSED_UPDATE, codec: compressed(objectUpdate) },
  /** Movement packets that vMaNGOS bundles under load. */
  SMSG_COMPRESSED_MOVES: message(COMPRESSED_MOVES, { packets: compressed(remaining(innerPacket)) }),
  SMSG_DESTROY_OBJECT: message(170, { guid }),
};
