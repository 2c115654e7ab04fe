import type { Point } from '../../src/atlas/space.ts';
import { begin, chart, endings, fail, orFail, outcome } from '../chart.ts';
import { goTo } from '../tasks/go-to.ts';

const TRIP_MS = 600_000;

/** Goes to stand at one place, or `withinYards` of something solid. */
export const relocate = chart<{ place: Point; withinYards?: number }>()
  .using({ goTo })
  .createMachine({
    id: 'relocate',
    context: begin(TRIP_MS),
    output: outcome,
    on: { overdue: fail('timed_out') },
    initial: 'going',
    states: {
      going: {
        invoke: {
          src: 'goTo',
          input: ({ context: { bot, place, withinYards } }) => ({
            bot,
            to: place,
            rangeYards: withinYards ?? 1,
            by: withinYards ? 'air' : 'path',
          }),
          onDone: orFail('done'),
        },
      },
      ...endings,
    },
  });
