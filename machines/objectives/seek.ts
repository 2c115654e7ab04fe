import { assign } from 'xstate';
import type { Place } from '../../src/atlas/space.ts';
import { isPassenger } from '../../src/decision/holds.ts';
import { preyInTheWay } from '../../src/decision/quests/targets.ts';
import { giversToGlanceAt, moveInView } from '../../src/decision/quests/work.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import type { Bot } from '../bot.ts';
import { chart, endings, orFail, outcome, type Signal } from '../chart.ts';
import { journey } from '../tasks/journey.ts';

const LOOK_MS = 1000;

type Event = Signal<'sighted' | 'nothing'> | { type: 'barred'; by: Guid };

function lookAround(bot: Bot): Event {
  if (!bot.view.inWorld || isPassenger(bot.client)) return { type: 'nothing' };
  if (giversToGlanceAt(bot).length > 0 || moveInView(bot)) return { type: 'sighted' };
  const prey = preyInTheWay(bot);
  return prey ? { type: 'barred', by: prey.guid } : { type: 'nothing' };
}

/** Heads for a place where the atlas has something that a quest wants, until there is work in view or in its way. */
export const seek = chart<{ place: Place; rangeYards: number }, Event, { lookAtMs: number }>()
  .using({ journey })
  .createMachine({
    id: 'seek',
    // The journey has the deadline.
    context: ({ input }) => ({
      deadlineMs: Number.POSITIVE_INFINITY,
      lookAtMs: input.bot.nowMs + LOOK_MS / 4,
      ...input,
    }),
    output: outcome,
    initial: 'travelling',
    states: {
      travelling: {
        invoke: {
          src: 'journey',
          input: ({ context: { bot, place, rangeYards } }) => ({ bot, to: place, rangeYards }),
          onDone: orFail('done'),
        },
        meta: { facts: 0, check: ({ bot, lookAtMs }) => bot.reached(lookAtMs) && lookAround(bot) },
        on: {
          nothing: { actions: assign({ lookAtMs: ({ context }) => context.bot.nowMs + LOOK_MS }) },
          sighted: 'done',
          barred: {
            target: 'done',
            actions: ({ context, event }) => {
              context.bot.memory.journal.inTheWay = event.by;
            },
          },
        },
      },
      ...endings,
    },
  });
