import { Fact } from '../../src/client/facts.ts';
import { isLootable } from '../../src/client/units.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import type { Bot } from '../bot.ts';
import { chart, fail, orFail, type Signal, within } from '../chart.ts';
import { emptyLoot } from './empty-loot.ts';
import { interact } from './interact.ts';

const APPROACH_MS = 60_000;

/** CMaNGOS offers a corpse to a whole group until one of them has taken its money. */
function isEmptiedByAnother({ bot: { view }, corpse }: { bot: Bot; corpse: Guid }): boolean {
  const unit = view.group && view.loot?.source !== corpse && view.units.get(corpse);
  return !!unit && !isLootable(unit);
}

/**
 * Walks up to a corpse and empties it.
 *
 * @example input: ({ context: { bot, subject } }) => ({ bot, corpse: subject })
 */
export const lootCorpse = chart<{ corpse: Guid }, Signal<'emptied'>>()
  .using({ interact, emptyLoot })
  .define({
    id: 'lootCorpse',
    withinMs: APPROACH_MS,
    initial: 'opening',
    states: {
      opening: {
        invoke: {
          src: 'interact',
          input: ({ context: { bot, corpse } }) => ({ bot, target: corpse, kind: 'loot' }),
          onDone: orFail('taking'),
        },
        meta: {
          facts: Fact.self | Fact.route | Fact.loot,
          check: (context) => isEmptiedByAnother(context) && 'emptied',
        },
        on: { emptied: 'done', overdue: fail('timed_out') },
      },
      taking: {
        entry: within(Number.POSITIVE_INFINITY),
        invoke: {
          src: 'emptyLoot',
          input: ({ context: { bot, corpse } }) => ({ bot, source: corpse }),
          onDone: orFail('done'),
        },
      },
    },
  });
