import { DecodeError } from '../../../src/protocol/codec/decode-error.ts';
import { SEED_BYTES } from '../../../src/protocol/constants/session.ts';
import { type PacketSink, receive } from '../../../src/protocol/world-stream.ts';
import type { Listener } from '../../../src/runtime/link.ts';
import type { Secrets } from '../../../src/runtime/random.ts';
import type { World } from '../world.ts';
import { logOut, loseConnection } from './login.ts';
import { LoginQueue } from './login-queue.ts';
import { Session } from './session.ts';

const MAX_SESSIONS = 50_000;
const HANDSHAKE_MS = 30_000;
/** Four missed pings. */
const SILENCE_MS = 120_000;
const CHARACTER_LIST_MS = 900_000;
const IDLE_CHECK_MS = 5000;

export interface WorldServerOptions {
  world: World;
  listener: Listener;
  secrets: Secrets;
  playerLimit: number | undefined;
  router: PacketSink<Session>;
  sessionKeyOf(account: string): Uint8Array | undefined;
}

function isIdle(session: Session): boolean {
  const { world, server, account, player, heardAtMs, outsideSinceMs } = session;
  const outsideMs = player || server.queue.holds(session) ? 0 : world.nowMs - outsideSinceMs;
  return (
    world.nowMs - heardAtMs >= SILENCE_MS ||
    outsideMs >= (account === undefined ? HANDSHAKE_MS : CHARACTER_LIST_MS)
  );
}

/** The world's connections, served in the order in which they were accepted. */
export class WorldServer {
  readonly world: World;
  readonly sessionKeyOf: WorldServerOptions['sessionKeyOf'];
  /** The sessions that have something to write in this frame. */
  readonly writers: Session[] = [];
  readonly queue: LoginQueue;
  readonly #options: WorldServerOptions;
  readonly #byAccount = new Map<string, Session>();
  #sessions: Session[] = [];
  #ended: Session[] = [];

  constructor(options: WorldServerOptions) {
    this.world = options.world;
    this.sessionKeyOf = options.sessionKeyOf;
    this.queue = new LoginQueue(options.playerLimit);
    this.#options = options;
  }

  /** An account has one session: a new one ends the old. */
  admit(session: Session, account: string): void {
    const old = this.#byAccount.get(account);
    if (old) {
      loseConnection(old);
      old.ending = true;
    }
    session.account = account;
    this.#byAccount.set(account, session);
    this.queue.join(session, old);
  }

  read(): void {
    this.#accept();
    const checksIdle = this.world.nowMs % IDLE_CHECK_MS === 0;
    for (const session of this.#sessions) {
      this.#serve(session);
      if (session.ending || session.link.closedBy !== undefined || (checksIdle && isIdle(session))) {
        session.ending = true;
        loseConnection(session);
        this.queue.leave(session);
        this.#ended.push(session);
      }
    }
    this.queue.advance();
  }

  write(): void {
    for (const session of this.writers) session.flush();
    this.writers.length = 0;
    if (this.#ended.length === 0) return;
    const ended = new Set(this.#ended);
    this.#ended = [];
    this.#sessions = this.#sessions.filter((session) => !ended.has(session));
    for (const session of ended) {
      const { account = '', link } = session;
      link.close();
      if (this.#byAccount.get(account) === session) this.#byAccount.delete(account);
    }
  }

  close(): void {
    this.#options.listener.close();
    for (const player of this.world.characters.values()) logOut(player);
    for (const { link } of this.#sessions) link.close();
  }

  #accept(): void {
    const { listener, secrets } = this.#options;
    for (let link = listener.accept(); link; link = listener.accept()) {
      if (this.#sessions.length >= MAX_SESSIONS) {
        link.close();
        continue;
      }
      const session = new Session(this, link, secrets(SEED_BYTES));
      session.send('SMSG_AUTH_CHALLENGE', { serverSeed: session.serverSeed });
      this.#sessions.push(session);
    }
  }

  #serve(session: Session): void {
    const { link } = session;
    let chunk = link.read();
    if (!chunk) return;
    const { burst, stream } = session;
    burst.any = burst.slow = burst.verySlow = 0;
    session.heardAtMs = this.world.nowMs;
    try {
      for (; chunk && !session.ending; chunk = link.read())
        receive(stream, chunk, this.#options.router, session);
    } catch (error) {
      if (!(error instanceof DecodeError)) throw error;
      if (!session.ending) session.kick('malformed_packet');
    }
  }
}
