import { Fact } from '../../src/client/facts.ts';
import type { Trade } from '../../src/client/observe/market.ts';
import { acceptTrade, joinTrade, leaveTrade, offerItems, proposeTrade } from '../../src/client/trade.ts';
import { masterOf } from '../../src/decision/commands/standing-orders.ts';
import { avoid } from '../../src/decision/memory.ts';
import { TRADED_SLOTS } from '../../src/protocol/constants/market.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import {
  begin,
  type ChartContext,
  chart,
  endings,
  fail,
  orFail,
  outcome,
  type Signal,
  within,
} from '../chart.ts';
import { goTo } from './go-to.ts';

const APPROACH_MS = 30_000;
const TRADE_MS = 30_000;
/** A master types what it wants. */
const MASTERS_TRADE_MS = 180_000;
const BESIDE_YARDS = 3;
/** vMaNGOS does not count an acceptance in the same second of its clock as a change. */
const STEADY_MS = 1200;
/** So that nobody can keep a bot standing by opening one trade after another. */
const AFTER_IDLE_TRADE_MS = 120_000;

type Event = Signal<'opened' | 'completed' | 'ended'>;

type Context = ChartContext & { partner: Guid };

/** Somebody else's proposal may have crossed the character's own, and the window that opens is then theirs. */
function tradeOf({ bot, partner }: Context): Trade | undefined {
  const { trade } = bot.view.dealings;
  return trade?.partner === partner ? trade : undefined;
}

const awaitingWindow = {
  facts: Fact.trade,
  check: (context: Context) => {
    const stage = tradeOf(context)?.stage;
    return stage !== 'proposed' && (stage === 'open' ? 'opened' : 'ended');
  },
};

/** Accepts whenever the trade has stood unchanged for a moment, if `isAgreeable`. */
function settle(context: Context, isAgreeable: (trade: Trade) => boolean) {
  const { bot } = context;
  const trade = tradeOf(context);
  if (trade?.stage !== 'open') return trade?.stage === 'completed' ? 'completed' : 'ended';
  const isDue = isAgreeable(trade) && !trade.hasAccepted && bot.reached(trade.changedAtMs + STEADY_MS);
  return isDue && (() => acceptTrade(bot.client));
}

const isMaster = ({ bot, partner }: Pick<Context, 'bot' | 'partner'>): boolean =>
  masterOf(bot)?.guid === partner;

const leave = ({ context }: { context: ChartContext }): void => leaveTrade(context.bot.client);

/** Walks up to a player, and hands over up to six stacks. It asks nothing in return. */
export const give = chart<{ partner: Guid; items: Guid[] }, Event>()
  .using({ goTo })
  .createMachine({
    id: 'give',
    context: begin(APPROACH_MS),
    output: outcome,
    on: { overdue: fail('timed_out'), ended: fail('refused') },
    initial: 'approaching',
    states: {
      approaching: {
        invoke: {
          src: 'goTo',
          input: ({ context: { bot, partner } }) => ({
            bot,
            to: partner,
            rangeYards: BESIDE_YARDS,
            by: 'sight',
          }),
          onDone: orFail('proposing'),
        },
      },
      proposing: {
        // Somebody else may have proposed one on the way.
        entry: [
          within(TRADE_MS),
          leave,
          ({ context: { bot, partner } }) => proposeTrade(bot.client, partner),
        ],
        meta: awaitingWindow,
        on: { opened: 'offering' },
      },
      offering: {
        entry: ({ context: { bot, items } }) => offerItems(bot.client, items.slice(0, TRADED_SLOTS)),
        meta: { facts: Fact.trade, check: (context) => settle(context, () => true) },
        on: { completed: 'done' },
      },
      done: { ...endings.done, entry: leave },
      failed: { ...endings.failed, entry: leave },
    },
  });

/** Takes whatever the player who has proposed a trade puts up. Only a master's word puts up anything of its own. */
export const receive = chart<{ partner: Guid }, Event>()
  .using({})
  .createMachine({
    id: 'receive',
    context: ({ input }) => begin(isMaster(input) ? MASTERS_TRADE_MS : TRADE_MS)({ input }),
    output: outcome,
    on: { overdue: fail('timed_out'), ended: fail('refused') },
    initial: 'joining',
    states: {
      joining: {
        entry: ({ context }) => joinTrade(context.bot.client),
        meta: awaitingWindow,
        on: { opened: 'watching' },
      },
      watching: {
        meta: {
          facts: Fact.trade,
          check: (context) =>
            settle(
              context,
              ({ offersAnything, own, partnerAccepts }) => (offersAnything || !!own) && partnerAccepts,
            ),
        },
        on: { completed: 'done' },
      },
      done: { ...endings.done, entry: leave },
      failed: {
        ...endings.failed,
        entry: [
          leave,
          ({ context }) =>
            isMaster(context) || avoid(context.bot, 'receive', context.partner, AFTER_IDLE_TRADE_MS),
        ],
      },
    },
  });
