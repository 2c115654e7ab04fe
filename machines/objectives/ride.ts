import { Fact } from '../../src/client/facts.ts';
import { isPassenger } from '../../src/decision/holds.ts';
import { begin, chart, endings, fail, outcome, type Signal } from '../chart.ts';

/** Longer than any flight or crossing. */
const TRIP_MS = 20 * 60_000;

/** Sits out a flight or a crossing that the character is on. */
export const ride = chart<unknown, Signal<'landed'>>()
  .using({})
  .createMachine({
    id: 'ride',
    context: begin(TRIP_MS),
    output: outcome,
    initial: 'riding',
    states: {
      riding: {
        meta: { facts: Fact.route | Fact.self, check: ({ bot }) => !isPassenger(bot.client) && 'landed' },
        on: { landed: 'done', overdue: fail('timed_out') },
      },
      ...endings,
    },
  });
