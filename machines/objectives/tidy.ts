import { begin, chart, endings, fail, orFail, outcome } from '../chart.ts';
import { doBusiness } from '../tasks/do-business.ts';

const TIDY_MS = 120_000;

/** Spends talent points, puts on what is better and loads, where the character stands. */
export const tidy = chart<unknown>()
  .using({ doBusiness })
  .createMachine({
    id: 'tidy',
    context: begin(TIDY_MS),
    output: outcome,
    on: { overdue: fail('timed_out') },
    initial: 'tidying',
    states: {
      tidying: {
        invoke: { src: 'doBusiness', input: ({ context: { bot } }) => ({ bot }), onDone: orFail('done') },
      },
      ...endings,
    },
  });
