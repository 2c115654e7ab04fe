import { assign } from 'xstate';
import type { Place } from '../../src/atlas/space.ts';
import { avoid } from '../../src/decision/memory.ts';
import { foeToDraw } from '../../src/decision/safe-way.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import { chart, orFail } from '../chart.ts';
import { journey } from '../tasks/journey.ts';
import { hunt } from './hunt.ts';

export const LOOK_MS = 1000;
/** One that could not be drawn is walked past. */
const DRAW_AGAIN_MS = 30_000;

/** Goes to where the work is, on any map. What it cannot go round, it fights on its own terms. */
export const voyage = chart<
  { place: Place; rangeYards: number; isDaring?: boolean },
  { type: 'barred'; foe: Guid },
  { foe: Guid }
>()
  .using({ journey, hunt })
  .define({
    id: 'voyage',
    // The journey has the deadline.
    withinMs: Number.POSITIVE_INFINITY,
    locals: () => ({ foe: 0 }),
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
        meta: {
          facts: 0,
          check: ({ bot }) => {
            const foe = bot.isTimeToLook(LOOK_MS) && foeToDraw(bot);
            return foe ? { type: 'barred', foe } : false;
          },
        },
        on: {
          barred: { target: 'drawing', actions: assign({ foe: ({ event }) => event.foe }) },
        },
      },
      drawing: {
        entry: ({ context: { bot, foe } }) => avoid(bot, 'hunt', foe, DRAW_AGAIN_MS),
        // The Activity has it loot and rest, and then asks for the voyage again.
        invoke: {
          src: 'hunt',
          input: ({ context: { bot, foe } }) => ({ bot, subject: foe }),
          onDone: 'done',
        },
      },
    },
  });
