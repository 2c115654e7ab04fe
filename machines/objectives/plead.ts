import type { Want } from '../../src/client/observe/market.ts';
import { say } from '../../src/decision/commands/speech.ts';
import { begin, chart, endings, outcome } from '../chart.ts';

const HOPING_MS = 6000;

/** Tells another bot what it has run out of, or with no `to` the operator. Help has a few seconds to come. */
export const plead = chart<{ want: Want; to?: string }>()
  .using({})
  .createMachine({
    id: 'plead',
    context: ({ input }) => begin(input.to ? HOPING_MS : 0)({ input }),
    output: outcome,
    initial: 'speaking',
    states: {
      speaking: {
        entry: ({ context: { bot, want, to } }) => {
          if (to) say(bot, { to, text: `need ${want}` });
          else bot.report.notice('warn', `is out of ${want}`);
        },
        on: { overdue: 'done' },
      },
      ...endings,
    },
  });
