import { DecodeError } from './decode-error.ts';

/** A bounds-checked, little-endian cursor that is pointed at one packet after another. */
export class Reader {
  bytes: Uint8Array = new Uint8Array(0);
  offset = 0;
  end = 0;

  reset(bytes: Uint8Array, start = 0, end = bytes.length): this {
    this.bytes = bytes;
    this.offset = start;
    this.end = end;
    return this;
  }

  get remaining(): number {
    return this.end - this.offset;
  }

  /** Steps over `length` bytes and returns the offset of the first. */
  advance(length: number): number {
    const at = this.offset;
    if (length > this.end - at) throw this.#truncated(length);
    this.offset = at + length;
    return at;
  }

  u8(): number {
    return this.bytes[this.advance(1)];
  }

  u16(): number {
    const at = this.advance(2);
    return this.bytes[at] | (this.bytes[at + 1] << 8);
  }

  i32(): number {
    return this.i32At(this.advance(4));
  }

  /** From bytes that `advance` has stepped over. */
  i32At(at: number): number {
    const { bytes } = this;
    return bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24);
  }

  u32(): number {
    return this.i32() >>> 0;
  }

  /** The next bytes, not copied: they last only as long as the packet. */
  view(length: number): Uint8Array {
    const at = this.advance(length);
    return this.bytes.subarray(at, at + length);
  }

  #truncated(length: number): DecodeError {
    return new DecodeError(`truncated: needs ${length} more bytes, has ${this.remaining}`, true);
  }
}
