import { activateSpiritHealer, openLoot } from '../../src/client/actions.ts';
import type { Client } from '../../src/client/client.ts';
import { Fact } from '../../src/client/facts.ts';
import { isAlreadyAt } from '../../src/client/route.ts';
import { lifeOf } from '../../src/client/units.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import { chart, fail, orFail, SERVER_REPLY_MS, type Signal, within } from '../chart.ts';
import { goTo } from './go-to.ts';

/** Servers allow 5 yards. */
const REACH_YARDS = 3;
const NO_NEED_TO_MOVE_YARDS = 4;
const APPROACH_MS = 600_000;

interface Interaction {
  ask(client: Client, target: Guid): void;
  facts: number;
  answer(client: Client, target: Guid): 'granted' | 'refused' | false;
}

const interactions = {
  loot: {
    ask: openLoot,
    facts: Fact.loot,
    answer: ({ view }, corpse) => (view.loot?.source === corpse ? 'granted' : view.lootRefused && 'refused'),
  },
  spiritHealer: {
    ask: activateSpiritHealer,
    facts: Fact.life,
    answer: ({ view }) => lifeOf(view) === 'alive' && 'granted',
  },
} satisfies Record<string, Interaction>;

/** Walks up to someone or something, asks, and waits for the answer to show in the world view. */
export const interact = chart<
  { target: Guid; kind: keyof typeof interactions },
  Signal<'granted' | 'refused'>
>()
  .using({ goTo })
  .define({
    id: 'interact',
    withinMs: APPROACH_MS,
    initial: 'looking',
    states: {
      looking: {
        always: [
          {
            guard: ({ context: { bot, target } }) =>
              !bot.client.mover.isAirborne &&
              isAlreadyAt(bot.client, { to: target, rangeYards: NO_NEED_TO_MOVE_YARDS, by: 'path' }),
            target: 'asking',
          },
          'approaching',
        ],
      },
      approaching: {
        invoke: {
          src: 'goTo',
          input: ({ context: { bot, target } }) => ({ bot, to: target, rangeYards: REACH_YARDS, by: 'path' }),
          onDone: orFail('asking'),
        },
        on: { overdue: fail('timed_out') },
      },
      asking: {
        entry: [
          within(SERVER_REPLY_MS),
          ({ context: { bot, kind, target } }) => interactions[kind].ask(bot.client, target),
        ],
        meta: {
          facts: Object.values(interactions).reduce((facts, interaction) => facts | interaction.facts, 0),
          check: ({ bot, kind, target }) => interactions[kind].answer(bot.client, target),
        },
        on: { granted: 'done', refused: fail('refused'), overdue: fail('server_silent') },
      },
    },
  });
