import { select } from '../../src/client/actions.ts';
import { Fact } from '../../src/client/facts.ts';
import { type Goal, isAlreadyAt } from '../../src/client/route.ts';
import { isTappedByOther } from '../../src/client/units.ts';
import { openingYards } from '../../src/decision/footwork.ts';
import { isFree } from '../../src/decision/prey.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import { chart, endings, fail, orFail, outcome, type Signal, within } from '../chart.ts';
import { fight } from '../tasks/fight.ts';
import { goTo } from '../tasks/go-to.ts';

const STALK_MS = 90_000;
const FIGHT_MS = 300_000;

/**
 * Goes to a creature and kills it, unless someone else gets there first.
 *
 * @example return { type: 'hunt', subject: prey.guid };
 */
export const hunt = chart<{ subject: Guid }, Signal<'taken' | 'noticed'>, { goal: Goal }>()
  .using({ goTo, fight })
  .createMachine({
    id: 'hunt',
    context: ({ input }) => ({
      goal: { to: input.subject, rangeYards: openingYards(input.bot, input.subject) - 1, by: 'sight' },
      deadlineMs: input.bot.nowMs + STALK_MS,
      ...input,
    }),
    output: outcome,
    on: { overdue: fail('timed_out') },
    initial: 'looking',
    states: {
      looking: {
        always: [
          { guard: ({ context }) => isAlreadyAt(context.bot.client, context.goal), target: 'fighting' },
          'stalking',
        ],
      },
      stalking: {
        entry: ({ context }) => select(context.bot.client, context.subject),
        invoke: {
          src: 'goTo',
          input: ({ context: { bot, goal } }) => ({ bot, ...goal }),
          onDone: orFail('fighting'),
        },
        meta: {
          facts: Fact.target | Fact.attackers,
          check: ({ bot: { view }, subject }) => {
            if (view.attackers.has(subject)) return 'noticed';
            const unit = view.units.get(subject);
            // One that has noticed the character is in combat a moment before it has a target.
            return (
              (!unit?.health || (!isFree(unit) && (unit.target !== 0 || isTappedByOther(unit)))) && 'taken'
            );
          },
        },
        on: { noticed: 'fighting', taken: fail('target_lost') },
      },
      fighting: {
        entry: within(FIGHT_MS),
        invoke: {
          src: 'fight',
          input: ({ context: { bot, subject } }) => ({ bot, enemy: subject }),
          onDone: orFail('done'),
        },
      },
      ...endings,
    },
  });
