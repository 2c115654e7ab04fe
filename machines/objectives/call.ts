import { Fact } from '../../src/client/facts.ts';
import { awaitsItem } from '../../src/decision/upkeep/business.ts';
import { counterOf, keeperOf } from '../../src/decision/upkeep/directory.ts';
import { noteCall, noteMissedCall } from '../../src/decision/upkeep/trip.ts';
import { begin, chart, endings, fail, orFail, outcome, type Signal, within } from '../chart.ts';
import { approachCounter } from '../tasks/approach-counter.ts';
import { doBusiness } from '../tasks/do-business.ts';

const CALL_MS = 3_900_000;
const LATE_ITEM_MS = 30_000;

/** Goes to a tradesman or a mailbox, and does all that it has to do there. */
export const call = chart<{ counter: number }, Signal<'arrived'>>()
  .using({ approachCounter, doBusiness })
  .createMachine({
    id: 'call',
    context: begin(CALL_MS),
    output: outcome,
    on: { overdue: fail('timed_out') },
    initial: 'approaching',
    states: {
      approaching: {
        invoke: {
          src: 'approachCounter',
          input: ({ context: { bot, counter } }) => ({ bot, counter }),
          onDone: orFail('dealing'),
        },
      },
      dealing: {
        invoke: {
          src: 'doBusiness',
          input: ({ context: { bot, counter } }) => ({
            bot,
            at: { counter, npc: keeperOf(bot.client, counterOf(bot.client.atlas, counter))?.guid ?? 0 },
          }),
          onDone: [
            { guard: 'childFailed', target: 'failed', actions: 'failAsChildDid' },
            { guard: ({ context }) => awaitsItem(context.bot), target: 'awaitingItem' },
            { target: 'done' },
          ],
        },
      },
      awaitingItem: {
        entry: within(LATE_ITEM_MS),
        meta: { facts: Fact.bags, check: ({ bot }) => !awaitsItem(bot) && 'arrived' },
        on: { arrived: { target: 'dealing', actions: within(CALL_MS) }, overdue: 'done' },
      },
      done: {
        ...endings.done,
        entry: ({ context: { bot, counter } }) => noteCall(bot, counterOf(bot.client.atlas, counter)),
      },
      failed: {
        ...endings.failed,
        entry: ({ context: { bot, counter, failure } }) => {
          if (failure !== 'displaced')
            noteMissedCall(bot, counterOf(bot.client.atlas, counter), failure === 'too_dangerous');
        },
      },
    },
  });
