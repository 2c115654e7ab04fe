import { DecodeError } from './decode-error.ts';
import { Reader } from './reader.ts';
import { type Codec, type Fields, type Shape, struct } from './struct.ts';
import { Writer } from './writer.ts';

export interface MessageType<T = unknown> {
  readonly opcode: number;
  readonly codec: Codec<T>;
}

/** Declares a world message; one without fields has an empty body. */
export function message<F extends Fields = Record<never, never>>(
  opcode: number,
  fields?: F,
): MessageType<Shape<F>> {
  return { opcode, codec: struct(fields ?? ({} as F)) };
}

/** Declares messages that share one layout. */
export function family<Name extends string, F extends Fields>(
  opcodes: Record<Name, number>,
  fields: F,
): Record<Name, MessageType<Shape<F>>> {
  const codec = struct(fields);
  const entries = Object.entries<number>(opcodes).map(([name, opcode]) => [name, { opcode, codec }]);
  return Object.fromEntries(entries);
}

interface Decoded<T> {
  message: T;
  /** Bytes after the end of the layout. Some servers send a few. */
  trailingBytes: number;
}

// Neither decoding nor encoding calls out, so one of each serves the whole process.
const reader = new Reader();
const writer = new Writer();

/** Throws a `DecodeError` if the bytes do not fit. The result holds no reference to them. */
export function decode<T>(codec: Codec<T>, bytes: Uint8Array, start = 0, end = bytes.length): Decoded<T> {
  const message = codec.read(reader.reset(bytes, start, end));
  return { message, trailingBytes: reader.remaining };
}

/** Like `decode`, but returns the `DecodeError`. */
export function tryDecode<T>(
  codec: Codec<T>,
  bytes: Uint8Array,
  start = 0,
  end = bytes.length,
): Decoded<T> | DecodeError {
  try {
    return decode(codec, bytes, start, end);
  } catch (error) {
    if (error instanceof DecodeError) return error;
    throw error;
  }
}

export function encode<T>(codec: Codec<T>, value: T): Uint8Array {
  codec.write(writer.reset(), value);
  return writer.copy();
}
