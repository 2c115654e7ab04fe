import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { Observer } from '../client/observer.ts';
import { DecodeError } from '../protocol/codec/decode-error.ts';
import { type Reading, readingOf, readPacket } from '../protocol/describe.ts';
import { type LogonRead, readLogonReply, readLogonRequest } from '../protocol/logon.ts';
import { type Portrait, viewFrom } from '../recording/portrait.ts';
import { isRecording, RecordingReader } from '../recording/recording-file.ts';
import { EventKind, eventsOf } from '../recording/segment.ts';
import { FRAME_MS } from '../runtime/frame-loop.ts';
import { InputError, messageOf } from '../runtime/input-error.ts';

/** One line of a capture. `hex` is the body of a world packet, or the whole of a logon packet. */
interface CapturedPacket {
  t?: number;
  client?: string;
  dir: 'C' | 'S';
  opcode: number;
  name?: string;
  hex: string;
  /** In a recording, what the client knew before the first of its packets. */
  knew?: Portrait;
}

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
  return { ...(packet as CapturedPacket), knew: undefined };
}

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

/** Logon commands and world opcodes share numbers, so only the name tells them apart. */
export const isLogon = ({ name }: CapturedPacket): boolean => String(name).startsWith('CMD_');

export function decodePacket(packet: CapturedPacket): DecodedPacket {
  const { t, client, dir, opcode, name = 'UNKNOWN', hex } = packet;
  const head = { t, client, dir, name };
  const bytes = Buffer.from(hex, 'hex');
  if (bytes.length * 2 !== hex.length) return { ...head, error: 'hex is not pairs of hexadecimal digits' };
  return { ...head, ...(isLogon(packet) ? readLogon(dir, bytes) : readPacket(dir, { opcode, body: bytes })) };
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

/** In order for each bot; the bots take turns of a few seconds. */
function* recordedPackets(path: string): Iterable<CapturedPacket> {
  const reader = new RecordingReader(path);
  const knew = new Map<string, Portrait | undefined>();
  try {
    for (const segment of reader.segments()) {
      const { bot: client, fromMs, checkpoint } = segment;
      if (!knew.has(client)) knew.set(client, checkpoint?.portrait);
      for (const { kind, frame, code: opcode, body } of eventsOf(segment)) {
        if (kind !== EventKind.sent && kind !== EventKind.received) continue;
        const dir = kind === EventKind.sent ? 'C' : 'S';
        yield {
          t: fromMs + frame * FRAME_MS,
          client,
          dir,
          opcode,
          hex: Buffer.from(body).toString('hex'),
          knew: knew.get(client),
        };
        knew.set(client, undefined);
      }
    }
    if (reader.endsEarly === 'damaged') throw new InputError(`the recording ${path} is damaged from here on`);
  } finally {
    reader.close();
  }
}

/** The packets of the files in order, one at a time. A line that is no packet at all is an `InputError`. */
export async function* readCaptures(paths: string[]): AsyncIterable<CapturedPacket> {
  for (const path of paths) {
    if (isRecording(path)) {
      yield* recordedPackets(path);
      continue;
    }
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
    if (String(packet.client) !== who) continue;
    if (packet.knew) observer.view = viewFrom(packet.knew);
    if (packet.dir !== 'S' || isLogon(packet)) continue;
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
