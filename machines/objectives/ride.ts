import { isFlying } from '../../src/decision/holds.ts';
import { chart, orFail } from '../chart.ts';
import { stayInSaddle } from '../tasks/fly.ts';
import { disembark } from '../tasks/take-line.ts';

/** Sits out a flight or a crossing that no Task is seeing to, as after a login, and gets off at the next stop. */
export const ride = chart<unknown>()
  .using({ stayInSaddle, disembark })
  .define({
    id: 'ride',
    // Its Tasks have the deadlines.
    withinMs: Number.POSITIVE_INFINITY,
    initial: 'looking',
    states: {
      looking: {
        always: [{ guard: ({ context }) => isFlying(context.bot.client), target: 'flying' }, 'sailing'],
      },
      flying: {
        invoke: { src: 'stayInSaddle', input: ({ context: { bot } }) => ({ bot }), onDone: orFail('done') },
      },
      sailing: {
        invoke: { src: 'disembark', input: ({ context: { bot } }) => ({ bot }), onDone: orFail('done') },
      },
    },
  });
