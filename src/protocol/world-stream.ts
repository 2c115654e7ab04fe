import { DecodeError } from './codec/decode-error.ts';

/** An encoded message. Queuing does not change it, so one may be sent to many connections. */
export interface Packet {
  readonly opcode: number;
  readonly body: Uint8Array;
}

/** Is handed each packet as `bytes[start..end)`, which lasts only for the call. */
export type PacketSink<Context> = (
  context: Context,
  opcode: number,
  bytes: Uint8Array,
  start: number,
  end: number,
) => void;

/** The framing of one direction: a big-endian size that counts the opcode, then the opcode. */
interface HeaderState {
  opcodeBytes: number;
  keyIndex: number;
  lastCipherByte: number;
}

/** One end of a world connection. It is plain data: a deep copy is a snapshot. */
export interface WorldStream {
  /** The session key, once headers are encrypted. */
  key: Uint8Array | undefined;
  incoming: HeaderState & {
    /** How much of the current header has arrived, and its fields so far. */
    headerBytes: number;
    size: number;
    opcode: number;
    /** A body that is arriving in pieces. */
    body: Uint8Array | undefined;
    bodyBytes: number;
  };
  outgoing: HeaderState & {
    packets: Packet[];
    /** How many of `packets` were queued before the cipher started. */
    plainPackets: number;
  };
}

const SIZE_BYTES = 2;
const MAX_SIZE = 0xffff;
const OPCODE_BYTES = { client: 4, server: 2 };

/** `side` is this end: a bot is the `'client'`. */
export function createWorldStream(side: 'client' | 'server'): WorldStream {
  return {
    key: undefined,
    incoming: {
      opcodeBytes: OPCODE_BYTES[side === 'client' ? 'server' : 'client'],
      keyIndex: 0,
      lastCipherByte: 0,
      headerBytes: 0,
      size: 0,
      opcode: 0,
      body: undefined,
      bodyBytes: 0,
    },
    outgoing: {
      opcodeBytes: OPCODE_BYTES[side],
      keyIndex: 0,
      lastCipherByte: 0,
      packets: [],
      plainPackets: 0,
    },
  };
}

/**
 * Encrypts every header queued or received from now on. The client calls it right after queuing
 * CMSG_AUTH_SESSION, the server while handling it.
 */
export function startCipher(stream: WorldStream, sessionKey: Uint8Array): void {
  stream.key = new Uint8Array(sessionKey);
  stream.outgoing.plainPackets = stream.outgoing.packets.length;
}

type CipherState = Pick<HeaderState, 'keyIndex' | 'lastCipherByte'>;

function nextKeyByte(state: CipherState, key: Uint8Array): number {
  const byte = key[state.keyIndex];
  if (++state.keyIndex === key.length) state.keyIndex = 0;
  return byte;
}

export function encryptByte(state: CipherState, key: Uint8Array, plain: number): number {
  state.lastCipherByte = ((plain ^ nextKeyByte(state, key)) + state.lastCipherByte) & 0xff;
  return state.lastCipherByte;
}

export function decryptByte(state: CipherState, key: Uint8Array, cipher: number): number {
  const plain = ((cipher - state.lastCipherByte) & 0xff) ^ nextKeyByte(state, key);
  state.lastCipherByte = cipher;
  return plain;
}

/**
 * Hands `sink` each packet that `chunk` completes. The chunk is neither changed nor kept, and only a
 * body that spans chunks is copied. Throws a `DecodeError` on an impossible header: close the connection.
 */
export function receive<Context>(
  stream: WorldStream,
  chunk: Uint8Array,
  sink: PacketSink<Context>,
  context: Context,
): void {
  const state = stream.incoming;
  let at = 0;
  while (at < chunk.length) {
    // The sink may start the cipher between two packets of one chunk.
    const { key } = stream;
    for (; state.headerBytes < SIZE_BYTES + state.opcodeBytes; state.headerBytes++) {
      if (at === chunk.length) return;
      const byte = key ? decryptByte(state, key, chunk[at++]) : chunk[at++];
      if (state.headerBytes < SIZE_BYTES) state.size = (state.size << 8) | byte;
      else state.opcode |= byte << ((state.headerBytes - SIZE_BYTES) * 8);
    }
    const length = state.size - state.opcodeBytes;
    if (length < 0) throw new DecodeError(`a header gives a size of ${state.size}, less than its opcode`);

    let bytes = chunk;
    let start = at;
    const available = Math.min(length - state.bodyBytes, chunk.length - at);
    at += available;
    if (available < length) {
      bytes = state.body ??= new Uint8Array(length);
      bytes.set(chunk.subarray(start, at), state.bodyBytes);
      state.bodyBytes += available;
      if (state.bodyBytes < length) return;
      start = 0;
    }
    const opcode = state.opcode >>> 0;
    state.headerBytes = state.size = state.opcode = state.bodyBytes = 0;
    state.body = undefined;
    sink(context, opcode, bytes, start, start + length);
  }
}

export function queuePacket(stream: WorldStream, packet: Packet): void {
  if (packet.body.length + stream.outgoing.opcodeBytes > MAX_SIZE) {
    throw new RangeError(`a body of ${packet.body.length} bytes does not fit a packet (${packet.opcode})`);
  }
  stream.outgoing.packets.push(packet);
}

/** Everything queued, as one buffer that the caller owns; `undefined` if nothing is. */
export function takeOutput(stream: WorldStream): Uint8Array | undefined {
  const { key, outgoing: state } = stream;
  const { packets, opcodeBytes } = state;
  if (packets.length === 0) return undefined;
  const headerBytes = SIZE_BYTES + opcodeBytes;
  let total = 0;
  for (const packet of packets) total += headerBytes + packet.body.length;

  const output = Buffer.allocUnsafe(total);
  let at = 0;
  for (let index = 0; index < packets.length; index++) {
    const { opcode, body } = packets[index];
    const size = opcodeBytes + body.length;
    output[at] = size >> 8;
    output[at + 1] = size;
    for (let byte = 0; byte < opcodeBytes; byte++) output[at + SIZE_BYTES + byte] = opcode >> (byte * 8);
    if (key && index >= state.plainPackets) {
      for (let byte = at; byte < at + headerBytes; byte++)
        output[byte] = encryptByte(state, key, output[byte]);
    }
    output.set(body, at + headerBytes);
    at += headerBytes + body.length;
  }
  state.packets = [];
  state.plainPackets = 0;
  return output;
}
