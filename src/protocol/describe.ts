import { DecodeError } from './codec/decode-error.ts';
import { tryDecode } from './codec/message.ts';
import { guidToHex, isFoldedGuid } from './guid.ts';
import { clientMessagesByOpcode, serverMessagesByOpcode } from './messages.ts';
import type { Packet } from './world-stream.ts';

export type Reading = { fields: unknown; trailingBytes?: number } | { error: string };

export const readingOf = (fields: unknown, trailingBytes: number): Reading =>
  trailingBytes > 0 ? { fields, trailingBytes } : { fields };

/** A world packet from the client (`C`) or the server (`S`), for people to read. */
export function readPacket(from: 'C' | 'S', { opcode, body }: Packet): Reading & { name?: string } {
  const type = (from === 'C' ? clientMessagesByOpcode : serverMessagesByOpcode).get(opcode);
  if (!type) return { error: `unknown opcode ${opcode}` };
  const { name, codec } = type;
  const decoded = tryDecode(codec, body);
  if (decoded instanceof DecodeError) return { name, error: decoded.message };
  if (name === 'SMSG_COMPRESSED_MOVES') {
    const { packets } = decoded.message as { packets: Packet[] };
    decoded.message = { packets: packets.map((inner) => readPacket(from, inner)) };
  }
  return { name, ...readingOf(decoded.message, decoded.trailingBytes) };
}

/** JSON in which bytes are hex, and so is any guid but a player's, as the emulators log them. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, function (this: Record<string, unknown>, key, converted) {
    const raw = this[key];
    if (raw instanceof Uint8Array) return Buffer.from(raw).toString('hex');
    if (typeof raw === 'bigint') return raw.toString();
    return typeof raw === 'number' && isFoldedGuid(raw) ? guidToHex(raw) : converted;
  });
}

export function describePacket(from: 'C' | 'S', packet: Packet): string {
  const { name = 'UNKNOWN', ...reading } = readPacket(from, packet);
  return `${name} ${'fields' in reading ? toJson(reading.fields) : `(${reading.error})`}`;
}
