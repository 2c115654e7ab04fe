import { Fact } from '../../src/client/facts.ts';
import { refugeFrom } from '../../src/decision/danger.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import { begin, chart, endings, fail, orFail, outcome, type Signal } from '../chart.ts';
import { goTo } from '../tasks/go-to.ts';

const RUN_MS = 60_000;

/** Runs from an attacker that the character cannot hurt, until it gives up. */
export const escapeAttacker = chart<{ subject: Guid }, Signal<'shakenOff'>>()
  .using({ goTo })
  .createMachine({
    id: 'escape',
    context: begin(RUN_MS),
    output: outcome,
    on: { overdue: fail('timed_out') },
    initial: 'running',
    states: {
      running: {
        invoke: {
          src: 'goTo',
          input: ({ context: { bot, subject } }) => ({
            bot,
            to: refugeFrom(bot.client, subject),
            rangeYards: 1,
            by: 'path',
          }),
          onDone: orFail('done'),
        },
        meta: {
          facts: Fact.attackers,
          check: ({ bot, subject }) => !bot.view.attackers.has(subject) && 'shakenOff',
        },
        on: { shakenOff: 'done' },
      },
      ...endings,
    },
  });
