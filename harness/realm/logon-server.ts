import { DecodeError } from '../../src/protocol/codec/decode-error.ts';
import { CLIENT_BUILD, LogonResult } from '../../src/protocol/constants/session.ts';
import {
  challengeReply,
  encodeLogonReply,
  type LogonReply,
  type LogonRequest,
  readLogonRequest,
} from '../../src/protocol/logon.ts';
import {
  type Challenge,
  capitalised,
  checkAnswer,
  createChallenge,
  createCredentials,
} from '../../src/protocol/srp6.ts';
import { FRAME_MS } from '../../src/runtime/frame-loop.ts';
import { type Address, formatAddress, type Link, type Listener } from '../../src/runtime/link.ts';
import type { Secrets } from '../../src/runtime/random.ts';

const IDLE_FRAMES = 30_000 / FRAME_MS;
const MAX_VISITS = 10_000;
const MAX_SESSION_KEYS = 100_000;
/** A whole logon takes about 130 bytes, so this also leaves room to retry and to poll the realm list. */
const MAX_VISIT_BYTES = 4096;
/** Each costs modular powers, and the world shares the frame. The rest wait their turn. */
const MAX_REQUESTS_PER_FRAME = 64;
const ACCOUNT_NAME = /^[!-~]{1,16}$/;

type Stage =
  | { awaits: 'challenge' | 'realmList' }
  | { awaits: 'proof'; account: string; build: number; challenge: Challenge };

interface Visit {
  link: Link;
  stage: Stage;
  unread: Uint8Array;
  receivedBytes: number;
  idleFrames: number;
}

interface LogonOptions {
  listener: Listener;
  worldAddress: Address;
  secrets: Secrets;
}

/** Lets in any account whose password is its name, and lists one realm. */
export class LogonServer {
  readonly #options: LogonOptions;
  readonly #visits = new Set<Visit>();
  readonly #sessionKeys = new Map<string, Uint8Array>();
  #requestsLeft = 0;

  constructor(options: LogonOptions) {
    this.#options = options;
  }

  frame(): void {
    const { listener } = this.#options;
    for (let link = listener.accept(); link; link = listener.accept()) {
      if (this.#visits.size >= MAX_VISITS) link.close();
      else {
        const stage: Stage = { awaits: 'challenge' };
        this.#visits.add({ link, stage, unread: new Uint8Array(), receivedBytes: 0, idleFrames: 0 });
      }
    }
    this.#requestsLeft = MAX_REQUESTS_PER_FRAME;
    for (const visit of this.#visits) {
      if (this.#requestsLeft <= 0) return;
      if (this.#serve(visit)) continue;
      visit.link.close();
      this.#visits.delete(visit);
    }
  }

  /** The key of the account's latest logon. */
  sessionKeyOf(account: string): Uint8Array | undefined {
    return this.#sessionKeys.get(capitalised(account));
  }

  close(): void {
    this.#options.listener.close();
    for (const { link } of this.#visits) link.close();
    this.#visits.clear();
  }

  /** Returns whether the visit goes on. Like the emulators, it hangs up on nonsense without a word. */
  #serve(visit: Visit): boolean {
    const { link } = visit;
    for (let chunk = link.read(); chunk; chunk = link.read()) {
      visit.receivedBytes += chunk.length;
      if (visit.receivedBytes > MAX_VISIT_BYTES) return false;
      visit.unread = Buffer.concat([visit.unread, chunk]);
    }
    try {
      while (visit.unread.length > 0) {
        const read = readLogonRequest(visit.unread);
        if (!read) break;
        const reply = this.#answer(visit, read.message);
        if (!reply) return false;
        link.write(encodeLogonReply(reply));
        visit.unread = visit.unread.subarray(read.length);
        visit.idleFrames = 0;
        this.#requestsLeft--;
      }
    } catch (error) {
      if (error instanceof DecodeError) return false;
      throw error;
    }
    return link.closedBy === undefined && ++visit.idleFrames <= IDLE_FRAMES;
  }

  /** Undefined for a request that comes out of turn. */
  #answer(visit: Visit, request: LogonRequest): LogonReply | undefined {
    const { stage } = visit;
    if (request.kind === 'challenge' && stage.awaits === 'challenge') {
      const { account, build } = request.client;
      if (!ACCOUNT_NAME.test(account)) return { kind: 'challenge', result: LogonResult.unknownAccount };
      const { secrets } = this.#options;
      const challenge = createChallenge(createCredentials(account, account, secrets), secrets);
      visit.stage = { awaits: 'proof', account, build, challenge };
      return challengeReply(challenge);
    }
    if (request.kind === 'proof' && stage.awaits === 'proof') {
      visit.stage = { awaits: 'challenge' };
      // The emulators object to the build only now, and under the challenge's opcode.
      if (stage.build !== CLIENT_BUILD) return { kind: 'challenge', result: LogonResult.versionInvalid };
      const proof = checkAnswer(stage.account, stage.challenge, request);
      if (!proof) return { kind: 'proof', result: LogonResult.unknownAccount };
      this.#remember(capitalised(stage.account), proof.sessionKey);
      visit.stage = { awaits: 'realmList' };
      return { kind: 'proof', result: LogonResult.success, accepted: { serverProof: proof.serverProof } };
    }
    return request.kind === 'realmList' && stage.awaits === 'realmList' ? this.#realmList() : undefined;
  }

  #realmList(): LogonReply {
    const address = formatAddress(this.#options.worldAddress);
    const realm = {
      type: 0,
      flags: 0,
      name: 'botsys',
      address,
      population: 0,
      characters: 0,
      category: 1,
      id: 0,
    };
    return { kind: 'realmList', list: { realms: [realm] } };
  }

  /** When full, forgets the account that logged on longest ago. */
  #remember(account: string, sessionKey: Uint8Array): void {
    this.#sessionKeys.delete(account);
    this.#sessionKeys.set(account, sessionKey);
    if (this.#sessionKeys.size <= MAX_SESSION_KEYS) return;
    const [oldest] = this.#sessionKeys.keys();
    this.#sessionKeys.delete(oldest);
  }
}
