import type { Point } from '../../src/atlas/space.ts';
import { nextSignal } from '../../src/decision/dungeon/guiding.ts';
import type { Plan } from '../../src/decision/dungeon/plan.ts';
import type { Bot } from '../bot.ts';
import { chart, endings, fail, orFail, outcome, type Signal } from '../chart.ts';
import { goTo } from '../tasks/go-to.ts';

const WALK_MS = 60_000;
/** It then looks to its own needs again. */
const STAND_MS = 2500;

const gistOf = ({ memory: { party } }: Bot): string => {
  const { step, camp, pull, operate } = party?.plan ?? ({} as Partial<Plan>);
  return `${party?.phase} ${step} ${camp?.x} ${camp?.y} ${pull?.target} ${operate?.object}`;
};

/** Walks to its place in the party's plan, or stands there, until the plan changes. */
export const muster = chart<{ place?: Point; rangeYards: number }, Signal<'replanned'>, { gist: string }>()
  .using({ goTo })
  .createMachine({
    id: 'muster',
    context: ({ input }) => ({
      deadlineMs: input.bot.nowMs + (input.place ? WALK_MS : STAND_MS),
      gist: gistOf(input.bot),
      ...input,
    }),
    output: outcome,
    meta: { facts: 0, check: ({ bot, gist }) => nextSignal(bot) ?? (gistOf(bot) !== gist && 'replanned') },
    on: { replanned: '#done' },
    initial: 'looking',
    states: {
      looking: { always: [{ guard: ({ context }) => !context.place, target: 'standing' }, 'walking'] },
      walking: {
        invoke: {
          src: 'goTo',
          input: ({ context: { bot, place, rangeYards } }) => ({
            bot,
            to: place as Point,
            rangeYards,
            by: 'path',
          }),
          onDone: orFail('done'),
        },
        on: { overdue: fail('timed_out') },
      },
      standing: { on: { overdue: 'done' } },
      ...endings,
    },
  });
