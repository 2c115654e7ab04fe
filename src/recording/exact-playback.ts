import { inflateRawSync } from 'node:zlib';
import { unpack } from 'msgpackr';
import { BotActor, type Hold } from '../../actors/bot-actor.ts';
import { unpackBot } from '../../actors/bot-snapshot.ts';
import { profileOf } from '../../profiles/catalog.ts';
import type { Surroundings } from '../client/surroundings.ts';
import { describePacket } from '../protocol/describe.ts';
import { createPacketCounts } from '../protocol/dispatch.ts';
import { sameBytes } from '../protocol/srp6.ts';
import type { Packet } from '../protocol/world-stream.ts';
import { FRAME_MS } from '../runtime/frame-loop.ts';
import { messageOf } from '../runtime/input-error.ts';
import { QueuedLink } from '../runtime/link.ts';
import type { Playback } from './playback.ts';
import { contrast, type Portrait, portraitOf } from './portrait.ts';
import { type Checkpoint, EventKind, eventsOf, type RecordedEvent, type Segment } from './segment.ts';

const MAX_SNAPSHOT_BYTES = 16 * 2 ** 20;

export interface Crash {
  bot: string;
  atSeconds: number;
  error: string;
  /** Whether the replayed bot threw in the same frame. */
  reproduced: boolean;
}

export interface Stagecraft extends Pick<Surroundings, 'atlas' | 'navigation' | 'physics'> {
  onCrash(crash: Crash): void;
}

type Outcome = ReturnType<Playback['play']>;

class RecordedLink extends QueuedLink {
  override receive(chunk: Uint8Array): void {
    super.receive(chunk);
  }

  write(): void {}

  close(reason = 'closed'): void {
    this.ending ??= reason;
  }
}

const textOf = ({ body }: RecordedEvent): string => Buffer.from(body).toString();
const told = (packet: Packet | undefined): string => (packet ? describePacket('C', packet) : 'nothing more');

function noServer(): never {
  throw new Error('a replay has no server');
}

/** Runs one bot's real statecharts on its recorded inputs, and compares each packet that it sends. */
export class ExactPlayback implements Playback {
  readonly #name: string;
  readonly #stagecraft: Stagecraft;
  #bot: BotActor | undefined;
  #link = new RecordedLink();
  #sent: Packet[] = [];
  #gates: boolean[] = [];

  constructor(name: string, stagecraft: Stagecraft) {
    this.#name = name;
    this.#stagecraft = stagecraft;
  }

  play(segment: Segment): Outcome {
    const { checkpoint, fromMs, frames, ending } = segment;
    const opening = checkpoint && this.#meet(checkpoint, fromMs);
    if (opening) return opening;
    const events = [...eventsOf(segment)];
    let next = 0;
    for (let frame = 1; frame <= frames && this.#bot; frame++) {
      const first = next;
      while (events[next]?.frame === frame) next++;
      const difference = this.#frame(this.#bot, fromMs + frame * FRAME_MS, events.slice(first, next));
      if (difference) return difference;
    }
    return ending && this.#compare(ending, fromMs + frames * FRAME_MS);
  }

  stop(): void {
    this.#bot?.stop();
    this.#bot = undefined;
  }

  /** A bot that is running is only compared with a checkpoint, so that no difference can hide in one. */
  #meet(checkpoint: Checkpoint, atMs: number): Outcome {
    if (checkpoint.continues && this.#bot) return this.#compare(checkpoint.portrait, atMs);
    this.stop();
    try {
      this.#bot = this.#restore(checkpoint);
      this.#bot.client.link = this.#link = new RecordedLink();
      return undefined;
    } catch (error) {
      return { atMs, recorded: 'a checkpoint', replayed: `cannot start from it: ${messageOf(error)}` };
    }
  }

  #restore({ class: className, race, spec, profile, snapshot }: Checkpoint): BotActor {
    const network = { connect: noServer, listen: noServer };
    const logon = { host: '', port: 0 };
    return new BotActor(
      {
        surroundings: { ...this.#stagecraft, network, mayPlan: () => this.#gates.shift() ?? true },
        traffic: { ...createPacketCounts(), sent: 0, bytesReceived: 0, bytesSent: 0 },
        taps: [{ sent: (packet) => this.#sent.push(packet) }],
        account: {
          account: '',
          password: '',
          name: this.#name,
          class: className,
          race,
          logon,
          realmName: undefined,
          secrets: noServer,
        },
        profile: profileOf({ class: className, spec, profile }),
        reporter: { notice: () => {}, failed: () => {} },
      },
      unpackBot(inflateRawSync(snapshot, { maxOutputLength: MAX_SNAPSHOT_BYTES })),
    );
  }

  #frame(bot: BotActor, atMs: number, events: RecordedEvent[]): Outcome {
    const expected: Packet[] = [];
    let hold: Hold | undefined;
    let thrown: string | undefined;
    this.#sent = [];
    this.#gates = [];
    try {
      for (const event of events) {
        if (event.kind === EventKind.received) this.#link.receive(event.framed);
        else if (event.kind === EventKind.sent) expected.push({ opcode: event.code, body: event.body });
        else if (event.kind === EventKind.order) bot.tell(unpack(event.body));
        else if (event.kind === EventKind.lost) this.#link.close(textOf(event));
        else if (event.kind === EventKind.gated) this.#gates.push(event.code === 1);
        else if (event.kind === EventKind.held) hold = event.code as Hold;
      }
      this.#stagecraft.physics.step(bot.client.mover.body);
      bot.frame(atMs, hold);
    } catch (error) {
      thrown = messageOf(error);
    }
    const crash = events.find(({ kind }) => kind === EventKind.crashed);
    if (crash) {
      this.#stagecraft.onCrash({
        bot: this.#name,
        atSeconds: atMs / 1000,
        error: textOf(crash),
        reproduced: thrown !== undefined,
      });
      this.stop();
      return undefined;
    }
    if (thrown !== undefined) return { atMs, recorded: 'no crash', replayed: `a crash: ${thrown}` };
    for (let index = 0; index < Math.max(expected.length, this.#sent.length); index++) {
      const [recorded, replayed] = [expected.at(index), this.#sent.at(index)];
      if (recorded && recorded.opcode === replayed?.opcode && sameBytes(recorded.body, replayed.body))
        continue;
      return { atMs, recorded: told(recorded), replayed: told(replayed), charts: chartsOf(bot) };
    }
    return undefined;
  }

  #compare(recorded: Portrait, atMs: number): Outcome {
    const difference = this.#bot && contrast(recorded, portraitOf(this.#bot.client.view));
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
