import { type AnyStateMachine, assign } from 'xstate';
import type { z } from 'zod';
import { closeLoot } from '../../src/client/actions.ts';
import { Fact } from '../../src/client/facts.ts';
import { leaveTrade } from '../../src/client/trade.ts';
import { isOverruled, nextOrder, takeStockOfOrders } from '../../src/decision/commands/next-order.ts';
import { AVOID_MS } from '../../src/decision/failure.ts';
import { answerToPlea, answerToTrade } from '../../src/decision/market/favours.ts';
import { avoid, type Mind, rememberFailure } from '../../src/decision/memory.ts';
import type { Ending, Objective, ObjectiveType } from '../../src/decision/objective.ts';
import { diversion, gathersNodes } from '../../src/decision/professions/pickings.ts';
import { because, deliberate } from '../../src/decision/reasoning.ts';
import { firstConcern, interrupts } from '../../src/decision/urgency.ts';
import type { Bot } from '../bot.ts';
import { chart, type Outcome, outcome, type Signal } from '../chart.ts';
import { battle } from '../objectives/battle.ts';
import { breakOut } from '../objectives/break-out.ts';
import { breathe } from '../objectives/breathe.ts';
import { defend } from '../objectives/defend.ts';
import { escapeAttacker } from '../objectives/escape.ts';
import { keepUp } from '../objectives/keep-up.ts';
import { obey } from '../objectives/obey.ts';
import { pull } from '../objectives/pull.ts';
import { revive } from '../objectives/revive.ts';
import { ride } from '../objectives/ride.ts';
import { stepOut } from '../objectives/step-out.ts';
import { wait } from '../objectives/wait.ts';
import { receive } from '../tasks/trade.ts';

/** Keeps a run of Objectives that fail at once from taking a whole frame. */
const AFTER_FAILURE_MS = 250;
const LONG_WALKS: ObjectiveType[] = ['voyage', 'scout', 'seek'];
const LOOK_ABOUT_MS = 3000;

export interface Activity<Parameters extends z.ZodObject = z.ZodObject> {
  description: string;
  parameters: Parameters;
  machine: AnyStateMachine;
}

interface Definition<Parameters extends z.ZodObject> extends Omit<Activity<Parameters>, 'machine'> {
  id: string;
  /** The charts of the Objectives that `next` can ask for. Surviving needs no mention. */
  objectives: Partial<Record<ObjectiveType, AnyStateMachine>>;
  /** Asked whenever nothing is urgent and the last Objective is over. */
  next(mind: Mind, parameters: z.output<Parameters>): Objective | Ending | 'finished';
  /** Whether to drop the present Objective, and choose again. */
  breaksOff?(bot: Bot, current: Objective, parameters: z.output<Parameters>): boolean;
}

type Event = { type: 'chosen'; objective: Objective } | Signal<'finished' | 'overtaken'>;

/** A gatherer on a long walk looks about it now and then. */
function diversionFrom(bot: Bot, { type }: Objective): Objective | undefined {
  if (!LONG_WALKS.includes(type) || !gathersNodes(bot)) return undefined;
  bot.reached(bot.nowMs + LOOK_ABOUT_MS);
  return diversion(bot);
}

function learnFrom(bot: Bot, { type, subject }: Objective, { failure }: Outcome): void {
  if (!failure) return;
  avoid(bot, type, subject, AVOID_MS[failure]);
  bot.report.failed(rememberFailure(bot, type, failure));
}

/** An Activity's chart has a state for each of its Objectives, and `choosing` between them. */
export function defineActivity<Parameters extends z.ZodObject>(
  definition: Definition<Parameters>,
): Activity<Parameters> {
  const objectives: Record<string, AnyStateMachine> = {
    revive,
    ride,
    breakOut,
    breathe,
    battle,
    defend,
    stepOut,
    escape: escapeAttacker,
    wait,
    receive,
    obey,
    keepUp,
    pull,
    ...definition.objectives,
  };
  const activityChart = chart<
    { parameters: z.output<Parameters> },
    Event,
    { objective: Objective; chooseAtMs: number }
  >().using(objectives);

  function interruptionOf(bot: Bot, current: Objective): Objective | 'leave' | undefined {
    const answer = interrupts(bot, current) ?? answerToTrade(bot, current);
    if (answer) return answer === 'leave' ? answer : because('somebody has opened a trade', answer);
    const plea = 'give' in objectives && answerToPlea(bot, current);
    if (plea) return because('somebody has asked it for something', plea);
    return because('a herb or a vein is near', 'pick' in objectives && diversionFrom(bot, current));
  }

  const pursuing = (type: string) =>
    activityChart.createStateConfig({
      invoke: {
        src: type,
        input: ({ context }) => ({ bot: context.bot, ...context.objective }),
        onDone: {
          target: '#choosing',
          actions: [
            ({ context, event }) => learnFrom(context.bot, context.objective, event.output),
            assign(({ context, event }) => ({
              chooseAtMs: event.output.failure ? context.bot.nowMs + AFTER_FAILURE_MS : 0,
            })),
          ],
        },
      },
      meta: {
        facts:
          Fact.life |
          Fact.breath |
          Fact.attackers |
          Fact.foes |
          Fact.chat |
          Fact.hazard |
          Fact.transit |
          Fact.trade,
        check: ({ bot, objective: current, parameters }) => {
          if (isOverruled(bot, current) || definition.breaksOff?.(bot, current, parameters))
            return 'overtaken';
          const objective = deliberate(bot, () => interruptionOf(bot, current), current.type);
          if (objective === 'leave') return () => leaveTrade(bot.client);
          return objective && { type: 'chosen', objective };
        },
      },
    });

  const machine = activityChart.createMachine({
    id: definition.id,
    // Its Objectives have the deadlines.
    context: ({ input }) => ({
      ...input,
      deadlineMs: Number.POSITIVE_INFINITY,
      objective: { type: 'wait', subject: 0 },
      chooseAtMs: 0,
    }),
    output: outcome,
    on: {
      // In the next frame, so that no two judgements can keep undoing each other within one.
      overtaken: {
        target: '.choosing',
        actions: assign({ chooseAtMs: ({ context }) => context.bot.nowMs + 1 }),
      },
      chosen: Object.keys(objectives).map((type) => ({
        guard: ({ event }) => event.objective.type === type,
        target: `.${type}`,
        actions: assign(({ event }) => ({ objective: event.objective })),
      })),
    },
    initial: 'choosing',
    states: {
      choosing: {
        id: 'choosing',
        // A Task that was stopped from outside has not closed its window, which may even open after it.
        entry: ({ context }) => closeLoot(context.bot.client),
        meta: {
          facts: 0,
          check: ({ bot, parameters, chooseAtMs }) => {
            if (!bot.reached(chooseAtMs)) return false;
            takeStockOfOrders(bot);
            const objective = deliberate(
              bot,
              () =>
                because('it is dead or in danger', firstConcern(bot)) ??
                because('its master has given an order', nextOrder(bot)) ??
                definition.next(bot, parameters),
            );
            if (objective === 'finished') return objective;
            if (!('finished' in objective)) return { type: 'chosen', objective };
            bot.report.notice('info', `finished ${definition.id}: ${objective.finished}`);
            return 'finished';
          },
        },
        on: { finished: 'done' },
      },
      ...Object.fromEntries(Object.keys(objectives).map((type) => [type, pursuing(type)])),
      done: { type: 'final' },
    },
  });
  return { description: definition.description, parameters: definition.parameters, machine };
}
