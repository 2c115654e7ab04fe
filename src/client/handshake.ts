import { AuthResult, ServerNotice } from '../protocol/constants/session.ts';
import type { ServerMessageHandlers } from '../protocol/dispatch.ts';
import type { Guid } from '../protocol/guid.ts';
import type { LogonReply } from '../protocol/logon.ts';
import type { CharacterListing } from '../protocol/messages/session.ts';
import type { LogonProof } from '../protocol/srp6.ts';
import type { Client } from './client.ts';
import { Fact } from './facts.ts';
import { secondsInNotice } from './shutdown-notice.ts';

export type CharacterChoice = Pick<CharacterListing, 'guid' | 'name' | 'race' | 'class'>;

/** What the servers have said on the way into the world. */
export interface Handshake {
  openedAtMs: number;
  /** The part of a logon reply that has arrived. */
  logonBytes: Uint8Array | undefined;
  logonReply: LogonReply | undefined;
  proof: LogonProof | undefined;
  serverSeed: Uint8Array | undefined;
  /** The last secret has been sent and forgotten, but for the cipher's key. */
  authenticated: boolean;
  authResult: number | undefined;
  characters: CharacterChoice[] | undefined;
  createResult: number | undefined;
  /** The character that is logging in or playing. */
  character: Guid;
  /** When the next ping is due, once the world server has let the account in or into its queue. */
  pingAtMs: number;
  pings: number;
  pongs: number;
  wardenAsked: boolean;
  logout: 'asked' | 'refused' | undefined;
  loggedOut: boolean;
  /** When the realm said that it would shut down; infinite once it has called that off. */
  realmClosesAtMs: number | undefined;
  /** Why the connection ended. */
  closedBy: string | undefined;
}

export const createHandshake = (): Handshake => ({
  openedAtMs: 0,
  logonBytes: undefined,
  logonReply: undefined,
  proof: undefined,
  serverSeed: undefined,
  authenticated: false,
  authResult: undefined,
  characters: undefined,
  createResult: undefined,
  character: 0,
  pingAtMs: Number.POSITIVE_INFINITY,
  pings: 0,
  pongs: 0,
  wardenAsked: false,
  logout: undefined,
  loggedOut: false,
  realmClosesAtMs: undefined,
  closedBy: undefined,
});

/** The servers drop a client whose pings are under 27 s apart. */
export const PING_MS = 30_000;

export function note({ state, view }: Client, news: Partial<Handshake>): void {
  Object.assign(state.handshake, news);
  view.changed |= Fact.session;
}

export const handshakeHandlers: ServerMessageHandlers<Client> = {
  SMSG_AUTH_CHALLENGE: (client, { serverSeed }) => note(client, { serverSeed: new Uint8Array(serverSeed) }),
  SMSG_AUTH_RESPONSE(client, { result }) {
    const admitted = result === AuthResult.ok || result === AuthResult.queued;
    const pingAtMs = Math.min(
      client.state.handshake.pingAtMs,
      admitted ? client.nowMs + PING_MS : Number.POSITIVE_INFINITY,
    );
    note(client, { authResult: result, pingAtMs });
  },
  SMSG_CHAR_ENUM: (client, { characters }) =>
    note(client, {
      characters: characters.map(({ guid, name, race, class: classId }) => ({
        guid,
        name,
        race,
        class: classId,
      })),
    }),
  SMSG_CHAR_CREATE: (client, { result }) => note(client, { createResult: result }),
  SMSG_CHARACTER_LOGIN_FAILED: (client, { result }) =>
    client.hangUp(`the realm refused the character's login (code ${result})`),
  SMSG_LOGOUT_RESPONSE(client, { refusal }) {
    if (refusal !== 0) note(client, { logout: 'refused' });
  },
  SMSG_LOGOUT_COMPLETE(client) {
    note(client, { loggedOut: true });
    client.hangUp('the realm logged the character out');
  },
  SMSG_SERVER_MESSAGE(client, { type, text }) {
    if (type === ServerNotice.shutdownIn || type === ServerNotice.restartIn)
      note(client, { realmClosesAtMs: client.nowMs + secondsInNotice(text) * 1000 });
    else if (type === ServerNotice.shutdownCancelled || type === ServerNotice.restartCancelled)
      note(client, { realmClosesAtMs: Number.POSITIVE_INFINITY });
  },
  SMSG_WARDEN_DATA: (client) => note(client, { wardenAsked: true }),
  SMSG_PONG({ state }) {
    state.handshake.pongs++;
  },
};
