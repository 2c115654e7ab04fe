import { closeLoot, takeLoot } from '../../src/client/actions.ts';
import { propose } from '../../src/client/deals.ts';
import { Fact } from '../../src/client/facts.ts';
import { type Haul, haulOf } from '../../src/decision/upkeep/spoils.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import { chart, endings, fail, outcome, SERVER_REPLY_MS, type Signal } from '../chart.ts';

/** Empties the open loot window, as far as what it holds is worth the room in the bags, and closes it. */
export const emptyLoot = chart<{ source: Guid }, Signal<'taken' | 'refused'>, Haul>()
  .using({})
  .createMachine({
    id: 'emptyLoot',
    context: ({ input: { bot, source } }) => ({
      bot,
      source,
      deadlineMs: bot.nowMs + SERVER_REPLY_MS,
      ...haulOf(bot, bot.view.loot?.items ?? []),
    }),
    output: outcome,
    initial: 'taking',
    states: {
      taking: {
        entry: ({ context: { bot, source, discards, slots } }) => {
          for (const discard of discards) propose(bot.client, discard);
          takeLoot(bot.client, source, slots);
        },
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
