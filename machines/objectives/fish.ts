import { assign } from 'xstate';
import type { Point } from '../../src/atlas/space.ts';
import { leaveShape } from '../../src/client/actions.ts';
import type { Deal } from '../../src/client/deals.ts';
import { giveUpSpot, holdsPole, stepToPole } from '../../src/decision/professions/angling.ts';
import { isCramped } from '../../src/decision/professions/pickings.ts';
import { hasFishedEnough } from '../../src/decision/professions/steps.ts';
import { chart, endings, fail, orFail, outcome } from '../chart.ts';
import { catchFish } from '../tasks/catch-fish.ts';
import { deal } from '../tasks/deal.ts';
import { goTo } from '../tasks/go-to.ts';

const FISHING_MS = 900_000;
/** Between sittings it takes up its weapon again, and sees to its other needs. */
const CASTS_AT_A_SITTING = 12;
/** The bobber lands at random, so one cast that is refused says little of a spot. */
const MOST_MISSES = 4;

/** Fishes for a while at one spot. */
export const fish = chart<
  { subject: number; place: Point; facing: number },
  never,
  { casts: number; misses: number }
>()
  .using({ goTo, deal, catchFish })
  .createMachine({
    id: 'fish',
    context: ({ input }) => ({ deadlineMs: input.bot.nowMs + FISHING_MS, casts: 0, misses: 0, ...input }),
    output: outcome,
    on: { overdue: fail('timed_out') },
    initial: 'going',
    states: {
      going: {
        invoke: {
          src: 'goTo',
          input: ({ context: { bot, place } }) => ({ bot, to: place, rangeYards: 1, by: 'path' }),
          onDone: orFail('choosing'),
        },
      },
      choosing: {
        always: [
          { guard: ({ context }) => context.misses >= MOST_MISSES, ...fail('no_effect') },
          {
            guard: ({ context: { bot, casts } }) =>
              casts >= CASTS_AT_A_SITTING || (casts > 0 && (isCramped(bot) || hasFishedEnough(bot))),
            target: 'done',
          },
          { guard: ({ context }) => holdsPole(context.bot), target: 'casting' },
          { guard: ({ context }) => stepToPole(context.bot) !== undefined, target: 'wielding' },
          fail('bags_full'),
        ],
      },
      wielding: {
        entry: ({ context: { bot } }) => {
          leaveShape(bot.client);
          // No item comes or goes, so nothing else would tell it to put its weapon back.
          bot.memory.upkeep.tidyAt = undefined;
        },
        invoke: {
          src: 'deal',
          input: ({ context: { bot } }) => ({ bot, deal: stepToPole(bot) as Deal }),
          onDone: orFail('choosing'),
        },
      },
      casting: {
        entry: ({ context: { bot, facing } }) => {
          bot.client.mover.halt();
          bot.client.mover.faceTowards(facing);
        },
        invoke: {
          src: 'catchFish',
          input: ({ context: { bot } }) => ({ bot }),
          onDone: {
            target: 'choosing',
            actions: assign(({ context, event }) => ({
              casts: context.casts + 1,
              misses: event.output.failure ? context.misses + 1 : 0,
            })),
          },
        },
      },
      done: endings.done,
      failed: {
        ...endings.failed,
        entry: ({ context }) => giveUpSpot(context.bot, context.subject),
      },
    },
  });
