/** The bytes do not fit the layout. It is the only error that decoding throws. */
export class DecodeError extends Error {
  override readonly name = 'DecodeError';
  /** Whether they merely ran out, so that on a stream more bytes could mend it. */
  readonly truncated: boolean;

  constructor(message: string, truncated = false) {
    super(message);
    this.truncated = truncated;
  }
}
