import type { Choice } from '../../profiles/engine.ts';
import type { Unit } from '../../src/client/world-view.ts';
import { isExposed, safeSpot } from '../../src/decision/danger.ts';
import { needsRest, nextPreparation, spareFromAsking } from '../../src/decision/recovery.ts';
import { corpseToReach, giveUpOnCorpse, RAISING_YARDS } from '../../src/decision/support/raising.ts';
import { chart, endings, fail, orFail, outcome, within } from '../chart.ts';
import { cast } from '../tasks/cast.ts';
import { goTo } from '../tasks/go-to.ts';
import { rest } from '../tasks/rest.ts';

const RECOVERY_MS = 180_000;
const RETREAT_YARDS = 30;
/** What a cast changed reaches the world view a little after its result. */
const AFTER_CAST_MS = 300;

/** Makes the character fit for the next fight: heals, conjures, rests and buffs, out of harm's way. */
export const recover = chart<unknown, never, { preparation?: Choice }>()
  .using({ goTo, cast, rest })
  .createMachine({
    id: 'recover',
    context: ({ input }) => ({
      deadlineMs: input.bot.nowMs + RECOVERY_MS,
      preparation: nextPreparation(input.bot),
      ...input,
    }),
    output: outcome,
    on: { overdue: fail('timed_out') },
    initial: 'choosing',
    states: {
      choosing: {
        always: [
          { guard: ({ context }) => context.preparation !== undefined, target: 'casting' },
          { guard: ({ context }) => corpseToReach(context.bot) !== undefined, target: 'approaching' },
          { guard: ({ context }) => !needsRest(context.bot), target: 'done' },
          { guard: ({ context: { bot } }) => !bot.view.group && isExposed(bot.client), target: 'retreating' },
          'resting',
        ],
      },
      casting: {
        entry: ({ context: { bot, preparation } }) => spareFromAsking(bot, preparation as Choice),
        invoke: {
          src: 'cast',
          input: ({ context }) => ({ bot: context.bot, ...(context.preparation as Choice) }),
          // A spell that keeps being refused drops out of the list by itself, and must not stop the rest.
          onDone: 'settling',
        },
      },
      settling: { entry: within(AFTER_CAST_MS), on: { overdue: 'done' } },
      approaching: {
        invoke: {
          src: 'goTo',
          input: ({ context: { bot } }) => ({
            bot,
            to: (corpseToReach(bot) as Unit).guid,
            rangeYards: RAISING_YARDS - 2,
            by: 'sight',
          }),
          // A corpse that cannot be reached must not cost it its rest.
          onDone: { target: 'settling', actions: ({ context: { bot } }) => giveUpOnCorpse(bot) },
        },
      },
      // A member of a party rests where the party does.
      retreating: {
        invoke: {
          src: 'goTo',
          input: ({ context: { bot } }) => ({
            bot,
            to: safeSpot(bot.client, bot.view.self, RETREAT_YARDS),
            rangeYards: 1,
            by: 'air',
          }),
          onDone: 'resting',
        },
      },
      resting: {
        invoke: { src: 'rest', input: ({ context: { bot } }) => ({ bot }), onDone: orFail('done') },
      },
      ...endings,
    },
  });
