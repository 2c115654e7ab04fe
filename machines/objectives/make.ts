import { assign } from 'xstate';
import type { Cast } from '../../src/client/actions.ts';
import { Fact } from '../../src/client/facts.ts';
import { fortuneIn } from '../../src/decision/professions/handiwork.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import { chart, fail, orFail, SERVER_REPLY_MS, type Signal, within } from '../chart.ts';
import { cast } from '../tasks/cast.ts';
import { castForLoot } from '../tasks/cast-for-loot.ts';

const WORK_MS = 90_000;
/** The reagents go, the product comes and the skill rises in separate updates. */
const SETTLING_MS = 300;

/** Casts a recipe, lights a fire or reads a book, and sees that the bags have changed for it. */
export const make = chart<{ cast: Cast }, Signal<'changed'>, { before?: number }>()
  .using({ cast })
  .define({
    id: 'make',
    withinMs: WORK_MS,
    initial: 'casting',
    states: {
      casting: {
        entry: assign({ before: ({ context }) => fortuneIn(context.bot.view) }),
        invoke: {
          src: 'cast',
          input: ({ context: { bot, cast } }) => ({
            bot,
            readyAtMs: bot.view.globalCooldownEndsAtMs,
            ...cast,
          }),
          onDone: orFail('watching'),
        },
      },
      watching: {
        entry: within(SERVER_REPLY_MS),
        meta: { facts: Fact.bags, check: ({ bot, before }) => fortuneIn(bot.view) !== before && 'changed' },
        on: { changed: 'settling', overdue: fail('no_effect') },
      },
      settling: { entry: within(SETTLING_MS), on: { overdue: 'done' } },
    },
  });

/** Breaks an item into enchanting materials. */
export const disenchant = chart<{ subject: Guid; spell: number }, Signal<'gone'>>()
  .using({ castForLoot })
  .define({
    id: 'disenchant',
    withinMs: WORK_MS,
    initial: 'casting',
    states: {
      casting: {
        invoke: {
          src: 'castForLoot',
          input: ({ context: { bot, subject, spell } }) => ({
            bot,
            source: subject,
            cast: { spell, target: bot.view.self.guid, onItem: subject },
          }),
          onDone: orFail('watching'),
        },
      },
      // The item lasts until its loot window is shut.
      watching: {
        entry: within(SERVER_REPLY_MS),
        meta: { facts: Fact.bags, check: ({ bot, subject }) => !bot.view.items.has(subject) && 'gone' },
        on: { gone: 'done', overdue: fail('no_effect') },
      },
    },
  });
