import { deflateSync, inflateSync } from 'node:zlib';
import { unzlibSync } from 'fflate';
import { DecodeError } from './decode-error.ts';
import { Reader } from './reader.ts';
import type { Codec } from './struct.ts';
import { Writer } from './writer.ts';

/** Far above what a real packet of at most 64 KB inflates to. */
const MAX_INFLATED_BYTES = 1 << 20;

/**
 * On a small packet fflate takes half the time of zlib, whose set-up dominates. On a large one it is
 * slower, and it cannot be stopped at a limit.
 */
const SMALL_DEFLATED_BYTES = 2048;
const smallOutput = new Uint8Array(32_768);

/** Packets are short, and smaller tables are quicker to set up. */
const DEFLATE_OPTIONS = { level: 1, memLevel: 4, windowBits: 11, chunkSize: 1024 };

/** The result may be overwritten by the next call. */
function inflate(deflated: Uint8Array, size: number): Uint8Array {
  try {
    if (deflated.length <= SMALL_DEFLATED_BYTES && size < smallOutput.length) {
      return unzlibSync(deflated, { out: smallOutput });
    }
    return inflateSync(deflated, { maxOutputLength: size, chunkSize: size + 64 });
  } catch (error) {
    throw new DecodeError(`cannot inflate: ${(error as Error).message}`);
  }
}

/** The inflated size, then zlib data up to the end of the packet. A size of 0 has no data after it. */
export function compressed<T>(inner: Codec<T>): Codec<T> {
  const innerReader = new Reader();
  const innerWriter = new Writer();
  return {
    read(reader) {
      const size = reader.u32();
      if (size > MAX_INFLATED_BYTES) throw new DecodeError(`claims to inflate to ${size} bytes`);
      const inflated = size === 0 ? reader.view(0) : inflate(reader.view(reader.remaining), size);
      if (inflated.length !== size) throw new DecodeError(`does not inflate to the ${size} bytes it claims`);
      const value = inner.read(innerReader.reset(inflated));
      // What the layout left unread counts as the packet's trailing bytes.
      reader.end += innerReader.remaining;
      return value;
    },
    write(writer, value) {
      inner.write(innerWriter.reset(), value);
      const { bytes, length } = innerWriter;
      writer.u32(length);
      if (length > 0) writer.append(deflateSync(bytes.subarray(0, length), DEFLATE_OPTIONS));
    },
  };
}
