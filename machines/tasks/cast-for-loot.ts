import { assign } from 'xstate';
import type { Cast } from '../../src/client/actions.ts';
import { Fact } from '../../src/client/facts.ts';
import { CastFailure } from '../../src/protocol/constants/spells.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import { chart, endings, fail, orFail, outcome, SERVER_REPLY_MS, type Signal, within } from '../chart.ts';
import { cast } from './cast.ts';
import { emptyLoot } from './empty-loot.ts';

/** At the least skill that will do, the servers fail about two attempts in three. */
const MAX_ATTEMPTS = 12;

export interface Extraction {
  cast: Cast;
  /** What the loot window will be of. */
  source: Guid;
  /** It fails with `no_effect` if the loot has none of these. */
  wanted?: number[];
}

/** Casts a spell that opens a loot window, as mining, skinning and disenchanting do, and empties that. */
export const castForLoot = chart<
  Extraction,
  Signal<'opened' | 'refused'>,
  { attempts: number; isBarren: boolean }
>()
  .using({ cast, emptyLoot })
  .createMachine({
    id: 'castForLoot',
    context: ({ input }) => ({
      deadlineMs: Number.POSITIVE_INFINITY,
      attempts: 0,
      isBarren: false,
      ...input,
    }),
    output: outcome,
    initial: 'casting',
    states: {
      casting: {
        entry: assign(({ context: { bot, attempts } }) => {
          bot.view.lootRefused = false;
          return { attempts: attempts + 1 };
        }),
        invoke: {
          src: 'cast',
          input: ({ context: { bot, cast } }) => ({
            bot,
            readyAtMs: bot.view.globalCooldownEndsAtMs,
            ...cast,
          }),
          onDone: [
            {
              guard: ({ context: { bot, attempts } }) =>
                bot.view.castFailure === CastFailure.tryAgain && attempts < MAX_ATTEMPTS,
              target: 'casting',
              reenter: true,
            },
            ...orFail('waiting'),
          ],
        },
      },
      waiting: {
        entry: within(SERVER_REPLY_MS),
        exit: within(Number.POSITIVE_INFINITY),
        meta: {
          facts: Fact.loot,
          check: ({ bot: { view }, source }) =>
            view.loot?.source === source ? 'opened' : view.lootRefused && 'refused',
        },
        on: { opened: 'taking', refused: fail('refused'), overdue: fail('no_effect') },
      },
      taking: {
        entry: assign(({ context: { bot, wanted } }) => ({
          isBarren: wanted !== undefined && !bot.view.loot?.items.some(({ entry }) => wanted.includes(entry)),
        })),
        invoke: {
          src: 'emptyLoot',
          input: ({ context: { bot, source } }) => ({ bot, source }),
          onDone: [{ guard: ({ context }) => context.isBarren, ...fail('no_effect') }, ...orFail('done')],
        },
      },
      ...endings,
    },
  });
