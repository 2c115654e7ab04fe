import { assign } from 'xstate';
import type { Place } from '../../src/atlas/space.ts';
import { isPassenger } from '../../src/decision/holds.ts';
import { isWayBarred } from '../../src/decision/quests/way-ahead.ts';
import { giversToGlanceAt, moveInView } from '../../src/decision/quests/work.ts';
import type { Bot } from '../bot.ts';
import { chart, endings, fail, orFail, outcome, type Signal } from '../chart.ts';
import { voyage } from './voyage.ts';

const LOOK_MS = 1000;

interface Input {
  place: Place;
  rangeYards: number;
  /** Other places would do as well. */
  hasChoice: boolean;
}

type Sight = 'sighted' | 'barred' | 'nothing';

function lookAround({ bot, place, hasChoice }: Input & { bot: Bot }): Sight {
  if (!bot.view.inWorld || isPassenger(bot.client)) return 'nothing';
  if (giversToGlanceAt(bot).length > 0 || moveInView(bot)) return 'sighted';
  return isWayBarred(bot, place, hasChoice) ? 'barred' : 'nothing';
}

/** Heads for a place where the atlas has something that a quest wants, until there is work in view. */
export const seek = chart<Input, Signal<Sight>, { lookAtMs: number }>()
  .using({ voyage })
  .createMachine({
    id: 'seek',
    // The journey has the deadline.
    context: ({ input }) => ({
      deadlineMs: Number.POSITIVE_INFINITY,
      lookAtMs: input.bot.nowMs + LOOK_MS,
      ...input,
    }),
    output: outcome,
    initial: 'travelling',
    states: {
      travelling: {
        invoke: {
          src: 'voyage',
          input: ({ context: { bot, place, rangeYards } }) => ({ bot, place, rangeYards }),
          onDone: orFail('done'),
        },
        meta: {
          facts: 0,
          check: (context) => context.bot.reached(context.lookAtMs) && lookAround(context),
        },
        on: {
          nothing: { actions: assign({ lookAtMs: ({ context }) => context.bot.nowMs + LOOK_MS }) },
          sighted: 'done',
          barred: fail('sheltered'),
        },
      },
      ...endings,
    },
  });
