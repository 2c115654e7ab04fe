import { inflateRawSync } from 'node:zlib';
import { unpack } from 'msgpackr';
import { BotActor, type BotOptions, type Hold } from '../../actors/bot-actor.ts';
import { unpackBot } from '../../actors/bot-snapshot.ts';
import { profileOf } from '../../profiles/catalog.ts';
import { createTraffic } from '../client/client.ts';
import type { Surroundings } from '../client/surroundings.ts';
import { describePacket } from '../protocol/describe.ts';
import { sameBytes } from '../protocol/srp6.ts';
import type { Packet } from '../protocol/world-stream.ts';
import { messageOf } from '../runtime/input-error.ts';
import { QueuedLink } from '../runtime/link.ts';
import type { Mismatch } from './playback.ts';
import { contrast, type Portrait, portraitOf } from './portrait.ts';
import type { Scenery } from './scenery.ts';
import { type Checkpoint, EventKind, type RecordedEvent, textOf } from './segment.ts';

const MAX_SNAPSHOT_BYTES = 16 * 2 ** 20;

export type Character = Pick<Checkpoint, 'class' | 'race' | 'spec' | 'profile'>;

class RecordedLink extends QueuedLink {
  override receive(chunk: Uint8Array): void {
    super.receive(chunk);
  }

  write(): void {}

  close(reason = 'closed'): void {
    this.ending ??= reason;
  }
}

const told = (packet: Packet | undefined): string => (packet ? describePacket('C', packet) : 'nothing more');

function noServer(): never {
  throw new Error('a replay has no server');
}

/** For a bot that has no server, and nobody above it. */
export const optionsForReplay = (
  name: string,
  { class: className, race, spec, profile }: Character,
  { atlas, navigation, physics, repertoire }: Scenery,
  answers?: Pick<Surroundings, 'mayPlan' | 'behindMs'>,
): BotOptions => ({
  surroundings: {
    atlas,
    navigation,
    physics,
    network: { connect: noServer, listen: noServer },
    mayPlan: () => true,
    ...answers,
  },
  traffic: createTraffic(),
  account: {
    account: '',
    password: '',
    name,
    class: className,
    race,
    logon: { host: '', port: 0 },
    realmName: undefined,
    secrets: noServer,
  },
  profile: profileOf({ class: className, spec, profile }),
  repertoire: () => repertoire,
  reporter: { notice: () => {}, failed: () => {} },
});

export const snapshotIn = ({ snapshot }: Checkpoint): Uint8Array =>
  inflateRawSync(snapshot, { maxOutputLength: MAX_SNAPSHOT_BYTES });

export const unreadableCheckpoint = (error: unknown, atMs: number): Mismatch => ({
  atMs,
  recorded: 'a checkpoint',
  replayed: `cannot start from it: ${messageOf(error)}`,
});

/** One bot's real statecharts, restored from a snapshot and run on recorded inputs, a frame at a time. */
export class ReplayedBot {
  readonly actor: BotActor;
  /** It has thrown, and can play no further. */
  hasThrown = false;
  readonly #link = new RecordedLink();
  #sent: Packet[] = [];
  #gates: boolean[] = [];
  #behindMs = 0;

  /** Throws if this version of botsys cannot read the snapshot. */
  constructor(name: string, character: Character, packed: Uint8Array, scenery: Scenery) {
    this.actor = new BotActor(
      {
        taps: [{ sent: (packet) => this.#sent.push(packet) }],
        ...optionsForReplay(name, character, scenery, {
          mayPlan: () => this.#gates.shift() ?? true,
          behindMs: () => this.#behindMs,
        }),
      },
      unpackBot(packed),
    );
    this.actor.client.link = this.#link;
  }

  /** Compares each packet that the bot sends. A frame in which the recorded bot crashed never differs. */
  frame(atMs: number, events: RecordedEvent[]): Mismatch | undefined {
    const { actor } = this;
    const expected: Packet[] = [];
    let hold: Hold | undefined;
    const isCrash = events.some(({ kind }) => kind === EventKind.crashed);
    this.#sent = [];
    this.#gates = [];
    this.#behindMs = actor.client.state.behindMs;
    try {
      for (const event of events) {
        if (event.kind === EventKind.received) this.#link.receive(event.framed);
        else if (event.kind === EventKind.sent) expected.push({ opcode: event.code, body: event.body });
        else if (event.kind === EventKind.order) actor.tell(unpack(event.body));
        else if (event.kind === EventKind.lost) this.#link.close(textOf(event));
        else if (event.kind === EventKind.gated) this.#gates.push(event.code === 1);
        else if (event.kind === EventKind.lagged) this.#behindMs = unpack(event.body);
        else if (event.kind === EventKind.held) hold = event.code as Hold;
      }
      actor.client.physics.step(actor.client.mover.body);
      actor.frame(atMs, hold);
    } catch (error) {
      this.hasThrown = true;
      if (!isCrash) return { atMs, recorded: 'no crash', replayed: `a crash: ${actor.explain(error)}` };
    }
    if (isCrash) return undefined;
    for (let index = 0; index < Math.max(expected.length, this.#sent.length); index++) {
      const [recorded, replayed] = [expected.at(index), this.#sent.at(index)];
      if (recorded && recorded.opcode === replayed?.opcode && sameBytes(recorded.body, replayed.body))
        continue;
      return { atMs, recorded: told(recorded), replayed: told(replayed), charts: chartsOf(actor) };
    }
    return undefined;
  }

  compare(recorded: Portrait, atMs: number): Mismatch | undefined {
    const difference = contrast(recorded, portraitOf(this.actor.client.view));
    return difference && { ...difference, atMs };
  }
}

const pathOf = (state: unknown): string =>
  typeof state === 'string'
    ? state
    : Object.entries(state as object)
        .map(([name, inner]) => `${name}.${pathOf(inner)}`)
        .join();

const chartsOf = (bot: BotActor): string[] =>
  bot.detail().charts.map(({ id, state }) => `${id}: ${pathOf(state)}`);
