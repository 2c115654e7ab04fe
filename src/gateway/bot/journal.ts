import type { BotObserver } from '../../../actors/bot-observer.ts';
import { eventName } from '../../../machines/chart-definition.ts';
import type { ChartStep } from '../../../machines/chart-steps.ts';
import type { Client } from '../../client/client.ts';
import type { Failure } from '../../decision/memory.ts';
import { readPacket } from '../../protocol/describe.ts';
import type { Guid } from '../../protocol/guid.ts';
import { clientMessagesByOpcode, serverMessagesByOpcode } from '../../protocol/messages.ts';
import type { Packet } from '../../protocol/world-stream.ts';
import { MOMENTS_KEPT, type MomentKind } from './moment-kinds.ts';
import { gistOf, type Namer, type Readable, readable } from './readable.ts';

export interface Moment {
  /** Later moments have higher ids. */
  id: number;
  atMs: number;
  kind: MomentKind;
  title: string;
  text?: string;
  isBad?: true;
  /** Of a packet. */
  from?: 'C' | 'S';
}

interface Entry {
  moment: Moment;
  fields(): unknown;
}

const MOVEMENT = /_MOVES?($|_)|^CMSG_PING|^SMSG_PONG|SPLINE/;
const UPDATES = /_OBJECT$|PARTY_MEMBER_STATS|AI_REACTION|^SMSG_EMOTE/;
/** Sent at no Task's bidding. */
const UPKEEP = /HEARTBEAT|SET_FACING|SET_PITCH|_ACK$|ACTIVE_MOVER|^CMSG_PING/;
const ACTIONS_KEPT = 8;

let lastId = 0;

/** A blow or a spell that is neither the character's nor aimed at it. */
function isAmongOthers(fields: unknown, self: Guid): boolean {
  const { caster, attacker, victim, target, targets, hits } = (fields ?? {}) as Record<string, unknown>;
  const parties = [caster, attacker, victim, target, (targets as { unit?: Guid })?.unit, hits].flat();
  return (caster ?? attacker) !== undefined && !parties.includes(self);
}

/** What one bot has lately done and been told. Each kind has its own room, so that noise crowds out nothing. */
export class Journal {
  /** The last packets that it sent, oldest first. */
  actions: Moment[] = [];
  readonly #entries = new Map<MomentKind, Entry[]>();
  readonly #client: () => Client;
  readonly #namer: Namer;

  readonly observer: BotObserver = {
    stepped: (step) => this.#step(step),
    ordered: ({ type, ...order }) =>
      this.#note({ kind: 'order', title: type, text: gistOf(order, this.#namer) }, () => order),
    failed: (failure) => this.fail(failure),
    followed: (choice) =>
      this.#note({ kind: 'profile', title: choice.line ?? gistOf(choice, this.#namer) }, () => choice),
    notice: (level, text) =>
      this.#note({ kind: 'notice', title: text, isBad: level !== 'info' || undefined }, () => ({
        level,
        text,
      })),
    stopped: (crash) =>
      crash && this.#note({ kind: 'notice', title: 'crashed', text: crash, isBad: true }, () => ({ crash })),
    sent: (packet) => {
      const moment = this.#packet('C', packet);
      if (!UPKEEP.test(moment.title)) this.actions = [...this.actions.slice(1 - ACTIONS_KEPT), moment];
    },
    received: (opcode, bytes, start, end) =>
      this.#packet('S', { opcode, body: new Uint8Array(bytes.subarray(start, end)) }),
  };

  constructor(client: () => Client, namer: Namer) {
    this.#client = client;
    this.#namer = namer;
  }

  /** Oldest first. */
  latest(kinds: readonly MomentKind[]): Moment[] {
    const moments = [...new Set(kinds)]
      .flatMap((kind) => this.#entries.get(kind) ?? [])
      .map(({ moment }) => moment);
    return moments.sort((a, b) => a.id - b.id).slice(-MOMENTS_KEPT);
  }

  fieldsOf(id: number): Readable | undefined {
    const entry = [...this.#entries.values()].flat().find(({ moment }) => moment.id === id);
    return entry && (readable(entry.fields(), this.#namer) ?? {});
  }

  fail(failure: Failure): void {
    const { objective, reason, atMs } = failure;
    this.#note(
      { kind: 'notice', title: `${objective} failed`, text: reason, isBad: true },
      () => failure,
      atMs,
    );
  }

  clear(): void {
    this.#entries.clear();
    this.actions = [];
  }

  #note(what: Omit<Moment, 'id' | 'atMs'>, fields: Entry['fields'], atMs = this.#client().nowMs): Moment {
    const moment = { id: ++lastId, atMs, ...what };
    const entries = this.#entries.get(what.kind) ?? [];
    this.#entries.set(what.kind, entries);
    if (entries.push({ moment, fields }) > MOMENTS_KEPT) entries.shift();
    return moment;
  }

  #step({ machine, event, entered, from, to, failure }: ChartStep): void {
    const name = eventName(event.type);
    const hasMoved = entered.length > 0;
    const text = from === undefined ? 'starts' : hasMoved ? `${name}, from ${from}` : name;
    this.#note(
      {
        kind: 'chart',
        title: `${machine.id}${hasMoved ? ' → ' : ' in '}${to}`,
        text: failure ? `${failure} (${text})` : text,
        isBad: failure && true,
      },
      () => ({ event, from, to, failure }),
    );
  }

  #packet(from: 'C' | 'S', packet: Packet): Moment {
    const read = (): unknown => {
      const { name: _, ...reading } = readPacket(from, packet);
      return 'fields' in reading && !reading.trailingBytes ? reading.fields : reading;
    };
    const byOpcode = from === 'C' ? clientMessagesByOpcode : serverMessagesByOpcode;
    const title = byOpcode.get(packet.opcode)?.name ?? `opcode ${packet.opcode}`;
    // These are the most and the largest, so they are decoded only when somebody asks.
    if (MOVEMENT.test(title)) return this.#note({ kind: 'movement', title, from }, read);
    if (from === 'S' && UPDATES.test(title)) return this.#note({ kind: 'others', title, from }, read);
    const fields = read();
    const kind =
      from === 'C' ? 'sent' : isAmongOthers(fields, this.#client().view.self.guid) ? 'others' : 'received';
    return this.#note({ kind, title, text: gistOf(fields, this.#namer), from }, () => fields);
  }
}
