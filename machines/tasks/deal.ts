import { assign } from 'xstate';
import { type Deal, gaugeOf, propose } from '../../src/client/deals.ts';
import { Fact } from '../../src/client/facts.ts';
import { countAgainstShare } from '../../src/decision/market/share.ts';
import { noteRefusal } from '../../src/decision/upkeep/refusals.ts';
import { begin, chart, endings, fail, outcome, SERVER_REPLY_MS, type Signal } from '../chart.ts';

/** Proposes one deal, and sees it go through. One that does not is remembered. */
export const deal = chart<
  { deal: Deal },
  Signal<'struck' | 'refused'>,
  { before?: number; refusals?: number }
>()
  .using({})
  .createMachine({
    id: 'deal',
    context: begin(SERVER_REPLY_MS),
    output: outcome,
    initial: 'asking',
    states: {
      asking: {
        entry: [
          assign(({ context: { bot, deal } }) => ({
            before: gaugeOf(bot.view, deal),
            refusals: bot.view.dealings.refusals,
          })),
          ({ context: { bot, deal } }) => countAgainstShare(bot, deal),
          ({ context: { bot, deal } }) => propose(bot.client, deal),
        ],
        meta: {
          facts: Fact.dealings | Fact.bags | Fact.self | Fact.loot,
          check: ({ bot: { view }, deal, before, refusals }) =>
            gaugeOf(view, deal) !== before ? 'struck' : view.dealings.refusals !== refusals && 'refused',
        },
        on: { struck: 'done', refused: fail('refused'), overdue: fail('server_silent') },
      },
      done: endings.done,
      failed: { ...endings.failed, entry: ({ context }) => noteRefusal(context.bot, context.deal) },
    },
  });
