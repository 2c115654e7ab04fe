import type { Guid } from '../../src/protocol/guid.ts';
import { chart, orFail } from '../chart.ts';
import { lootCorpse } from '../tasks/loot-corpse.ts';

const LOOT_MS = 90_000;

/** Loots one of the character's kills. */
export const collect = chart<{ subject: Guid }>()
  .using({ lootCorpse })
  .define({
    id: 'collect',
    withinMs: LOOT_MS,
    initial: 'looting',
    states: {
      looting: {
        invoke: {
          src: 'lootCorpse',
          input: ({ context: { bot, subject } }) => ({ bot, corpse: subject }),
          onDone: orFail('done'),
        },
      },
    },
  });
