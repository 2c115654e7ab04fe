import { z } from 'zod';
import type { ProfileText } from '../../profiles/profile.ts';
import { ClassId, type ClassName, RACE_NAMES } from '../atlas/classes.ts';
import type { Writer } from '../protocol/codec/writer.ts';
import { portraitSchema } from './portrait.ts';

// The layout is in docs/formats.md.

export const MAX_SEGMENT_FRAMES = 100;

export const EventKind = {
  /** The events up to the next such mark fell in the frame that `code` numbers, from 1. */
  frame: 0,
  /** `code` is the opcode. */
  received: 1,
  sent: 2,
  /** The body is an `Order` in msgpack. */
  order: 3,
  /** The body is the reason, in UTF-8. */
  lost: 4,
  crashed: 5,
  /** `code` is 1 if the bot was allowed to plan a route. */
  gated: 6,
  /** `code` is a `Hold`. */
  held: 7,
  /** The body is how far the frames were behind the wall clock, in msgpack. */
  lagged: 8,
} as const;

const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array);

const checkpointSchema = z.object({
  /** False at a login, when nothing recorded before it leads up to it. */
  continues: z.boolean(),
  class: z.enum(Object.keys(ClassId) as [ClassName]),
  race: z.enum(RACE_NAMES),
  spec: z.string().optional(),
  /** The operator's own. Restoring the bot reads it, and reports what is wrong with it. */
  profile: z.custom<ProfileText>().optional(),
  /** A packed and deflated `BotSnapshot`, which only the same version of botsys is sure to read. */
  snapshot: bytes,
  portrait: portraitSchema,
});

/** A few seconds of one bot: all that came in and all that went out. */
export const segmentSchema = z.object({
  bot: z.string(),
  /** The time of the frame before its first. */
  fromMs: z.int().min(0),
  frames: z.int().min(0).max(MAX_SEGMENT_FRAMES),
  checkpoint: checkpointSchema.optional(),
  events: bytes,
  /** The view after the last frame, where the connection or the recording ends. */
  ending: portraitSchema.optional(),
});

export type Segment = z.output<typeof segmentSchema>;
export type Checkpoint = z.output<typeof checkpointSchema>;

export interface RecordedEvent {
  frame: number;
  kind: number;
  code: number;
  body: Uint8Array;
  /** With a server packet's header before the body. */
  framed: Uint8Array;
}

const CODE_BYTES = 2;
const HEADER_BYTES = 3 + CODE_BYTES;

/** After its kind, an event is framed as a server's packet is, so that a replay hands it to a client as it lies. */
export function writeEvent(
  to: Writer,
  kind: number,
  code: number,
  source: Uint8Array,
  start: number,
  end: number,
): void {
  const size = CODE_BYTES + end - start;
  let at = to.advance(HEADER_BYTES + end - start);
  const { bytes: target } = to;
  target[at++] = kind;
  target[at++] = size >> 8;
  target[at++] = size;
  target[at++] = code;
  target[at++] = code >> 8;
  // For a typical packet the loop is cheaper than the view that `set` would need.
  for (let from = start; from < end; from++) target[at++] = source[from];
}

/** Passing over an event costs a small part of what giving it does. */
export function* eventsOf(
  { events }: Segment,
  isWanted?: (kind: number, code: number) => boolean,
): Generator<RecordedEvent> {
  let frame = 0;
  for (let at = 0; at + HEADER_BYTES <= events.length; ) {
    const kind = events[at];
    const end = at + 3 + Math.max(CODE_BYTES, (events[at + 1] << 8) | events[at + 2]);
    const code = events[at + 3] | (events[at + 4] << 8);
    if (kind === EventKind.frame) frame = code;
    else if (!isWanted || isWanted(kind, code))
      yield {
        frame,
        kind,
        code,
        body: events.subarray(at + HEADER_BYTES, end),
        framed: events.subarray(at + 1, end),
      };
    at = end;
  }
}

/** The events of each of a segment's frames, quiet ones too. */
export function framesOf(segment: Segment): RecordedEvent[][] {
  const frames = Array.from({ length: segment.frames }, (): RecordedEvent[] => []);
  for (const event of eventsOf(segment)) frames[event.frame - 1]?.push(event);
  return frames;
}

export const textOf = ({ body }: RecordedEvent): string => Buffer.from(body).toString();
