import { DecodeError } from './decode-error.ts';
import type { Codec, DependentCodec } from './struct.ts';

/** As many items as an earlier field says: use it with `given`. */
export function repeated<T>(item: Codec<T>): DependentCodec<T[]> {
  return {
    read(reader, count) {
      // An item takes a byte at least, so an absurd count fails before anything is allocated.
      if (count > reader.remaining) {
        throw new DecodeError(`truncated: ${count} items in ${reader.remaining} bytes`, true);
      }
      const items: T[] = [];
      for (let index = 0; index < count; index++) items.push(item.read(reader));
      return items;
    },
    write(writer, items, count) {
      if (items.length !== count) throw new RangeError(`expected ${count} items, got ${items.length}`);
      for (const value of items) item.write(writer, value);
    },
  };
}

/** Always `length` items. */
export function array<T>(length: number, item: Codec<T>): Codec<T[]> {
  const items = repeated(item);
  return {
    read: (reader) => items.read(reader, length),
    write: (writer, values) => items.write(writer, values, length),
  };
}

/** A count, then that many items. */
export function list<T>(count: Codec<number>, item: Codec<T>): Codec<T[]> {
  const items = repeated(item);
  return {
    read: (reader) => items.read(reader, count.read(reader)),
    write(writer, values) {
      const start = writer.length;
      count.write(writer, values.length);
      if (values.length >= 256 ** (writer.length - start)) {
        throw new RangeError(`${values.length} items overflow the list's count`);
      }
      items.write(writer, values, values.length);
    },
  };
}

/** Items up to the end of the packet. */
export function remaining<T>(item: Codec<T>): Codec<T[]> {
  return {
    read(reader) {
      const items: T[] = [];
      while (reader.remaining > 0) items.push(item.read(reader));
      return items;
    },
    write(writer, items) {
      for (const value of items) item.write(writer, value);
    },
  };
}

/** A length in bytes, then a value that must lie within it. */
export function sized<T>(size: Codec<number>, inner: Codec<T>): Codec<T> {
  return {
    read(reader) {
      const start = reader.advance(size.read(reader));
      const { bytes, offset: after, end } = reader;
      try {
        return inner.read(reader.reset(bytes, start, after));
      } catch (error) {
        // All the announced bytes are here, so waiting for more would not help.
        throw error instanceof DecodeError ? new DecodeError(error.message) : error;
      } finally {
        reader.reset(bytes, after, end);
      }
    },
    write(writer, value) {
      const sizeAt = writer.length;
      size.write(writer, 0);
      const start = writer.length;
      inner.write(writer, value);
      const end = writer.length;
      if (end - start >= 256 ** (start - sizeAt))
        throw new RangeError(`${end - start} bytes overflow a size`);
      writer.length = sizeAt;
      size.write(writer, end - start);
      writer.length = end;
    },
  };
}
