import { Fact } from '../../src/client/facts.ts';
import { canAfford } from '../../src/client/spellbook.ts';
import type { Bot } from '../bot.ts';
import { chart, type Signal } from '../chart.ts';
import { rest } from './rest.ts';

const SAVING_MS = 120_000;

function isAfforded({ bot: { client }, spell: id }: { bot: Bot; spell: number }): boolean {
  const spell = client.atlas.find('spells', id);
  return spell !== undefined && canAfford(client, spell);
}

const enough = {
  facts: Fact.self,
  check: (context: { bot: Bot; spell: number }) => isAfforded(context) && ('afforded' as const),
};

/** Rests until the character has the mana for a spell, which may be more than a rest waits for. */
export const saveUp = chart<{ spell: number }, Signal<'afforded'>>()
  .using({ rest })
  .define({
    id: 'saveUp',
    withinMs: SAVING_MS,
    on: { afforded: '#done' },
    initial: 'counting',
    states: {
      counting: { always: [{ guard: ({ context }) => isAfforded(context), target: 'done' }, 'resting'] },
      resting: {
        invoke: { src: 'rest', input: ({ context: { bot } }) => ({ bot }), onDone: 'waiting' },
        meta: enough,
      },
      waiting: { meta: enough },
    },
  });
