import type { Choice } from '../../profiles/engine.ts';
import { isMeal } from '../../src/atlas/spell-traits.ts';
import { standUp, startCast } from '../../src/client/actions.ts';
import { Fact } from '../../src/client/facts.ts';
import { castPetSpell } from '../../src/client/pet.ts';
import { readyAtMs } from '../../src/client/spellbook.ts';
import { isStunned } from '../../src/client/units.ts';
import type { Bot } from '../bot.ts';
import { chart, fail, SERVER_REPLY_MS, type Signal, within } from '../chart.ts';

const LONGEST_CAST_MS = 30_000;

/** Without `readyAtMs`, it waits for the spell's cooldown. */
type Casting = Omit<Choice, 'readyAtMs'> & { readyAtMs?: number };

function readyAtMsOf(bot: Bot, id: number): number {
  const spell = bot.atlas.find('spells', id);
  return spell ? readyAtMs(bot, spell) : 0;
}

/** Acts on a line of the profile. */
export function follow({ client, report }: Bot, choice: Choice): void {
  if (choice.by === 'pet') castPetSpell(client, choice.spell, choice.target);
  else if (!choice.by) startCast(client, choice);
  report.followed?.(choice);
}

/**
 * Casts one spell, or uses one item, where the character stands.
 *
 * @example input: ({ context: { bot, spell } }) => ({ bot, spell, target: bot.view.self.guid })
 */
export const cast = chart<Casting, Signal<'ready' | 'succeeded' | 'refused' | 'silent'>>()
  .using({})
  .define({
    id: 'cast',
    withinMs: SERVER_REPLY_MS,
    initial: 'readying',
    states: {
      readying: {
        entry: ({ context: { bot, spell } }) =>
          isMeal(bot.client.atlas.find('spells', spell)) || standUp(bot.client),
        meta: {
          facts: Fact.route | Fact.cast | Fact.self,
          check: ({ bot, spell, readyAtMs = readyAtMsOf(bot, spell) }) =>
            bot.reached(Math.max(readyAtMs, bot.view.settledAtMs, bot.view.cast?.overdueAtMs ?? 0)) &&
            !bot.client.mover.isAirborne &&
            !isStunned(bot.view.self) &&
            'ready',
        },
        on: { ready: 'casting' },
      },
      casting: {
        entry: [within(LONGEST_CAST_MS), ({ context }) => follow(context.bot, context as Choice)],
        meta: {
          facts: Fact.cast,
          check: ({ bot }) => {
            const { cast, castFailure } = bot.view;
            if (cast) return bot.reached(cast.overdueAtMs) && 'silent';
            return castFailure === undefined ? 'succeeded' : 'refused';
          },
        },
        on: { succeeded: 'done', refused: fail('refused'), silent: fail('server_silent') },
      },
    },
  });
