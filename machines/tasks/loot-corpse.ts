import { assign } from 'xstate';
import { closeLoot, takeLoot } from '../../src/client/actions.ts';
import { propose } from '../../src/client/deals.ts';
import { Fact } from '../../src/client/facts.ts';
import { type Haul, haulOf } from '../../src/decision/upkeep/spoils.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import { chart, endings, fail, orFail, outcome, SERVER_REPLY_MS, type Signal, within } from '../chart.ts';
import { interact } from './interact.ts';

const APPROACH_MS = 60_000;

/** Empties a corpse, as far as what it holds is worth the room in the bags. */
export const lootCorpse = chart<{ corpse: Guid }, Signal<'taken' | 'refused'>, Haul>()
  .using({ interact })
  .createMachine({
    id: 'lootCorpse',
    context: ({ input }) => ({
      deadlineMs: input.bot.nowMs + APPROACH_MS,
      discards: [],
      slots: [],
      ...input,
    }),
    output: outcome,
    initial: 'opening',
    states: {
      opening: {
        invoke: {
          src: 'interact',
          input: ({ context: { bot, corpse } }) => ({ bot, target: corpse, kind: 'loot' }),
          onDone: orFail('taking'),
        },
        on: { overdue: fail('timed_out') },
      },
      taking: {
        entry: [
          within(SERVER_REPLY_MS),
          assign(({ context: { bot } }) => haulOf(bot, bot.view.loot?.items ?? [])),
          ({ context: { bot, corpse, discards, slots } }) => {
            for (const discard of discards) propose(bot.client, discard);
            takeLoot(bot.client, corpse, slots);
          },
        ],
        exit: ({ context }) => closeLoot(context.bot.client),
        meta: {
          facts: Fact.loot,
          check: ({ bot: { view }, slots }) => {
            // CMaNGOS closes an empty window by itself.
            const left =
              view.loot && (view.loot.copper > 0 || view.loot.items.some(({ slot }) => slots.includes(slot)));
            return left ? view.lootRefused && 'refused' : 'taken';
          },
        },
        on: { taken: 'done', refused: fail('refused'), overdue: fail('server_silent') },
      },
      ...endings,
    },
  });
