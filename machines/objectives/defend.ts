import type { Guid } from '../../src/protocol/guid.ts';
import { chart, orFail } from '../chart.ts';
import { fight } from '../tasks/fight.ts';
import { takeUpWeapon } from '../tasks/fight-moves.ts';

const FIGHT_MS = 300_000;

/** Kills a creature that is attacking the character. */
export const defend = chart<{ subject: Guid }>()
  .using({ fight })
  .define({
    id: 'defend',
    withinMs: FIGHT_MS,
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
    },
  });
