import { assign } from 'xstate';
import { leaveShape } from '../../src/client/actions.ts';
import { closeWindows, type Deal } from '../../src/client/deals.ts';
import { dismount } from '../../src/client/riding.ts';
import { nextDeal } from '../../src/decision/upkeep/business.ts';
import { nextChore } from '../../src/decision/upkeep/chores.ts';
import { counterOf } from '../../src/decision/upkeep/directory.ts';
import { asksForMail } from '../../src/decision/upkeep/trip.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import type { Bot } from '../bot.ts';
import { chart, endings, fail, outcome, type Signal } from '../chart.ts';
import { deal } from './deal.ts';

const BUSINESS_MS = 300_000;
/** What else a deal changed reaches the world view a little after its first sign. */
const BETWEEN_DEALS_MS = 200;
/** A search makes the server read every auction of the house. */
const AFTER_SEARCH_MS = 1000;
/** A server that has ignored this many is not listening. */
const MOST_IGNORED = 4;

export interface Input {
  /** The counter that the character stands at, if any, and its keeper. */
  at?: { counter: number; npc: Guid };
}

type Event = { type: 'wants'; next: Deal } | Signal<'finished'>;

function choose(bot: Bot, { at }: Input): Deal | undefined {
  if (at) return nextDeal(bot, counterOf(bot.client.atlas, at.counter), at.npc);
  return nextChore(bot) ?? (asksForMail(bot) ? { kind: 'askForMail' } : undefined);
}

/** Makes one deal after another, until it can think of no more. */
export const doBusiness = chart<Input, Event, { next?: Deal; nextAtMs: number; ignored: number }>()
  .using({ deal })
  .createMachine({
    id: 'doBusiness',
    context: ({ input }) => ({
      deadlineMs: input.bot.nowMs + BUSINESS_MS,
      nextAtMs: input.at ? input.bot.nowMs + BETWEEN_DEALS_MS : 0,
      ignored: 0,
      ...input,
    }),
    output: outcome,
    entry: ({ context: { bot, at } }) => {
      // The server has to hear of the last step before it is asked for anything within reach.
      bot.client.mover.halt();
      if (!at) return;
      closeWindows(bot.view);
      // No tradesman deals with a beast, and a rider's pet is away, with all that it needs.
      leaveShape(bot.client);
      dismount(bot.client);
    },
    on: { overdue: fail('timed_out') },
    initial: 'thinking',
    states: {
      thinking: {
        always: { guard: ({ context }) => context.ignored >= MOST_IGNORED, ...fail('server_silent') },
        meta: {
          facts: 0,
          check: (context) => {
            if (!context.bot.reached(context.nextAtMs)) return false;
            const next = choose(context.bot, context);
            return next ? { type: 'wants', next } : 'finished';
          },
        },
        on: {
          wants: { target: 'dealing', actions: assign({ next: ({ event }) => event.next }) },
          finished: { target: 'done', actions: ({ context: { bot, at } }) => at && closeWindows(bot.view) },
        },
      },
      dealing: {
        invoke: {
          src: 'deal',
          input: ({ context: { bot, next } }) => ({ bot, deal: next as Deal }),
          onDone: {
            target: 'thinking',
            actions: assign(({ context, event }) => ({
              nextAtMs:
                context.bot.nowMs + (context.next?.kind === 'search' ? AFTER_SEARCH_MS : BETWEEN_DEALS_MS),
              ignored: context.ignored + Number(event.output.failure === 'server_silent'),
            })),
          },
        },
      },
      ...endings,
    },
  });
