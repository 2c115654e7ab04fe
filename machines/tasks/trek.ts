import { assign } from 'xstate';
import type { Point } from '../../src/atlas/space.ts';
import type { Goal } from '../../src/client/route.ts';
import { detourFor } from '../../src/decision/safe-way.ts';
import { chart, endings, fail, orFail, outcome } from '../chart.ts';
import { goTo } from './go-to.ts';

const TREK_MS = 1_200_000;
const MAX_DETOURS = 8;

/** Goes a long way to a point, round the guards and elites that lie on it. */
export const trek = chart<Goal & { to: Point }, never, { via: Point | undefined; detours: number }>()
  .using({ goTo })
  .createMachine({
    id: 'trek',
    context: ({ input }) => ({ deadlineMs: input.bot.nowMs + TREK_MS, via: undefined, detours: 0, ...input }),
    output: outcome,
    on: { overdue: fail('timed_out') },
    initial: 'looking',
    states: {
      looking: {
        entry: assign(({ context: { bot, to, detours } }) => ({
          via: detours < MAX_DETOURS ? detourFor(bot, to) : undefined,
          detours: detours + 1,
        })),
        always: [{ guard: ({ context }) => context.via !== undefined, target: 'skirting' }, 'walking'],
      },
      skirting: {
        invoke: {
          src: 'goTo',
          input: ({ context: { bot, via } }) => ({ bot, to: via as Point, rangeYards: 3, by: 'path' }),
          onDone: orFail('looking'),
        },
      },
      walking: {
        invoke: {
          src: 'goTo',
          input: ({ context: { bot, to, rangeYards, by } }) => ({ bot, to, rangeYards, by }),
          onDone: orFail('done'),
        },
      },
      ...endings,
    },
  });
