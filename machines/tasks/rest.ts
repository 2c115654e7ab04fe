import { assign } from 'xstate';
import type { Choice } from '../../profiles/engine.ts';
import { sit } from '../../src/client/actions.ts';
import { Fact } from '../../src/client/facts.ts';
import { isRested, nextRefreshment } from '../../src/decision/recovery.ts';
import type { Bot } from '../bot.ts';
import { chart, endings, fail, outcome, type Signal, within } from '../chart.ts';
import { cast } from './cast.ts';

/** Health or mana must rise in each span of this length. Regeneration waits 5 s, and then ticks every 2 s. */
const PROGRESS_MS = 10_000;
/** An aura can reach the world view a little after the cast that brought it. */
const BETWEEN_USES_MS = 1000;

const vigourOf = ({ view: { self } }: Bot): number => self.health + self.mana;

type Event = { type: 'wants'; refreshment: Choice } | Signal<'rested'>;

/**
 * Sits until health and mana are back, eating and drinking if there is something in the bags.
 *
 * @example input: ({ context: { bot } }) => ({ bot })
 */
export const rest = chart<unknown, Event, { refreshment?: Choice; nextUseMs: number; bestSoFar: number }>()
  .using({ cast })
  .createMachine({
    id: 'rest',
    context: ({ input }) => ({
      deadlineMs: input.bot.nowMs + PROGRESS_MS,
      nextUseMs: 0,
      bestSoFar: vigourOf(input.bot),
      ...input,
    }),
    output: outcome,
    initial: 'sitting',
    on: {
      overdue: [
        {
          guard: ({ context }) => vigourOf(context.bot) > context.bestSoFar,
          actions: [within(PROGRESS_MS), assign({ bestSoFar: ({ context }) => vigourOf(context.bot) })],
        },
        fail('no_effect'),
      ],
    },
    states: {
      sitting: {
        entry: ({ context }) => sit(context.bot.client),
        meta: {
          facts: Fact.self | Fact.bags | Fact.group,
          check: ({ bot, nextUseMs }) => {
            if (isRested(bot)) return 'rested';
            const refreshment = bot.reached(nextUseMs) && nextRefreshment(bot);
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
