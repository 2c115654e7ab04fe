import { Packr, Unpackr } from 'msgpackr';
import { badRequest } from './refusal.ts';

// Plain msgpack with none of msgpackr's extensions, so that any library can read it.
const PLAIN = { useRecords: false, encodeUndefinedAsNil: true, structuredClone: false };
// As in JSON, a field that is undefined is left out.
const PACKING = { ...PLAIN, skipValues: [undefined] };
const packr = new Packr(PACKING);

export function decode(frame: Buffer, isBinary: boolean): unknown {
  try {
    return isBinary ? new Unpackr(PLAIN).unpack(frame) : JSON.parse(frame.toString());
  } catch {
    throw badRequest(`the frame is not ${isBinary ? 'msgpack' : 'JSON'}`);
  }
}

export const encode = (message: object, isBinary: boolean): Buffer =>
  isBinary ? packr.pack(message) : Buffer.from(JSON.stringify(message));

/** A message for any number of clients, encoded once in each encoding although each client has its own id for it. */
export class SharedMessage {
  readonly #message: object;
  readonly #encoded = new Map<boolean, Buffer>();

  constructor(message: object) {
    this.#message = message;
  }

  /** Either every client has an id for a message, or none has. */
  encodedFor(id: number | undefined, isBinary: boolean): Buffer {
    const shared =
      this.#encoded.get(isBinary) ??
      encode(id === undefined ? this.#message : { ...this.#message, id: 0 }, isBinary);
    this.#encoded.set(isBinary, shared);
    if (id === undefined) return shared;
    // The id comes last: one byte in msgpack, and `0}` in JSON.
    return isBinary
      ? Buffer.concat([shared.subarray(0, -1), packr.pack(id)])
      : Buffer.concat([shared.subarray(0, -2), Buffer.from(`${id}}`)]);
  }
}
