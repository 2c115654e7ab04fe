import { sit } from '../../src/client/actions.ts';
import { Fact } from '../../src/client/facts.ts';
import { isAtLeisure, type PauseKind } from '../../src/decision/persona/pauses.ts';
import { chart, endings, outcome, type Signal } from '../chart.ts';

/** A creature that strolls nearer changes no fact. */
const LOOK_MS = 2000;

/** Stands for a moment, or sits through a break, for as long as its time is its own. */
export const pause = chart<{ kind: PauseKind; forMs: number }, Signal<'needed'>>()
  .using({})
  .createMachine({
    id: 'pause',
    context: ({ input }) => ({ deadlineMs: input.bot.nowMs + input.forMs, ...input }),
    output: outcome,
    initial: 'pausing',
    states: {
      pausing: {
        entry: ({ context: { bot, kind } }) => kind === 'break' && sit(bot.client),
        meta: {
          facts: Fact.group,
          check: ({ bot, kind }) => {
            if (kind === 'break') bot.reached(bot.nowMs + LOOK_MS);
            return !isAtLeisure(bot, kind) && 'needed';
          },
        },
        on: { overdue: 'done', needed: 'done' },
      },
      ...endings,
    },
  });
