import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { Observer } from '../client/observer.ts';
import { DecodeError } from '../protocol/codec/decode-error.ts';
import { tryDecode } from '../protocol/codec/message.ts';
import { guidToHex, makeGuid } from '../protocol/guid.ts';
import { type LogonRead, readLogonReply, readLogonRequest } from '../protocol/logon.ts';
import { clientMessagesByOpcode, serverMessagesByOpcode } from '../protocol/messages.ts';
import { InputError, messageOf } from '../runtime/input-error.ts';

const FOLDED_GUIDS = { from: makeGuid('item', 0), below: makeGuid('unknown', 2 ** 48) };

/** One line of a capture. `hex` is the body of a world packet, or the whole of a logon packet. */
interface CapturedPacket {
  t?: number;
  client?: string;
  dir: 'C' | 'S';
  opcode: number;
  name?: string;
  hex: string;
}

type Reading = { fields: unknown; trailingBytes?: number } | { error: string };

type DecodedPacket = Pick<CapturedPacket, 't' | 'client' | 'dir'> & { name: string } & Reading;

function parseLine(line: string, where: string): CapturedPacket {
  let packet: Partial<CapturedPacket> | null;
  try {
    packet = JSON.parse(line);
  } catch {
    throw new InputError(
      `${where}: not JSON; a capture has one { t, client, dir, opcode, name, hex } a line`,
    );
  }
  if (packet?.dir !== 'C' && packet?.dir !== 'S') throw new InputError(`${where}: dir must be "C" or "S"`);
  if (!Number.isInteger(packet.opcode)) throw new InputError(`${where}: opcode must be a whole number`);
  if (typeof packet.hex !== 'string') throw new InputError(`${where}: hex must be a string`);
  if (typeof (packet.t ?? 0) !== 'number') throw new InputError(`${where}: t must be a number`);
  return packet as CapturedPacket;
}

const readingOf = (fields: unknown, trailingBytes: number): Reading =>
  trailingBytes > 0 ? { fields, trailingBytes } : { fields };

/** To a build before 1.11, vMaNGOS sends the challenge without its last byte. Only a whole packet shows that. */
function readOlderChallenge(bytes: Uint8Array): LogonRead<object> | undefined {
  const reply = readLogonReply(Buffer.concat([bytes, Buffer.of(0)]))?.message;
  if (reply?.kind !== 'challenge' || !reply.challenge) return undefined;
  return {
    message: { ...reply, challenge: { ...reply.challenge, securityFlags: undefined } },
    length: bytes.length,
  };
}

function readLogon(dir: 'C' | 'S', bytes: Uint8Array): Reading {
  try {
    const read = dir === 'C' ? readLogonRequest(bytes) : (readLogonReply(bytes) ?? readOlderChallenge(bytes));
    return read ? readingOf(read.message, bytes.length - read.length) : { error: 'the packet is cut short' };
  } catch (error) {
    if (error instanceof DecodeError) return { error: error.message };
    throw error;
  }
}

function readWorld(dir: 'C' | 'S', opcode: number, bytes: Uint8Array): Reading & { name?: string } {
  const type = (dir === 'C' ? clientMessagesByOpcode : serverMessagesByOpcode).get(opcode);
  if (!type) return { error: `unknown opcode ${opcode}` };
  const { name, codec } = type;
  const decoded = tryDecode(codec, bytes);
  if (decoded instanceof DecodeError) return { name, error: decoded.message };
  if (name === 'SMSG_COMPRESSED_MOVES') {
    const { packets } = decoded.message as { packets: { opcode: number; body: Uint8Array }[] };
    decoded.message = { packets: packets.map((inner) => readWorld(dir, inner.opcode, inner.body)) };
  }
  return { name, ...readingOf(decoded.message, decoded.trailingBytes) };
}

/** Logon commands and world opcodes share numbers, so only the name tells them apart. */
const isLogon = ({ name }: CapturedPacket): boolean => String(name).startsWith('CMD_');

export function decodePacket(packet: CapturedPacket): DecodedPacket {
  const { t, client, dir, opcode, name = 'UNKNOWN', hex } = packet;
  const head = { t, client, dir, name };
  const bytes = Buffer.from(hex, 'hex');
  if (bytes.length * 2 !== hex.length) return { ...head, error: 'hex is not pairs of hexadecimal digits' };
  return { ...head, ...(isLogon(packet) ? readLogon(dir, bytes) : readWorld(dir, opcode, bytes)) };
}

async function* linesOf(path: string): AsyncIterable<string> {
  try {
    yield* createInterface({
      input: path === '-' ? process.stdin : createReadStream(path),
      crlfDelay: Infinity,
    });
  } catch (error) {
    throw new InputError(`cannot read ${path}: ${messageOf(error)}`);
  }
}

/** The packets of the files in order, one at a time. A line that is no packet at all is an `InputError`. */
export async function* readCaptures(paths: string[]): AsyncIterable<CapturedPacket> {
  for (const path of paths) {
    let number = 0;
    for await (const line of linesOf(path)) {
      number++;
      // A byte order mark counts as white space here.
      const text = line.trim();
      if (text !== '') yield parseLine(text, `${path}:${number}`);
    }
  }
}

/** The world view that the server's packets leave one client with. */
export async function finalView(who: string, packets: AsyncIterable<CapturedPacket>): Promise<object> {
  const observer = new Observer();
  const clients = new Set<string>();
  for await (const packet of packets) {
    clients.add(String(packet.client));
    if (String(packet.client) !== who || packet.dir !== 'S' || isLogon(packet)) continue;
    observer.observe(packet.opcode, Buffer.from(packet.hex, 'hex'), packet.t ?? 0);
  }
  if (!clients.has(who)) {
    throw new InputError(
      `the capture has no client ${who}; it has ${[...clients].join(', ') || 'no packets'}`,
    );
  }
  if (observer.view.self.guid === 0) {
    throw new InputError(`client ${who} is not in the world; give every file from its login on, in order`);
  }
  return { ...observer.describe(), packets: observer.packetCounts };
}

/** JSON in which bytes are hex, and so is any guid but a player's, as the emulators log them. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, function (this: Record<string, unknown>, key, converted) {
    const raw = this[key];
    if (raw instanceof Uint8Array) return Buffer.from(raw).toString('hex');
    if (typeof raw === 'bigint') return raw.toString();
    const isGuid = typeof raw === 'number' && raw >= FOLDED_GUIDS.from && raw < FOLDED_GUIDS.below;
    return isGuid ? guidToHex(raw) : converted;
  });
}
