import { unpack } from 'msgpackr';
import type { Order } from '../../../machines/session/session-chart.ts';
import { readPacket } from '../../protocol/describe.ts';
import { clientMessages, serverMessages } from '../../protocol/messages.ts';
import { FRAME_MS } from '../../runtime/frame-loop.ts';
import { EventKind, eventsOf, type RecordedEvent, type Segment, textOf } from '../segment.ts';

/** A moment that is worth finding again. */
export interface Mark {
  kind: 'death' | 'level' | 'order' | 'crash';
  bot: string;
  atMs: number;
  /** What follows the bot's name. */
  text: string;
}

/** A release within this long of a marked death is taken to be that death's. */
const LONGEST_DEAD_MS = 6 * 60_000;

const LEVELLED = serverMessages.SMSG_LEVELUP_INFO.opcode;
const WORN_BY_DEATH = serverMessages.SMSG_DURABILITY_DAMAGE_DEATH.opcode;
const RELEASED = clientMessages.CMSG_REPOP_REQUEST.opcode;

const mayMark = (kind: number, code: number): boolean =>
  kind === EventKind.order ||
  kind === EventKind.crashed ||
  code === LEVELLED ||
  code === WORN_BY_DEATH ||
  code === RELEASED;

/** Finds one bot's marks in its packets and orders, without playing it. */
export class MarkFinder {
  #diedAtMs = Number.NEGATIVE_INFINITY;

  *in(segment: Segment): Generator<Mark> {
    for (const event of eventsOf(segment, mayMark)) {
      const atMs = segment.fromMs + event.frame * FRAME_MS;
      const found = this.#read(event, atMs);
      if (found) yield { bot: segment.bot, atMs, ...found };
    }
  }

  #read(event: RecordedEvent, atMs: number): Pick<Mark, 'kind' | 'text'> | undefined {
    const { kind, code, body } = event;
    if (kind === EventKind.received && code === LEVELLED) {
      const reading = readPacket('S', { opcode: code, body });
      if ('fields' in reading)
        return { kind: 'level', text: `reached level ${(reading.fields as { level: number }).level}` };
    } else if (kind === EventKind.received && code === WORN_BY_DEATH) {
      this.#diedAtMs = atMs;
      return { kind: 'death', text: 'died' };
    } else if (kind === EventKind.sent && code === RELEASED) {
      // A death at a player's hands wears nothing out, and shows only here.
      if (atMs - this.#diedAtMs <= LONGEST_DEAD_MS) return undefined;
      this.#diedAtMs = atMs;
      return { kind: 'death', text: 'released its corpse' };
    } else if (kind === EventKind.order) {
      const activity = activityIn(body);
      if (activity) return { kind: 'order', text: `was assigned ${activity}` };
    } else if (kind === EventKind.crashed) return { kind: 'crash', text: `crashed: ${textOf(event)}` };
    return undefined;
  }
}

function activityIn(packed: Uint8Array): string | undefined {
  try {
    const order: Order = unpack(packed);
    return order.type === 'assign' ? order.mandate.assignment.type : undefined;
  } catch {
    // Orders change with the code. Playing this one reports it as a difference.
    return undefined;
  }
}
