import { cancelCast } from '../../src/client/actions.ts';
import { propose } from '../../src/client/deals.ts';
import { stepToWeapon } from '../../src/decision/professions/angling.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import { begin, chart, endings, fail, orFail, outcome } from '../chart.ts';
import { fight } from '../tasks/fight.ts';

const FIGHT_MS = 300_000;

/** Kills a creature that is attacking the character. */
export const defend = chart<{ subject: Guid }>()
  .using({ fight })
  .createMachine({
    id: 'defend',
    context: begin(FIGHT_MS),
    output: outcome,
    on: { overdue: fail('timed_out') },
    initial: 'fighting',
    states: {
      fighting: {
        entry: ({ context: { bot } }) => {
          const step = stepToWeapon(bot);
          if (!step) return;
          // The servers let nothing be put on during a cast.
          cancelCast(bot.client);
          propose(bot.client, step);
        },
        invoke: {
          src: 'fight',
          input: ({ context: { bot, subject } }) => ({ bot, enemy: subject }),
          onDone: orFail('done'),
        },
      },
      ...endings,
    },
  });
