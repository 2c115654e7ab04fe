import { assign } from 'xstate';
import type { Choice } from '../../profiles/engine.ts';
import { sit } from '../../src/client/actions.ts';
import { Fact } from '../../src/client/facts.ts';
import { isRested, nextRefreshment } from '../../src/decision/recovery.ts';
import { chart, endings, fail, outcome, type Signal } from '../chart.ts';
import { cast } from './cast.ts';

const LONGEST_REST_MS = 100_000;
/** An aura can reach the world view a little after the cast that brought it. */
const BETWEEN_USES_MS = 1000;

type Event = { type: 'wants'; refreshment: Choice } | Signal<'rested'>;

/** Sits until health and mana are back, eating and drinking if there is something in the bags. */
export const rest = chart<unknown, Event, { refreshment?: Choice; nextUseMs: number }>()
  .using({ cast })
  .createMachine({
    id: 'rest',
    context: ({ input }) => ({ ...input, deadlineMs: input.bot.nowMs + LONGEST_REST_MS, nextUseMs: 0 }),
    output: outcome,
    initial: 'sitting',
    on: { overdue: fail('timed_out') },
    states: {
      sitting: {
        entry: ({ context }) => sit(context.bot.client),
        meta: {
          facts: Fact.self | Fact.bags,
          check: ({ bot, nextUseMs }) => {
            if (isRested(bot.client)) return 'rested';
            const refreshment = bot.reached(nextUseMs) && nextRefreshment(bot.client);
            return refreshment && bot.reached(refreshment.readyAtMs) && { type: 'wants', refreshment };
          },
        },
        on: {
          rested: 'done',
          wants: { target: 'consuming', actions: assign({ refreshment: ({ event }) => event.refreshment }) },
        },
      },
      consuming: {
        invoke: {
          src: 'cast',
          input: ({ context }) => ({ bot: context.bot, ...(context.refreshment as Choice) }),
          // After a refusal it tries again, until the spellbook backs off that item's spell.
          onDone: {
            target: 'sitting',
            actions: assign({ nextUseMs: ({ context }) => context.bot.nowMs + BETWEEN_USES_MS }),
          },
        },
      },
      ...endings,
    },
  });
