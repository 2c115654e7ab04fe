import type { Choice } from '../../profiles/engine.ts';
import { isMeal } from '../../src/atlas/spell-traits.ts';
import { standUp, startCast } from '../../src/client/actions.ts';
import { Fact } from '../../src/client/facts.ts';
import { castPetSpell } from '../../src/client/pet.ts';
import { isStunned } from '../../src/client/units.ts';
import type { Bot } from '../bot.ts';
import { begin, chart, endings, fail, outcome, SERVER_REPLY_MS, type Signal, within } from '../chart.ts';

const LONGEST_CAST_MS = 30_000;

/** Acts on a line of the profile. */
export function follow({ client, report }: Bot, choice: Choice): void {
  if (choice.by === 'pet') castPetSpell(client, choice.spell, choice.target);
  else if (!choice.by) startCast(client, choice);
  report.followed?.(choice);
}

/** Casts one spell, or uses one item, where the character stands. */
export const cast = chart<Choice, Signal<'ready' | 'succeeded' | 'refused' | 'silent'>>()
  .using({})
  .createMachine({
    id: 'cast',
    context: begin(SERVER_REPLY_MS),
    output: outcome,
    initial: 'readying',
    on: { overdue: fail('timed_out') },
    states: {
      readying: {
        entry: ({ context: { bot, spell } }) =>
          isMeal(bot.client.atlas.find('spells', spell)) || standUp(bot.client),
        meta: {
          facts: Fact.route | Fact.cast | Fact.self,
          check: ({ bot, readyAtMs }) =>
            bot.reached(Math.max(readyAtMs, bot.view.settledAtMs, bot.view.cast?.overdueAtMs ?? 0)) &&
            !bot.client.mover.isAirborne &&
            !isStunned(bot.view.self) &&
            'ready',
        },
        on: { ready: 'casting' },
      },
      casting: {
        entry: [within(LONGEST_CAST_MS), ({ context }) => follow(context.bot, context)],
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
      ...endings,
    },
  });
