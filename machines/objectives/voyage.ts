import type { Place } from '../../src/atlas/space.ts';
import { begin, chart, endings, orFail, outcome } from '../chart.ts';
import { journey } from '../tasks/journey.ts';

/** Goes to where the work is, on any map. */
export const voyage = chart<{ place: Place; rangeYards: number; isDaring?: boolean }>()
  .using({ journey })
  .createMachine({
    id: 'voyage',
    // The journey has the deadline.
    context: begin(Number.POSITIVE_INFINITY),
    output: outcome,
    initial: 'travelling',
    states: {
      travelling: {
        invoke: {
          src: 'journey',
          input: ({ context: { bot, place, rangeYards, isDaring } }) => ({
            bot,
            to: place,
            rangeYards,
            isDaring,
          }),
          onDone: orFail('done'),
        },
      },
      ...endings,
    },
  });
