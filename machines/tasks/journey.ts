import type { Place } from '../../src/atlas/space.ts';
import { begin, chart, endings, fail, orFail, outcome } from '../chart.ts';
import { trek } from './trek.ts';

const JOURNEY_MS = 7_200_000;

/** Gets to a place, however far it is. */
export const journey = chart<{ to: Place; rangeYards: number }>()
  .using({ trek })
  .createMachine({
    id: 'journey',
    context: begin(JOURNEY_MS),
    output: outcome,
    on: { overdue: fail('timed_out') },
    initial: 'walking',
    states: {
      walking: {
        invoke: {
          src: 'trek',
          input: ({ context: { bot, to, rangeYards } }) => ({ bot, to, rangeYards, by: 'path' }),
          onDone: orFail('done'),
        },
      },
      ...endings,
    },
  });
