import { chart, orFail } from '../chart.ts';
import { doBusiness } from '../tasks/do-business.ts';

const TIDY_MS = 120_000;

/** Spends talent points, puts on what is better and loads, where the character stands. */
export const tidy = chart<unknown>()
  .using({ doBusiness })
  .define({
    id: 'tidy',
    withinMs: TIDY_MS,
    initial: 'tidying',
    states: {
      tidying: {
        invoke: { src: 'doBusiness', input: ({ context: { bot } }) => ({ bot }), onDone: orFail('done') },
      },
    },
  });
