import type { Point } from '../../src/atlas/space.ts';
import { Fact } from '../../src/client/facts.ts';
import type { Quarry } from '../../src/decision/appraisal.ts';
import { avoid } from '../../src/decision/memory.ts';
import { choosePrey, SCOUTED_YARDS } from '../../src/decision/prey.ts';
import { chart, orFail, type Signal } from '../chart.ts';
import { trek } from '../tasks/trek.ts';

const TRIP_MS = 600_000;

/** Long enough for what was missing there to respawn. */
const REVISIT_MS = 120_000;

/**
 * Heads for a place where the atlas promises prey, until some is in view.
 *
 * @example return { type: 'scout', subject: spotOf(place), place };
 */
export const scout = chart<{ subject: number; place: Point; quarry?: Quarry }, Signal<'sighted'>>()
  .using({ trek })
  .define({
    id: 'scout',
    withinMs: TRIP_MS,
    initial: 'searching',
    states: {
      searching: {
        invoke: {
          src: 'trek',
          input: ({ context: { bot, place } }) => ({
            bot,
            to: place,
            rangeYards: SCOUTED_YARDS,
            by: 'path',
          }),
          onDone: orFail('foundNothing'),
        },
        meta: {
          facts: Fact.sighting,
          check: ({ bot, quarry }) => choosePrey(bot, quarry) !== undefined && 'sighted',
        },
        on: { sighted: 'done' },
      },
      foundNothing: {
        type: 'final',
        entry: ({ context }) => avoid(context.bot, 'scout', context.subject, REVISIT_MS),
      },
    },
  });
