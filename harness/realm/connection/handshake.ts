import { AuthResult, CLIENT_BUILD } from '../../../src/protocol/constants/session.ts';
import type { ClientMessageHandlers } from '../../../src/protocol/dispatch.ts';
import { capitalised, sameBytes } from '../../../src/protocol/srp6.ts';
import { worldAuthDigest } from '../../../src/protocol/world-auth.ts';
import { startCipher } from '../../../src/protocol/world-stream.ts';
import type { Session } from './session.ts';

const MIN_PING_GAP_MS = 27_000;
const MAX_FAST_PINGS = 2;
const ADDON_ENABLED = 2;
const MAX_ADDONS = 256;

function refuse(session: Session, result: number): void {
  session.send('SMSG_AUTH_RESPONSE', { result });
  session.ending = true;
}

export const handshake: ClientMessageHandlers<Session> = {
  CMSG_AUTH_SESSION(session, { build, account, clientSeed, digest, addons }) {
    const key = session.server.sessionKeyOf(account);
    // CMaNGOS hangs up on a client that lists no addon.
    if (session.account !== undefined || !addons?.length) session.kick('malformed_packet');
    else if (build !== CLIENT_BUILD) refuse(session, AuthResult.versionMismatch);
    else if (!key) refuse(session, AuthResult.unknownAccount);
    else if (!sameBytes(digest, worldAuthDigest(account, clientSeed, session.serverSeed, key))) {
      refuse(session, AuthResult.failed);
    } else {
      startCipher(session.stream, key);
      session.send('SMSG_ADDON_INFO', {
        addons: addons.slice(0, MAX_ADDONS).map(() => ({ status: ADDON_ENABLED, hasInfo: 0, hasUrl: 0 })),
      });
      session.server.admit(session, capitalised(account));
    }
  },
  CMSG_PING(session, { sequence }) {
    const { wallMs } = session.world.clock;
    session.fastPings = wallMs - session.pingedAtMs < MIN_PING_GAP_MS ? session.fastPings + 1 : 0;
    session.pingedAtMs = wallMs;
    if (session.fastPings > MAX_FAST_PINGS) session.kick('fast_pings');
    else session.send('SMSG_PONG', { sequence });
  },
};
