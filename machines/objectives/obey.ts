import { assign } from 'xstate';
import { leaveShape, select, standStill } from '../../src/client/actions.ts';
import { closeWindows } from '../../src/client/deals.ts';
import { forgetOffers } from '../../src/client/quest-deals.ts';
import type { Errand, Step, Work } from '../../src/decision/commands/errand.ts';
import { endErrand, errandOf, noteStep, stepOf } from '../../src/decision/commands/errands/progress.ts';
import type { Bot } from '../bot.ts';
import { chart, endings, type Outcome, outcome, type Signal } from '../chart.ts';
import { cast } from '../tasks/cast.ts';
import { deal } from '../tasks/deal.ts';
import { goTo } from '../tasks/go-to.ts';
import { lootCorpse } from '../tasks/loot-corpse.ts';

/** What else a step changed reaches the world view a little after its first sign. */
const BETWEEN_STEPS_MS = 200;

const tasks = { deal, goTo, cast, lootCorpse };

type Event = { type: 'step'; step: Step } | { type: 'over'; lastWord: string } | Signal<'cancelled'>;

type Context = { bot: Bot; subject: number; step?: Step };

const obeyChart = chart<{ subject: number }, Event, { step?: Step; nextAtMs: number }>().using(tasks);

function prepare({ client }: Bot, { job }: Errand, work: Work): void {
  if (work.task === 'deal' && 'npc' in job) {
    // No tradesman deals with a beast.
    standStill(client);
    leaveShape(client);
  } else if (work.task === 'cast' && work.target !== client.view.self.guid) {
    select(client, work.target);
    client.mover.face(work.target);
  }
}

const working = (src: Work['task']) =>
  obeyChart.createStateConfig({
    invoke: {
      src: src as 'deal',
      input: ({ context: { bot, step } }) => ({ bot, ...(step?.work as Work & { task: 'deal' }) }),
      onDone: {
        target: '#thinking',
        actions: [
          ({ context: { bot, subject, step }, event }: { context: Context; event: { output: Outcome } }) => {
            const errand = errandOf(bot, subject);
            if (errand) noteStep(bot, errand, step as Step, event.output.failure);
          },
          assign({ nextAtMs: ({ context }) => context.bot.nowMs + BETWEEN_STEPS_MS }),
        ],
      },
    },
  });

const TASKS = Object.keys(tasks) as Work['task'][];

/** Does one errand that a master has given, step by step, and says how it went. */
export const obey = obeyChart.createMachine({
  id: 'obey',
  context: ({ input }) => ({
    deadlineMs: errandOf(input.bot, input.subject)?.untilMs ?? 0,
    nextAtMs: 0,
    ...input,
  }),
  output: outcome,
  entry: ({ context: { bot } }) => {
    bot.client.mover.halt();
    closeWindows(bot.view);
    forgetOffers(bot.view);
  },
  // The Activity then drops the errand, and says so.
  on: { overdue: '.done' },
  initial: 'thinking',
  states: {
    thinking: {
      id: 'thinking',
      meta: {
        facts: 0,
        check: ({ bot, subject, nextAtMs }) => {
          const errand = errandOf(bot, subject);
          if (!errand) return 'cancelled';
          if (!bot.reached(nextAtMs)) return false;
          const step = stepOf(bot, errand);
          return typeof step === 'string' ? { type: 'over', lastWord: step } : { type: 'step', step };
        },
      },
      on: {
        step: TASKS.map((task) => ({
          guard: ({ event }) => event.step.work.task === task,
          target: task,
          actions: [
            assign({ step: ({ event }) => event.step }),
            ({ context: { bot, subject }, event }) =>
              prepare(bot, errandOf(bot, subject) as Errand, event.step.work),
          ],
        })),
        over: {
          target: 'done',
          actions: ({ context: { bot, subject }, event }) =>
            endErrand(bot, errandOf(bot, subject) as Errand, event.lastWord),
        },
        cancelled: 'done',
      },
    },
    ...Object.fromEntries(TASKS.map((task) => [task, working(task)])),
    ...endings,
  },
});
