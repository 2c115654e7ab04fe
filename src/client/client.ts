import type { Navigation } from '../../wasm/navigation.ts';
import type { Physics } from '../../wasm/physics.ts';
import type { Atlas } from '../atlas/atlas.ts';
import { DecodeError } from '../protocol/codec/decode-error.ts';
import { createPacketCounts, type PacketCounts, serverMessageSink } from '../protocol/dispatch.ts';
import { encodeLogonRequest, type LogonRequest, readLogonReply } from '../protocol/logon.ts';
import { type ClientMessage, type ClientMessageName, clientPacket } from '../protocol/messages.ts';
import {
  createWorldStream,
  type PacketSink,
  queuePacket,
  receive,
  takeOutput,
  type WorldStream,
} from '../protocol/world-stream.ts';
import type { Address, Link, Network } from '../runtime/link.ts';
import { Fact } from './facts.ts';
import { createHandshake, type Handshake, handshakeHandlers, note, PING_MS } from './handshake.ts';
import { Mover } from './mover.ts';
import { createMoverState, type MoverState } from './mover-state.ts';
import { observations } from './observe/observations.ts';
import type { Fortunes } from './observe/witness.ts';
import { orders } from './orders.ts';
import { steer } from './steering.ts';
import type { Surroundings } from './surroundings.ts';
import type { Tap } from './tap.ts';
import { createWorldView, type WorldView } from './world-view.ts';

/** Time enough to come up from the deepest water. */
const LOW_BREATH_MS = 20_000;
const UNANSWERED_PINGS_ALLOWED = 2;
/** Frames that keep up are never so late, and a deck that is out by less is still where it seems. */
const NOTABLE_LAG_MS = 100;

const handle = serverMessageSink<Client>({ ...observations, ...orders, ...handshakeHandlers });

const sink: PacketSink<Client> = (client, opcode, bytes, start, end) => {
  if (client.state.handshake.authenticated)
    for (const tap of client.taps) tap.received?.(opcode, bytes, start, end);
  handle(client, opcode, bytes, start, end);
};

/** Everything about a client but its link and its body. Plain data. */
export interface ClientState {
  view: WorldView;
  mover: MoverState;
  handshake: Handshake;
  /** Absent while the link is to the logon server. */
  stream: WorldStream | undefined;
  /** How far its frames were behind the wall clock, when it last took note. */
  behindMs: number;
}

export interface Traffic extends PacketCounts {
  sent: number;
  bytesReceived: number;
  bytesSent: number;
}

export const createTraffic = (): Traffic => ({
  sent: 0,
  bytesReceived: 0,
  bytesSent: 0,
  ...createPacketCounts(),
});

export interface ClientOptions {
  surroundings: Surroundings;
  traffic: Traffic;
  taps?: readonly Tap[];
  fortunes?: Fortunes;
}

const createClientState = (leases = 0): ClientState => ({
  view: createWorldView(),
  mover: createMoverState(leases),
  handshake: createHandshake(),
  stream: undefined,
  behindMs: 0,
});

/** One bot's connection: packets come in as changes to its world view, and go out as Actions. */
export class Client implements Surroundings {
  readonly atlas: Atlas;
  readonly physics: Physics;
  readonly navigation: Navigation;
  readonly network: Network;

  readonly packetCounts: Traffic;
  readonly fortunes: Fortunes | undefined;
  readonly mover: Mover;
  state: ClientState;
  link: Link | undefined;
  nowMs = 0;
  #isHeld = false;
  /**
   * Until then it has only to read: it stands still, and has nothing to say. Most frames are so, and in a fleet
   * merely finding that out afresh would cost each a dozen cache misses.
   */
  #stillUntilMs = 0;
  #idleUntilMs = 0;
  taps: readonly Tap[];
  /** The operator's: the atlas's own, until they are reloaded. */
  tactics: Atlas['encounters'];
  readonly #mayPlan: Surroundings['mayPlan'];
  readonly #behindMs: Surroundings['behindMs'];

  constructor({ surroundings, traffic, taps = [], fortunes }: ClientOptions, state = createClientState()) {
    this.atlas = surroundings.atlas;
    this.physics = surroundings.physics;
    this.navigation = surroundings.navigation;
    this.network = surroundings.network;
    this.#mayPlan = surroundings.mayPlan;
    this.#behindMs = surroundings.behindMs;
    this.packetCounts = traffic;
    this.taps = taps;
    this.tactics = this.atlas.encounters;
    this.fortunes = fortunes;
    this.state = state;
    this.mover = new Mover(this);
  }

  get view(): WorldView {
    return this.state.view;
  }

  /** The time in its packets. It has 32 bits and may never go back, so it starts anew with each login. */
  get clockMs(): number {
    return (this.nowMs - this.state.handshake.openedAtMs) >>> 0;
  }

  /** Starts afresh, knowing nothing. */
  connectToLogon(address: Address): void {
    this.hangUp('reconnecting');
    this.state = createClientState(this.state.mover.leases);
    this.state.handshake.openedAtMs = this.nowMs;
    this.mover.body.waterWalk = this.mover.body.slowFall = false;
    this.link = this.network.connect(address);
  }

  connectToWorld(address: Address): void {
    this.link?.close();
    this.link = this.network.connect(address);
    this.state.stream = createWorldStream('client');
  }

  hangUp(reason: string): void {
    this.link?.close();
    this.link = undefined;
    this.stir();
    this.view.inWorld = false;
    this.mover.release();
    this.mover.body.speed = 0;
    note(this, { closedBy: this.state.handshake.closedBy ?? reason });
  }

  /** Ends the stillness, as sending a packet and any change of a `Fact` do too. */
  stir(): void {
    this.#stillUntilMs = this.#idleUntilMs = 0;
  }

  /** Its owner has nothing to do before then either, unless a `Fact` changes. */
  idleUntil(atMs: number): void {
    const { changed, breath } = this.view;
    this.#idleUntilMs = changed !== 0 || breath ? 0 : Math.min(atMs, this.#stillUntilMs);
  }

  /** In place of a whole frame, if that would do nothing. It touches no more than the client and its link. */
  idlesThrough(nowMs: number): boolean {
    if (nowMs >= this.#idleUntilMs || this.link?.mayHaveNews) return false;
    this.nowMs = nowMs;
    return true;
  }

  mayPlan(): boolean {
    if (this.#isHeld) return false;
    const allowed = this.#mayPlan();
    for (const tap of this.taps) tap.gated?.(allowed);
    return allowed;
  }

  /** Takes note of it too, since ships and lifts keep to the wall clock. */
  behindMs(): number {
    const { state } = this;
    const behindMs = Math.round(this.#behindMs?.() ?? 0);
    if (behindMs === state.behindMs) return behindMs;
    for (const tap of this.taps) tap.lagged?.(behindMs);
    for (const transport of state.view.transports.values()) transport.aheadMs += behindMs - state.behindMs;
    state.behindMs = behindMs;
    return behindMs;
  }

  askLogon(request: LogonRequest): void {
    this.state.handshake.logonReply = undefined;
    this.link?.write(encodeLogonRequest(request));
  }

  send<Name extends ClientMessageName>(name: Name, message: ClientMessage<Name>): void {
    const { stream, handshake } = this.state;
    if (!stream || !this.link) return;
    const packet = clientPacket(name, message);
    this.packetCounts.sent++;
    if (handshake.authenticated) for (const tap of this.taps) tap.sent?.(packet);
    queuePacket(stream, packet);
    this.stir();
  }

  /** In place of `receive`, in a frame that has no time for it: the character moves on, and plans nothing. */
  coast(nowMs: number): void {
    this.nowMs = nowMs;
    this.hold();
    if (Math.abs(Math.round(this.#behindMs?.() ?? 0) - this.state.behindMs) >= NOTABLE_LAG_MS)
      this.behindMs();
    if (nowMs >= this.#stillUntilMs && this.view.inWorld) this.mover.follow();
  }

  /** It plans nothing in the rest of this frame. */
  hold(): void {
    this.#isHeld = true;
  }

  /** The first half of a frame: brings the world view up to date. */
  receive(nowMs: number): void {
    this.coast(nowMs);
    this.#isHeld = false;
    const { view } = this.state;
    try {
      for (let chunk = this.link?.read(); chunk; chunk = this.link?.read()) this.#take(chunk);
    } catch (error) {
      if (!(error instanceof DecodeError)) throw error;
      this.#lose(`the server does not speak the 1.12.1 protocol (${error.message})`);
    }
    const closedBy = this.link?.closedBy;
    if (closedBy) this.#lose(closedBy);
    if (view.breath && !view.breath.low && nowMs > view.breath.emptyAtMs - LOW_BREATH_MS) {
      view.breath.low = true;
      view.changed |= Fact.breath;
    }
    if (view.changed !== 0) this.stir();
  }

  /** The second half: moves, and sends all that the frame had to say in one write. */
  flush(): void {
    if (this.move()) this.transmit();
  }

  /** Returns whether there is anything to transmit. */
  move(): boolean {
    if (this.nowMs < this.#stillUntilMs) return false;
    const { view, handshake, stream } = this.state;
    if (view.inWorld) steer(this);
    if (this.nowMs >= handshake.pingAtMs) this.#ping(handshake);
    if (view.inWorld && this.mover.isAtRest) this.#stillUntilMs = handshake.pingAtMs;
    return stream !== undefined && stream.outgoing.packets.length > 0;
  }

  transmit(): void {
    const { stream } = this.state;
    const bytes = stream && takeOutput(stream);
    if (!bytes) return;
    this.packetCounts.bytesSent += bytes.length;
    this.link?.write(bytes);
  }

  #lose(reason: string): void {
    for (const tap of this.taps) tap.lost?.(reason);
    this.hangUp(reason);
  }

  #take(chunk: Uint8Array): void {
    const { stream, handshake } = this.state;
    this.packetCounts.bytesReceived += chunk.length;
    if (stream) {
      receive(stream, chunk, sink, this);
      return;
    }
    const logonBytes = Buffer.concat([handshake.logonBytes ?? new Uint8Array(), chunk]);
    const reply = readLogonReply(logonBytes);
    note(this, reply ? { logonReply: reply.message, logonBytes: undefined } : { logonBytes });
  }

  #ping(handshake: Handshake): void {
    handshake.pingAtMs = this.nowMs + PING_MS;
    if (handshake.pings - handshake.pongs >= UNANSWERED_PINGS_ALLOWED)
      this.hangUp('the realm stopped answering pings');
    this.send('CMSG_PING', { sequence: ++handshake.pings, latencyMs: 0 });
  }
}
