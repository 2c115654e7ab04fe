import { isAsyncFunction } from 'node:util/types';
import { type AnyStateMachine, assign, type InputFrom, StateMachine } from 'xstate';
import { z } from 'zod';
import { closeLoot } from '../../src/client/actions.ts';
import { Fact } from '../../src/client/facts.ts';
import { nextLookAtMs } from '../../src/client/looks.ts';
import { leaveTrade } from '../../src/client/trade.ts';
import { isOverruled, nextOrder, takeStockOfOrders } from '../../src/decision/commands/next-order.ts';
import { AVOID_MS } from '../../src/decision/failure.ts';
import { answerToPlea, answerToTrade } from '../../src/decision/market/favours.ts';
import { avoid, rememberFailure } from '../../src/decision/memory.ts';
import type { Ending, Objective, ObjectiveType } from '../../src/decision/objective.ts';
import { takeStockOfLife } from '../../src/decision/persona/noticing.ts';
import { nextPause } from '../../src/decision/persona/pauses.ts';
import { diversion, gathersNodes } from '../../src/decision/professions/pickings.ts';
import { because, deliberate } from '../../src/decision/reasoning.ts';
import { firstConcern, interrupts } from '../../src/decision/urgency.ts';
import { defined } from '../../src/runtime/definitions.ts';
import { InputError } from '../../src/runtime/input-error.ts';
import type { Bot } from '../bot.ts';
import { chart, type Outcome, outcome, type Signal } from '../chart.ts';
import { battle } from '../objectives/battle.ts';
import { breakOut } from '../objectives/break-out.ts';
import { breathe } from '../objectives/breathe.ts';
import { defend } from '../objectives/defend.ts';
import { escapeAttacker } from '../objectives/escape.ts';
import { keepUp } from '../objectives/keep-up.ts';
import { obey } from '../objectives/obey.ts';
import { pause } from '../objectives/pause.ts';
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

/** Every Activity has these, so that its bot survives, and obeys. */
const COMMON = {
  revive,
  ride,
  breakOut,
  breathe,
  battle,
  defend,
  stepOut,
  escape: escapeAttacker,
  wait,
  pause,
  receive,
  obey,
  keepUp,
  pull,
};

export interface Activity<Parameters extends z.ZodObject = z.ZodObject> {
  id: string;
  description: string;
  parameters: Parameters;
  isWork: boolean;
  machine: AnyStateMachine;
}

export type ParametersOf<Of extends Activity> =
  z.input<Of['parameters']> extends infer Given ? (string extends keyof Given ? unknown : Given) : never;

type Charts = Record<string, AnyStateMachine>;

/** A call for one of these charts: its name, its input, and what is left alone for a while if it fails. */
type ObjectiveOf<Objectives extends Charts> = {
  [Type in keyof Objectives & string]: { type: Type; subject?: number } & Omit<
    InputFrom<Objectives[Type]>,
    'bot'
  >;
}[keyof Objectives & string];

interface ActivityDefinition<Parameters extends z.ZodObject, Objectives extends Charts, Notes> {
  /** Its name in the config and the console: lower-case letters, digits and hyphens. */
  id: string;
  description: string;
  /** They are stored, so they must be plain JSON. None by default. */
  parameters?: Parameters;
  /** The charts of the Objectives that `next` can ask for. Surviving and `wait` need no mention. */
  objectives?: Objectives;
  /** It should keep gaining experience, money or goods, so a long time with none is a stall. */
  isWork?: boolean;
  /** Plain data for `next` to change. It begins afresh at a login, a change of map and a reload. */
  notes?(): Notes;
  /** Asked whenever nothing is urgent and the last Objective is over. */
  next(
    bot: Bot,
    parameters: z.output<Parameters>,
    notes: Notes,
  ): Objective | NoInfer<ObjectiveOf<Objectives>> | { type: 'wait' } | Ending | 'finished';
  /** Whether it is finished though the bot is in danger, and `next` is not asked. */
  isDone?(bot: Bot, parameters: z.output<Parameters>): boolean;
  /** Whether to drop the present Objective, and choose again. */
  breaksOff?(bot: Bot, current: Objective, parameters: z.output<Parameters>): boolean;
}

type Event = { type: 'chosen'; objective: Objective } | Signal<'finished' | 'overtaken'>;

/** A gatherer on a long walk looks about it now and then. */
function diversionFrom(bot: Bot, { type }: Objective): Objective | undefined {
  if (!LONG_WALKS.includes(type) || !gathersNodes(bot)) return undefined;
  bot.reached(nextLookAtMs(bot, LOOK_ABOUT_MS));
  return diversion(bot);
}

function learnFrom(bot: Bot, { type, subject }: Objective, { failure }: Outcome): void {
  if (!failure) return;
  avoid(bot, type, subject, AVOID_MS[failure]);
  bot.report.failed(rememberFailure(bot, type, failure));
}

function checkDefinition(id: string, parameters: z.ZodObject, objectives: Charts): void {
  if (!/^[a-z][a-z\d-]{0,31}$/.test(id ?? ''))
    throw new InputError(`an Activity's id is up to 32 lower-case letters, digits and hyphens, unlike ${id}`);
  if (!(parameters instanceof z.ZodObject) || 'type' in parameters.shape)
    throw new InputError(`the parameters of ${id} must be a z.strictObject, with no key named type`);
  for (const [type, logic] of Object.entries(objectives)) {
    if (!(logic instanceof StateMachine)) throw new InputError(`the Objective ${type} of ${id} is no chart`);
    if (!/^(?!(choosing|done)$)[a-z][\w-]*$/i.test(type) || (Reflect.get(COMMON, type) ?? logic) !== logic)
      throw new InputError(`${id} cannot have an Objective named ${type}; choose another name`);
  }
}

/**
 * A goal of many minutes, which asks `next` for one Objective after another. Dying, fighting back, drowning
 * and a master's orders are seen to first. Its chart has a state for each Objective, and `choosing` between them.
 *
 * @example
 * export const nap = defineActivity({
 *   id: 'nap',
 *   description: 'Stands about until it is well.',
 *   next: (bot) => (healthShare(bot.view.self) < 1 ? { type: 'wait' } : 'finished'),
 * });
 */
export function defineActivity<
  Parameters extends z.ZodObject = z.ZodObject<Record<never, never>, z.core.$strict>,
  Objectives extends Charts = Record<never, never>,
  Notes = undefined,
>(definition: ActivityDefinition<Parameters, Objectives, Notes>): Activity<Parameters> {
  const { id, description, parameters = z.strictObject({}) as never, isWork = false } = definition;
  checkDefinition(id, parameters, definition.objectives ?? {});
  if (typeof description !== 'string' || typeof definition.next !== 'function')
    throw new InputError(`the Activity ${id} needs a description and a function next`);
  if ([definition.breaksOff, definition.notes, definition.isDone].some(isAsyncFunction))
    throw new InputError(`breaksOff of ${id} cannot be async, nor can isDone or notes`);
  const objectives: Charts = { ...COMMON, ...definition.objectives };
  const activityChart = chart<
    { parameters: z.output<Parameters> },
    Event,
    { objective: Objective; chooseAtMs: number; notes?: Notes }
  >().using(objectives);

  /** From here on a script's Objective is handled as any other. */
  function nextOf(bot: Bot, given: z.output<Parameters>, notes: Notes): Objective | Ending | 'finished' {
    const answer = definition.next(bot, given, notes) as Objective | Ending | 'finished';
    if (answer === 'finished' || (answer as Ending)?.finished !== undefined) return answer;
    const objective = answer as Objective;
    if (!Object.hasOwn(objectives, objective?.type)) {
      if (answer instanceof Promise) answer.catch(() => {});
      const what = answer instanceof Promise ? 'a promise' : (objective?.type ?? JSON.stringify(answer));
      throw new Error(`next of ${id} gave ${what}, which is not among its objectives`);
    }
    objective.subject ??= 0;
    return objective;
  }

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
    id,
    // Its Objectives have the deadlines.
    context: ({ input }) => ({
      deadlineMs: Number.POSITIVE_INFINITY,
      objective: { type: 'wait', subject: 0 },
      chooseAtMs: 0,
      ...(definition.notes && { notes: definition.notes() }),
      ...input,
    }),
    output: outcome,
    entry: ({ context }) => {
      context.bot.memory.travel.mission = undefined;
    },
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
          check: ({ bot, parameters, chooseAtMs, notes, objective: last }) => {
            if (!bot.reached(chooseAtMs)) return false;
            if (definition.isDone?.(bot, parameters)) return 'finished';
            takeStockOfOrders(bot);
            takeStockOfLife(bot);
            const objective = deliberate(
              bot,
              () =>
                because('it is dead or in danger', firstConcern(bot)) ??
                because('its master has given an order', nextOrder(bot)) ??
                nextPause(bot, last.type) ??
                nextOf(bot, parameters, notes as Notes),
            );
            if (objective === 'finished') return objective;
            if (!('finished' in objective)) return { type: 'chosen', objective };
            bot.report.notice('info', `finished ${id}: ${objective.finished}`);
            return 'finished';
          },
        },
        on: { finished: 'done' },
      },
      ...Object.fromEntries(Object.keys(objectives).map((type) => [type, pursuing(type)])),
      done: { type: 'final' },
    },
  });
  return defined('Activity', { id, description, parameters, isWork, machine });
}
