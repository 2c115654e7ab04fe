import type { Point } from '../../src/atlas/space.ts';
import { chart, orFail } from '../chart.ts';
import { goTo } from '../tasks/go-to.ts';

const TRIP_MS = 600_000;

/**
 * Goes to stand at one place, or `withinYards` of something solid.
 *
 * @example return { type: 'relocate', subject: spotOf(place), place };
 */
export const relocate = chart<{ place: Point; withinYards?: number }>()
  .using({ goTo })
  .define({
    id: 'relocate',
    withinMs: TRIP_MS,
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
    },
  });
