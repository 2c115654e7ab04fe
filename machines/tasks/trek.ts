import { assign } from 'xstate';
import type { Point } from '../../src/atlas/space.ts';
import { laneTo } from '../../src/decision/persona/lane.ts';
import { detourFor } from '../../src/decision/safe-way.ts';
import { chart, orFail } from '../chart.ts';
import { goTo, type Walk } from './go-to.ts';

const TREK_MS = 1_200_000;
const MAX_DETOURS = 24;

/** Goes some hundreds of yards to a point, round the camps that the atlas has and the creatures that it sees. */
export const trek = chart<Walk & { to: Point }, never, { via?: Point; detours: number }>()
  .using({ goTo })
  .define({
    id: 'trek',
    withinMs: TREK_MS,
    locals: () => ({ detours: 0 }),
    initial: 'looking',
    states: {
      looking: {
        entry: assign(({ context: { bot, to, rangeYards, detours } }) => ({
          via: detours < MAX_DETOURS ? detourFor(bot, to, rangeYards) : undefined,
          detours: detours + 1,
        })),
        always: 'walking',
      },
      walking: {
        invoke: {
          src: 'goTo',
          input: ({ context: { bot, to, rangeYards, by, via, boundFor = to } }) =>
            via
              ? { bot, to: via, rangeYards: 3, by: 'path', boundFor, lane: laneTo(bot, via) }
              : { bot, to, rangeYards, by, boundFor, lane: laneTo(bot, to) },
          onDone: [
            {
              guard: ({ context, event }) => context.via !== undefined && event.output.failure !== undefined,
              target: 'looking',
              actions: assign({ detours: MAX_DETOURS }),
            },
            { guard: ({ context }) => context.via !== undefined, target: 'looking' },
            ...orFail('done'),
          ],
        },
      },
    },
  });
