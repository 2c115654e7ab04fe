import { assign } from 'xstate';
import { Fact } from '../../src/client/facts.ts';
import { hasFullBreath, wayToAir } from '../../src/decision/breath.ts';
import { chart, fail, type Signal } from '../chart.ts';

const SURFACING_MS = 40_000;

/** Swims up, and stays at the surface until the breath is back. */
export const breathe = chart<unknown, Signal<'refreshed'>>()
  .using({})
  .define({
    id: 'breathe',
    withinMs: SURFACING_MS,
    initial: 'surfacing',
    states: {
      surfacing: {
        entry: assign({
          lease: ({ context: { bot } }) => bot.client.mover.travelStraight(wayToAir(bot.client)),
        }),
        meta: { facts: Fact.breath, check: ({ bot }) => hasFullBreath(bot.client) && 'refreshed' },
        on: { refreshed: 'done', overdue: fail('timed_out') },
      },
    },
  });
