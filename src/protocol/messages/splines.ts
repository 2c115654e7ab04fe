import { list } from '../codec/collections.ts';
import { family, message } from '../codec/message.ts';
import { f32, guid, type Point, packedGuid, point, u8, u32 } from '../codec/primitives.ts';
import { type Codec, chosen, given, ifOneOf, struct, unless } from '../codec/struct.ts';
import { MoveType, SplineFlag } from '../constants/movement.ts';

const OFFSET_STEP_YARDS = 0.25;

const plainPoints = list(u32, point);

/**
 * A count, the destination, then each earlier point as its distance short of the destination in signed
 * 11, 11 and 10 bits. A point more than 256 yards from it (128 in height) wraps, as on the emulators.
 */
const packedPoints: Codec<Point[]> = {
  read(reader) {
    const count = reader.u32();
    const destination = point.read(reader);
    const points: Point[] = [];
    for (let index = 1; index < count; index++) {
      const packed = reader.i32();
      points.push({
        x: destination.x - ((packed << 21) >> 21) * OFFSET_STEP_YARDS,
        y: destination.y - ((packed << 10) >> 21) * OFFSET_STEP_YARDS,
        z: destination.z - (packed >> 22) * OFFSET_STEP_YARDS,
      });
    }
    points.push(destination);
    return points;
  },
  write(writer, points) {
    const destination = points[points.length - 1];
    writer.u32(points.length);
    point.write(writer, destination);
    for (let index = 0; index < points.length - 1; index++) {
      const x = Math.round((destination.x - points[index].x) / OFFSET_STEP_YARDS);
      const y = Math.round((destination.y - points[index].y) / OFFSET_STEP_YARDS);
      const z = Math.round((destination.z - points[index].z) / OFFSET_STEP_YARDS);
      writer.u32((x & 0x7ff) | ((y & 0x7ff) << 11) | (z << 22));
    }
  },
};

const path = struct({
  flags: u32,
  durationMs: u32,
  /** The points after the start, in world coordinates; the last is the destination. */
  points: given(
    'flags',
    chosen((flags) => (flags & SplineFlag.flying ? plainPoints : packedPoints)),
  ),
});

const splineMove = {
  start: point,
  splineId: u32,
  moveType: u8,
  faceSpot: ifOneOf('moveType', [MoveType.faceSpot], point),
  faceTarget: ifOneOf('moveType', [MoveType.faceTarget], guid),
  faceAngle: ifOneOf('moveType', [MoveType.faceAngle], f32),
  path: unless('moveType', MoveType.stop, path),
};

/** Movement of the units that the server steers. None of it is acknowledged. */
export const serverSplines = {
  SMSG_MONSTER_MOVE: message(221, { guid: packedGuid, ...splineMove }),
  /** Its points are relative to the transport. */
  SMSG_MONSTER_MOVE_TRANSPORT: message(686, { guid: packedGuid, transport: packedGuid, ...splineMove }),
  ...family(
    {
      SMSG_SPLINE_SET_WALK_SPEED: 769,
      SMSG_SPLINE_SET_RUN_SPEED: 766,
      SMSG_SPLINE_SET_RUN_BACK_SPEED: 767,
      SMSG_SPLINE_SET_SWIM_SPEED: 768,
      SMSG_SPLINE_SET_SWIM_BACK_SPEED: 770,
      SMSG_SPLINE_SET_TURN_RATE: 771,
    },
    { guid: packedGuid, speed: f32 },
  ),
  ...family(
    {
      SMSG_SPLINE_MOVE_ROOT: 794,
      SMSG_SPLINE_MOVE_UNROOT: 772,
      SMSG_SPLINE_MOVE_FEATHER_FALL: 773,
      SMSG_SPLINE_MOVE_NORMAL_FALL: 774,
      SMSG_SPLINE_MOVE_SET_HOVER: 775,
      SMSG_SPLINE_MOVE_UNSET_HOVER: 776,
      SMSG_SPLINE_MOVE_WATER_WALK: 777,
      SMSG_SPLINE_MOVE_LAND_WALK: 778,
      SMSG_SPLINE_MOVE_START_SWIM: 779,
      SMSG_SPLINE_MOVE_STOP_SWIM: 780,
      SMSG_SPLINE_MOVE_SET_RUN_MODE: 781,
      SMSG_SPLINE_MOVE_SET_WALK_MODE: 782,
    },
    { guid: packedGuid },
  ),
};
