import { between } from '../../src/runtime/random.ts';
import { chart, endings, outcome } from '../chart.ts';

/** Stands for a few seconds, after which the Activity thinks again. */
export const wait = chart<unknown>()
  .using({})
  .createMachine({
    id: 'wait',
    context: ({ input }) => ({
      deadlineMs: input.bot.nowMs + between(input.bot.random, 2000, 5000),
      ...input,
    }),
    output: outcome,
    initial: 'standing',
    states: { standing: { on: { overdue: 'done' } }, ...endings },
  });
