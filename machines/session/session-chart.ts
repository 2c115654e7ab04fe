import { Fact } from '../../src/client/facts.ts';
import type { Line } from '../../src/decision/commands/speech.ts';
import type { Briefing } from '../../src/decision/party/briefing.ts';
import type { Tidings } from '../../src/decision/persona/noticing.ts';
import type { Act } from '../../src/decision/talk/acts.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import type { Address } from '../../src/runtime/link.ts';
import { type Assignment, activities } from '../activities/catalog.ts';
import { withdraw } from '../activities/withdraw.ts';
import type { Bot } from '../bot.ts';
import { chart, type Signal, type Watch } from '../chart.ts';
import { type Trouble, troubled } from './account.ts';
import type { Terms } from './terms.ts';

// What the two halves of the session chart share.

/** Playing, queueing and being offline may last any time. The client's pings notice a dead server. */
export const UNLIMITED = Number.POSITIVE_INFINITY;

/** An Activity under the id of the command that asked for it. */
export interface Mandate {
  id: string;
  assignment: Assignment;
  /** By `auto`, and not by the operator or a party. */
  isChosen?: true;
}

/** All that a bot can be told from above. Plain data, since a recording holds them. */
export type Order =
  | { type: 'assign'; mandate: Mandate }
  | { type: 'park' | 'refuse'; reason: string }
  /** Without a briefing, it is in no party any more. */
  | { type: 'brief'; briefing?: Briefing }
  | ({ type: 'say' } & Line)
  | { type: 'talk'; act: Act }
  | { type: 'terms'; terms: Terms }
  | ({ type: 'tidings' } & Tidings)
  /** A program wants to know who a player is. */
  | { type: 'identify'; player: Guid }
  /** The scripts have been reloaded. */
  | Signal<'relearn'>
  /** What players have told it holds no longer. */
  | Signal<'overrule'>
  /** Log in; log out safely; call that logout off. */
  | Signal<'connect' | 'leave' | 'stay'>;

type SessionEvent =
  | Order
  | { type: 'trouble'; trouble: Trouble }
  | { type: 'listed'; world: Address }
  | Signal<'challenged' | 'proven' | 'unanswerable' | 'greeted' | 'admitted' | 'queued'>
  | Signal<'found' | 'missing' | 'created' | 'arrived' | 'left' | 'warden'>
  | Signal<'safe' | 'disturbed' | 'declined' | 'loggedOut' | 'relearnt'>;

export interface Session {
  mandate: Mandate;
  /** The mandate's Activity has reached its end, and the bot idles. */
  finished: boolean;
  /** Takes over at the next safe point, or at `switchByMs`. */
  next: Mandate | undefined;
  switchByMs: number;
  leaving: boolean;
  /** When a logout that has not come about gives way to dropping the connection. */
  giveUpAtMs: number;
  trouble: Trouble | undefined;
  warned: boolean;
}

const machines = Object.fromEntries(Object.entries(activities).map(([type, { machine }]) => [type, machine]));

export const sessionChart = chart<{ mandate: Mandate }, SessionEvent, Session>().using({
  ...(machines as Record<keyof typeof activities, typeof withdraw.machine>),
  withdraw: withdraw.machine,
});

export const takeUpNext = sessionChart.assign(({ context: { next } }) =>
  next ? { mandate: next, finished: false, next: undefined } : {},
);

/** The answer to `assign` wherever no Activity is running. */
export const takeUpAtOnce = {
  actions: sessionChart.assign(({ event }) =>
    event.type === 'assign' ? { mandate: event.mandate, finished: false, next: undefined } : {},
  ),
};

/** A server often closes the link right after its refusal, so the reply is read first. */
export const reading = (
  check: (bot: Bot) => ReturnType<Watch<unknown, SessionEvent>['check']>,
): Watch<{ bot: Bot }, SessionEvent> => ({
  facts: Fact.session,
  check: ({ bot }) => {
    const { closedBy } = bot.client.state.handshake;
    const event = check(bot);
    return closedBy && !(typeof event === 'object' && event.type === 'trouble')
      ? troubled(`the connection ended: ${closedBy}`, false)
      : event;
  },
});

export const doing =
  (step: (bot: Bot) => void) =>
  ({ context }: { context: { bot: Bot } }): void =>
    step(context.bot);
