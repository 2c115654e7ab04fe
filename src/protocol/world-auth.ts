import { CLIENT_BUILD, SEED_BYTES } from './constants/session.ts';
import type { ClientMessage } from './messages.ts';
import { capitalised, type RandomBytes, sha1, trimmed } from './srp6.ts';

/** The checksum by which a server knows that the client already has an addon's public key. */
const KNOWN_KEY_CRC = 0x4c1c776d;

/** Proves to the world server that the client holds the session key of its logon. */
export function worldAuthDigest(
  account: string,
  clientSeed: Uint8Array,
  serverSeed: Uint8Array,
  sessionKey: Uint8Array,
): Uint8Array {
  return sha1(capitalised(account), new Uint8Array(4), clientSeed, serverSeed, trimmed(sessionKey));
}

/** The answer to SMSG_AUTH_CHALLENGE. Queue it, then call `startCipher`. */
export function authSession(
  account: string,
  sessionKey: Uint8Array,
  serverSeed: Uint8Array,
  random: RandomBytes,
): ClientMessage<'CMSG_AUTH_SESSION'> {
  const clientSeed = random(SEED_BYTES);
  return {
    build: CLIENT_BUILD,
    account: capitalised(account),
    clientSeed,
    digest: worldAuthDigest(account, clientSeed, serverSeed, sessionKey),
    // CMaNGOS closes the connection unless there is at least one addon.
    addons: [{ name: 'botsys', signed: true, keyCrc: KNOWN_KEY_CRC, urlCrc: 0 }],
  };
}
