import { createPacketCounts } from '../../../src/protocol/dispatch.ts';
import { type ServerMessage, type ServerMessageName, serverPacket } from '../../../src/protocol/messages.ts';
import {
  createWorldStream,
  type Packet,
  queuePacket,
  takeOutput,
} from '../../../src/protocol/world-stream.ts';
import type { Link } from '../../../src/runtime/link.ts';
import type { Rule } from '../books/ledger.ts';
import type { Player } from '../entities/player.ts';
import type { World } from '../world.ts';
import type { WorldServer } from './world-server.ts';

/** One client's connection to the world server. */
export class Session {
  readonly server: WorldServer;
  readonly world: World;
  readonly link: Link;
  readonly serverSeed: Uint8Array;
  readonly stream = createWorldStream('server');
  readonly packetCounts = createPacketCounts();
  /** Once the client has proved it. */
  account: string | undefined;
  player: Player | undefined;
  /** The session ends with this frame, after its last packets have been written. */
  ending = false;
  heardAtMs: number;
  /** When it connected, or last came back to the character list. */
  outsideSinceMs: number;
  hasPlayed = false;
  pingedAtMs = Number.NEGATIVE_INFINITY;
  fastPings = 0;
  askedWhoAtMs = Number.NEGATIVE_INFINITY;
  /** How many packets of each limited kind have come in this frame. */
  readonly burst = { any: 0, slow: 0, verySlow: 0 };
  #hasOutput = false;

  constructor(server: WorldServer, link: Link, serverSeed: Uint8Array) {
    this.server = server;
    this.world = server.world;
    this.link = link;
    this.serverSeed = serverSeed;
    this.heardAtMs = this.outsideSinceMs = this.world.nowMs;
  }

  queue(packet: Packet): void {
    if (!this.#hasOutput) this.server.writers.push(this);
    this.#hasOutput = true;
    queuePacket(this.stream, packet);
  }

  send<Name extends ServerMessageName>(name: Name, message: ServerMessage<Name>): void {
    this.queue(serverPacket(name, message));
  }

  flush(): void {
    this.#hasOutput = false;
    const output = takeOutput(this.stream);
    if (output) this.link.write(output);
  }

  violate(rule: Rule): void {
    this.world.ledger.violation(this.player?.name ?? this.account ?? '', rule);
  }

  /** For the breaches that the emulators answer by hanging up. */
  kick(rule: Rule): void {
    this.violate(rule);
    this.ending = true;
  }
}
