import { list, sized } from './codec/collections.ts';
import { DecodeError } from './codec/decode-error.ts';
import { encode, tryDecode } from './codec/message.ts';
import { bytes, f32, remainingBytes, remainingText, text, u8, u16, u32 } from './codec/primitives.ts';
import { type Codec, filler, ifOneOf, struct, union, type ValueOf } from './codec/struct.ts';
import { CLIENT_BUILD, LogonResult } from './constants/session.ts';
import { capitalised, DIGEST_BYTES, GENERATOR, KEY_BYTES, type LogonProof, MODULUS } from './srp6.ts';

const Command = { challenge: 0, proof: 1, realmList: 16 } as const;
const PROTOCOL_VERSION = 3;
const VERSION_SALT_BYTES = 16;

const key = bytes(KEY_BYTES);
const digest = bytes(DIGEST_BYTES);

/** Up to four letters as one little-endian number, so that "x86" is sent as "68x\0". */
const tag: Codec<string> = {
  read: (reader) => Buffer.from(reader.view(4)).reverse().toString('latin1').replace(/^\0+/, ''),
  write: (writer, value) => writer.append(Buffer.from(value.padStart(4, '\0'), 'latin1').reverse()),
};

const clientIdentity = struct({
  game: tag,
  version: struct({ major: u8, minor: u8, patch: u8 }),
  build: u16,
  platform: tag,
  os: tag,
  locale: tag,
  utcOffsetMinutes: u32,
  ip: bytes(4),
  account: sized(u8, remainingText),
});

const serverChallenge = struct({
  serverKey: key,
  generator: sized(u8, remainingBytes),
  modulus: sized(u8, remainingBytes),
  salt: key,
  versionSalt: bytes(VERSION_SALT_BYTES),
  /** Not 0 if the account needs a PIN. The PIN's grid then follows, and is not read. */
  securityFlags: u8,
});

const realm = struct({
  type: u32,
  flags: u8,
  name: text,
  /** `host:port` of the world server. */
  address: text,
  population: f32,
  characters: u8,
  category: u8,
  id: u8,
});

const request = union(u8, {
  challenge: [
    Command.challenge,
    { protocol: filler(u8, PROTOCOL_VERSION), client: sized(u16, clientIdentity) },
  ],
  proof: [
    Command.proof,
    { clientKey: key, clientProof: digest, versionProof: digest, keyCount: filler(u8), security: filler(u8) },
  ],
  realmList: [Command.realmList, { unused: filler(u32) }],
});

const realmList = struct({ unused: filler(u32), realms: list(u8, realm), footer: filler(u16, 2) });

const reply = union(u8, {
  /** A server that does not support the build answers the proof with this too. */
  challenge: [
    Command.challenge,
    { unused: filler(u8), result: u8, challenge: ifOneOf('result', [LogonResult.success], serverChallenge) },
  ],
  proof: [
    Command.proof,
    {
      result: u8,
      accepted: ifOneOf(
        'result',
        [LogonResult.success],
        struct({ serverProof: digest, survey: filler(u32) }),
      ),
    },
  ],
  realmList: [Command.realmList, { list: sized(u16, realmList) }],
});

export type LogonRequest = ValueOf<typeof request>;
export type LogonReply = ValueOf<typeof reply>;

/** The first message of a stream, and the number of bytes that it took. */
export interface LogonRead<T> {
  message: T;
  length: number;
}

function readFirst<T>(codec: Codec<T>, received: Uint8Array): LogonRead<T> | undefined {
  const decoded = tryDecode(codec, received);
  if (decoded instanceof DecodeError) {
    if (decoded.truncated) return undefined;
    throw decoded;
  }
  return { message: decoded.message, length: received.length - decoded.trailingBytes };
}

/** `undefined` means that more bytes are needed. Throws a `DecodeError` if none could help. */
export function readLogonRequest(received: Uint8Array): LogonRead<LogonRequest> | undefined {
  return readFirst(request, received);
}

/** `undefined` means that more bytes are needed. Throws a `DecodeError` if none could help. */
export function readLogonReply(received: Uint8Array): LogonRead<LogonReply> | undefined {
  return readFirst(reply, received);
}

export function encodeLogonRequest(message: LogonRequest): Uint8Array {
  return encode(request, message);
}

export function encodeLogonReply(message: LogonReply): Uint8Array {
  return encode(reply, message);
}

/** The client's first message. The world servers drop any platform and OS but the game's own. */
export function challengeRequest(account: string): LogonRequest {
  return {
    kind: 'challenge',
    client: {
      game: 'WoW',
      version: { major: 1, minor: 12, patch: 1 },
      build: CLIENT_BUILD,
      platform: 'x86',
      os: 'Win',
      locale: 'enUS',
      utcOffsetMinutes: 0,
      ip: Uint8Array.of(127, 0, 0, 1),
      account: capitalised(account),
    },
  };
}

/** The version proof is a hash of the game's executables, so the server must not check it. */
export function proofRequest({ clientKey, clientProof }: LogonProof): LogonRequest {
  return { kind: 'proof', clientKey, clientProof, versionProof: new Uint8Array(DIGEST_BYTES) };
}

/** The server's answer for an account that it knows. */
export function challengeReply({ serverKey, salt }: { serverKey: Uint8Array; salt: Uint8Array }): LogonReply {
  const versionSalt = new Uint8Array(VERSION_SALT_BYTES);
  return {
    kind: 'challenge',
    result: LogonResult.success,
    challenge: { serverKey, generator: GENERATOR, modulus: MODULUS, salt, versionSalt, securityFlags: 0 },
  };
}
