/** A growing little-endian buffer that is reused for one packet after another. */
export class Writer {
  bytes = new Uint8Array(1024);
  length = 0;

  reset(): this {
    this.length = 0;
    return this;
  }

  /** Makes room for `count` bytes and returns the offset of the first. It may replace `bytes`. */
  advance(count: number): number {
    const at = this.length;
    this.length = at + count;
    if (this.length > this.bytes.length) {
      const grown = new Uint8Array(this.length * 2);
      grown.set(this.bytes);
      this.bytes = grown;
    }
    return at;
  }

  u8(value: number): void {
    const at = this.advance(1);
    this.bytes[at] = value;
  }

  u16(value: number): void {
    const at = this.advance(2);
    this.bytes[at] = value;
    this.bytes[at + 1] = value >> 8;
  }

  u32(value: number): void {
    const at = this.advance(4);
    const { bytes } = this;
    bytes[at] = value;
    bytes[at + 1] = value >> 8;
    bytes[at + 2] = value >> 16;
    bytes[at + 3] = value >> 24;
  }

  append(source: Uint8Array): void {
    const at = this.advance(source.length);
    this.bytes.set(source, at);
  }

  /** A copy of what was written, cut from Node's buffer pool. */
  copy(): Uint8Array {
    const { bytes, length } = this;
    const copy = Buffer.allocUnsafe(length);
    // For a typical packet the loop is cheaper than the view that `set` would need.
    for (let at = 0; at < length; at++) copy[at] = bytes[at];
    return copy;
  }
}
