import { array, list, remaining } from '../codec/collections.ts';
import { compressed } from '../codec/compressed.ts';
import { message } from '../codec/message.ts';
import { bool, bytes, f32, guid, point, remainingBytes, text, u8, u16, u32 } from '../codec/primitives.ts';
import { type Codec, filler, ifOneOf, optional, struct, unless, type ValueOf } from '../codec/struct.ts';
import { AuthResult, SEED_BYTES } from '../constants/session.ts';
import { DIGEST_BYTES } from '../srp6.ts';

const addon = struct({ name: text, signed: bool, keyCrc: u32, urlCrc: u32 });

const addonKey = struct({ hasKey: u8, key: unless('hasKey', 0, bytes(256)), revision: u32 });
const addonVerdict = struct({
  status: u8,
  hasInfo: u8,
  info: unless('hasInfo', 0, addonKey),
  hasUrl: u8,
  url: unless('hasUrl', 0, text),
});

const BILLING_BYTES = 9;

/** The first notice of a place in the queue has billing data before it; later ones do not. */
const queuePosition: Codec<number> = {
  read(reader) {
    if (reader.remaining > BILLING_BYTES) reader.advance(BILLING_BYTES);
    return reader.u32();
  },
  write: u32.write,
};

const identity = { name: text, race: u8, class: u8, gender: u8 };
const looks = struct({ skin: u8, face: u8, hairStyle: u8, hairColor: u8, facialHair: u8 });

const characterListing = struct({
  guid,
  ...identity,
  looks,
  level: u8,
  zone: u32,
  map: u32,
  position: point,
  guild: u32,
  flags: u32,
  firstLogin: bool,
  pet: struct({ displayId: u32, level: u32, family: u32 }),
  /** The 19 equipment slots and the first bag. */
  equipment: array(20, struct({ displayId: u32, inventoryType: u8 })),
});
export type CharacterListing = ValueOf<typeof characterListing>;

export const clientSession = {
  CMSG_AUTH_SESSION: message(493, {
    build: u32,
    serverId: filler(u32),
    account: text,
    clientSeed: bytes(SEED_BYTES),
    digest: bytes(DIGEST_BYTES),
    addons: optional(compressed(remaining(addon))),
  }),
  CMSG_PING: message(476, { sequence: u32, latencyMs: u32 }),
  CMSG_CHAR_ENUM: message(55),
  CMSG_CHAR_CREATE: message(54, { ...identity, looks, outfit: filler(u8) }),
  CMSG_CHAR_DELETE: message(56, { guid }),
  CMSG_PLAYER_LOGIN: message(61, { guid }),
  CMSG_LOGOUT_REQUEST: message(75),
  CMSG_LOGOUT_CANCEL: message(78),
  CMSG_QUERY_TIME: message(462),
};

export const serverSession = {
  SMSG_AUTH_CHALLENGE: message(492, { serverSeed: bytes(SEED_BYTES) }),
  SMSG_AUTH_RESPONSE: message(494, {
    result: u8,
    queuePosition: ifOneOf('result', [AuthResult.queued], queuePosition),
    /** Follows an `ok`, except the one that ends a wait in the queue. */
    billing: optional(struct({ timeLeft: u32, flags: u8, timeRested: u32 })),
  }),
  SMSG_ADDON_INFO: message(751, { addons: remaining(addonVerdict) }),
  SMSG_WARDEN_DATA: message(742, { encrypted: remainingBytes }),
  SMSG_PONG: message(477, { sequence: u32 }),
  SMSG_CHAR_ENUM: message(59, { characters: list(u8, characterListing) }),
  SMSG_CHAR_CREATE: message(58, { result: u8 }),
  SMSG_CHAR_DELETE: message(60, { result: u8 }),
  SMSG_CHARACTER_LOGIN_FAILED: message(65, { result: u8 }),
  SMSG_LOGIN_VERIFY_WORLD: message(566, { map: u32, position: point, facing: f32 }),
  SMSG_LOGIN_SETTIMESPEED: message(66, { packedDate: u32, minutesPerSecond: f32 }),
  SMSG_ACCOUNT_DATA_TIMES: message(521, { hashes: bytes(128) }),
  SMSG_TUTORIAL_FLAGS: message(253, { seen: array(8, u32) }),
  SMSG_TRIGGER_CINEMATIC: message(250, { cinematic: u32 }),
  SMSG_INIT_WORLD_STATES: message(706, {
    map: u32,
    zone: u32,
    states: list(u16, struct({ id: u32, value: u32 })),
  }),
  SMSG_WEATHER: message(756, { type: u32, intensity: f32, sound: u32, instant: bool }),
  SMSG_QUERY_TIME_RESPONSE: message(463, { unixSeconds: u32 }),
  SMSG_SERVER_MESSAGE: message(657, { type: u32, text }),
  SMSG_LOGOUT_RESPONSE: message(76, { refusal: u32, instant: bool }),
  SMSG_LOGOUT_CANCEL_ACK: message(79),
  SMSG_LOGOUT_COMPLETE: message(77),
};
