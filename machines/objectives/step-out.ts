import { assign } from 'xstate';
import { cancelCast } from '../../src/client/actions.ts';
import { Fact } from '../../src/client/facts.ts';
import { spotOutOfHazard } from '../../src/decision/footwork.ts';
import { chart, fail, type Signal } from '../chart.ts';

const STEPS_MS = 6000;

/** Leaves ground that harms. */
export const stepOut = chart<unknown, Signal<'clear' | 'blocked'>>()
  .using({})
  .define({
    id: 'stepOut',
    withinMs: STEPS_MS,
    initial: 'stepping',
    states: {
      stepping: {
        entry: [
          ({ context }) => cancelCast(context.bot.client),
          assign({
            lease: ({ context: { bot } }) =>
              bot.client.mover.travelStraight([spotOutOfHazard(bot.client) ?? bot.client.mover.place()]),
          }),
        ],
        meta: {
          facts: Fact.route,
          check: ({ bot, lease }) => {
            const end = bot.client.mover.endOf(lease);
            return end && (end === 'arrived' ? 'clear' : 'blocked');
          },
        },
        on: { clear: 'done', blocked: fail('stuck'), overdue: fail('timed_out') },
      },
    },
  });
