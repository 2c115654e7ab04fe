import type { Place } from '../../src/atlas/space.ts';
import { Fact } from '../../src/client/facts.ts';
import { isPassenger } from '../../src/decision/holds.ts';
import { giversToGlanceAt, moveInView } from '../../src/decision/quests/work.ts';
import { begin, chart, endings, orFail, outcome, type Signal } from '../chart.ts';
import { journey } from '../tasks/journey.ts';

/** Heads for a place where the atlas has something that a quest wants, until there is work in view. */
export const seek = chart<{ place: Place; rangeYards: number }, Signal<'sighted'>>()
  .using({ journey })
  .createMachine({
    id: 'seek',
    // The journey has the deadline.
    context: begin(Number.POSITIVE_INFINITY),
    output: outcome,
    initial: 'travelling',
    states: {
      travelling: {
        invoke: {
          src: 'journey',
          input: ({ context: { bot, place, rangeYards } }) => ({ bot, to: place, rangeYards }),
          onDone: orFail('done'),
        },
        meta: {
          facts: Fact.sighting | Fact.objects,
          check: ({ bot }) =>
            bot.view.inWorld &&
            !isPassenger(bot.client) &&
            (giversToGlanceAt(bot).length > 0 || moveInView(bot) !== undefined) &&
            'sighted',
        },
        on: { sighted: 'done' },
      },
      ...endings,
    },
  });
