import type { Guid } from '../../src/protocol/guid.ts';
import { begin, chart, endings, fail, orFail, outcome, within } from '../chart.ts';
import { emptyLoot } from './empty-loot.ts';
import { interact } from './interact.ts';

const APPROACH_MS = 60_000;

/** Walks up to a corpse and empties it. */
export const lootCorpse = chart<{ corpse: Guid }>()
  .using({ interact, emptyLoot })
  .createMachine({
    id: 'lootCorpse',
    context: begin(APPROACH_MS),
    output: outcome,
    initial: 'opening',
    states: {
      opening: {
        invoke: {
          src: 'interact',
          input: ({ context: { bot, corpse } }) => ({ bot, target: corpse, kind: 'loot' }),
          onDone: orFail('taking'),
        },
        on: { overdue: fail('timed_out') },
      },
      taking: {
        entry: within(Number.POSITIVE_INFINITY),
        invoke: {
          src: 'emptyLoot',
          input: ({ context: { bot, corpse } }) => ({ bot, source: corpse }),
          onDone: orFail('done'),
        },
      },
      ...endings,
    },
  });
