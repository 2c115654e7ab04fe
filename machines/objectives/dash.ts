import type { Place } from '../../src/atlas/space.ts';
import { isCornered, mayPause } from '../../src/decision/pressing-on.ts';
import { chart, fail, orFail, type Signal } from '../chart.ts';
import { journey } from '../tasks/journey.ts';
import { LOOK_MS } from './voyage.ts';

/** Runs on towards a place whatever gives chase, until it is through, or rid of them and in need of a rest. */
export const dash = chart<{ place: Place; rangeYards: number }, Signal<'clear' | 'cornered'>>()
  .using({ journey })
  .define({
    id: 'dash',
    // The journey has the deadline.
    withinMs: Number.POSITIVE_INFINITY,
    initial: 'running',
    states: {
      running: {
        invoke: {
          src: 'journey',
          input: ({ context: { bot, place, rangeYards } }) => ({
            bot,
            to: place,
            rangeYards,
            isDaring: true,
          }),
          onDone: orFail('done'),
        },
        meta: {
          facts: 0,
          check: ({ bot }) =>
            bot.isTimeToLook(LOOK_MS) && (isCornered(bot) ? 'cornered' : mayPause(bot) && 'clear'),
        },
        on: { clear: 'done', cornered: fail('outmatched') },
      },
    },
  });
