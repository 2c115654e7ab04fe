import type { Guid } from '../../src/protocol/guid.ts';
import { begin, chart, endings, fail, orFail, outcome } from '../chart.ts';
import { fight } from '../tasks/fight.ts';
import { takeUpWeapon } from '../tasks/fight-moves.ts';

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
        entry: ({ context }) => takeUpWeapon(context.bot),
        invoke: {
          src: 'fight',
          input: ({ context: { bot, subject } }) => ({ bot, enemy: subject }),
          onDone: orFail('done'),
        },
      },
      ...endings,
    },
  });
