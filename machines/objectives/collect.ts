import type { Guid } from '../../src/protocol/guid.ts';
import { begin, chart, endings, fail, orFail, outcome } from '../chart.ts';
import { lootCorpse } from '../tasks/loot-corpse.ts';

const LOOT_MS = 90_000;

/** Loots one of the character's kills. */
export const collect = chart<{ subject: Guid }>()
  .using({ lootCorpse })
  .createMachine({
    id: 'collect',
    context: begin(LOOT_MS),
    output: outcome,
    on: { overdue: fail('timed_out') },
    initial: 'looting',
    states: {
      looting: {
        invoke: {
          src: 'lootCorpse',
          input: ({ context: { bot, subject } }) => ({ bot, corpse: subject }),
          onDone: orFail('done'),
        },
      },
      ...endings,
    },
  });
