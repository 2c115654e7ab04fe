import { InputError } from '../../../runtime/input-error.ts';
import type { Point } from '../../space.ts';

interface ArrayKind<Values> {
  new (buffer: ArrayBuffer): Values;
  BYTES_PER_ELEMENT: number;
}

/** Reads a little-endian file from `at` on. No count is believed unless the file holds that much. */
export class ByteReader {
  readonly #bytes: Buffer;

  constructor(
    { buffer, byteOffset, length }: Uint8Array,
    public at = 0,
  ) {
    this.#bytes = Buffer.from(buffer, byteOffset, length);
  }

  get isDone(): boolean {
    return this.at === this.#bytes.length;
  }

  /** Returns where the skipped bytes begin. */
  skip(length: number): number {
    if (this.at + length > this.#bytes.length) throw new InputError('it is cut short');
    this.at += length;
    return this.at - length;
  }

  u8(): number {
    return this.#bytes[this.skip(1)];
  }

  u32(): number {
    return this.#bytes.readUInt32LE(this.skip(4));
  }

  f32(): number {
    return this.#bytes.readFloatLE(this.skip(4));
  }

  point(): Point {
    return { x: this.f32(), y: this.f32(), z: this.f32() };
  }

  /** Not a copy. */
  bytes(length: number): Buffer {
    return this.#bytes.subarray(this.skip(length), this.at);
  }

  text(length: number): string {
    return this.#bytes.toString('utf8', this.skip(length), this.at);
  }

  /** A copy, since a file's arrays are not aligned. */
  array<Values>(Kind: ArrayKind<Values>, count: number): Values {
    return new Kind(new Uint8Array(this.bytes(count * Kind.BYTES_PER_ELEMENT)).buffer);
  }

  /** Passes the letters that begin a part. */
  part(tag: string): void {
    if (this.text(tag.length) !== tag) throw new InputError(`its ${tag} part is damaged`);
  }
}
