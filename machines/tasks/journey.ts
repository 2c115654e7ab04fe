import { type AnyStateMachine, assign } from 'xstate';
import { pointOf } from '../../src/atlas/space.ts';
import type { FailureReason } from '../../src/decision/failure.ts';
import {
  type Destination,
  nextStep,
  noteFailedStep,
  noteStep,
  type Step,
} from '../../src/travel/next-step.ts';
import { placeOf } from '../../src/travel/passages.ts';
import { isDrivenBackFrom } from '../../src/travel/routs.ts';
import type { Bot } from '../bot.ts';
import { chart, endings, fail, type Outcome, outcome } from '../chart.ts';
import { goHome } from '../objectives/go-home.ts';
import { fly, learnFlightPoint } from './fly.ts';
import { followLink } from './follow-link.ts';
import { takeLine } from './take-line.ts';
import { takePortal } from './take-portal.ts';
import { trek } from './trek.ts';

/** Longer than any one step, which also has a deadline of its own. */
const STEP_MS = 3_600_000;
const MOST_FAILURES = 6;
/** A continent is walked in a few hundred. */
const MOST_STEPS = 2000;

const tasks: Record<string, AnyStateMachine> = {
  trek,
  learnFlightPoint,
  fly,
  takeLine,
  takePortal,
  followLink,
  goHome,
};

function taskFor(step: Step): { task: string; input?: object } {
  switch (step.by) {
    case 'near':
    case 'last':
    case 'foot':
      return {
        task: 'trek',
        input: { to: pointOf(step.to), rangeYards: step.rangeYards, by: 'path', boundFor: step.boundFor },
      };
    case 'asking':
      return { task: 'learnFlightPoint', input: { node: step.node } };
    case 'flight':
      return { task: 'fly', input: { nodes: step.nodes } };
    case 'ship':
    case 'lift':
      return { task: 'takeLine', input: { line: step.line, from: step.stops[0], to: step.stops[1] } };
    case 'portal':
      return { task: 'takePortal', input: { trigger: step.trigger } };
    case 'link':
      return { task: 'followLink', input: { footpath: step.footpath } };
    case 'hearthstone':
      return { task: 'goHome' };
  }
}

interface Progress {
  /** Absent once the journey is over. */
  step: Step | undefined;
  steps: number;
  failures: number;
  failure?: FailureReason;
}

type Context = Destination & Progress & { bot: Bot };

function stepOrFailure(context: Context, failures: number): Step | FailureReason {
  const { bot, steps, to, isDaring } = context;
  if (steps === 0 && !isDaring && !bot.memory.travel.mission && isDrivenBackFrom(bot, to))
    return 'too_dangerous';
  return nextStep(bot, context, failures === 0);
}

function withNextStep(context: Context, failures: number): Progress & { deadlineMs: number } {
  const { bot, steps } = context;
  const next = steps < MOST_STEPS ? stepOrFailure(context, failures) : 'timed_out';
  const step = typeof next === 'string' ? undefined : next;
  const failure = typeof next === 'string' ? next : undefined;
  return { step, failure, failures, steps: steps + 1, deadlineMs: bot.nowMs + STEP_MS };
}

function afterStep(context: Context, { failure }: Outcome): Partial<Progress> {
  const { bot, failures } = context;
  const step = context.step as Step;
  if (!failure) {
    noteStep(bot, step);
    return step.by === 'near' || step.by === 'last' ? { step: undefined } : withNextStep(context, failures);
  }
  const mayGoOn = noteFailedStep(bot, step, failure) && failures + 1 < MOST_FAILURES;
  return mayGoOn ? withNextStep(context, failures + 1) : { step: undefined, failure };
}

function endJourney({ context }: { context: { bot: Bot } }): void {
  context.bot.memory.travel.boundFor = undefined;
}

const journeyChart = chart<Destination, never, Progress>().using(tasks);

const doing = (task: string) =>
  journeyChart.createStateConfig({
    invoke: {
      src: task,
      input: ({ context: { bot, step } }) => ({ bot, ...taskFor(step as Step).input }),
      onDone: {
        target: '#choosing',
        actions: assign(({ context, event }) => afterStep(context, event.output)),
      },
    },
  });

/**
 * Gets to a place on any map. The route is kept in memory, so that asking again takes it up where it was left.
 *
 * @example input: ({ context: { bot, place } }) => ({ bot, to: place, rangeYards: 5 })
 */
export const journey = journeyChart.createMachine({
  id: 'journey',
  context: ({ input }) => ({ deadlineMs: 0, step: undefined, steps: 0, failures: 0, ...input }),
  output: outcome,
  entry: [
    ({ context: { bot, to } }) => {
      bot.memory.travel.boundFor = placeOf(to);
    },
    assign(({ context }) => withNextStep(context, 0)),
  ],
  on: { overdue: fail('timed_out') },
  initial: 'choosing',
  states: {
    choosing: {
      id: 'choosing',
      always: [
        ...Object.keys(tasks).map((task) => ({
          guard: ({ context: { step } }: { context: Progress }) =>
            step !== undefined && taskFor(step).task === task,
          target: task,
        })),
        { guard: ({ context }) => context.failure !== undefined, target: 'failed' },
        'done',
      ],
    },
    ...Object.fromEntries(Object.keys(tasks).map((task) => [task, doing(task)])),
    done: { ...endings.done, entry: endJourney },
    failed: { ...endings.failed, entry: endJourney },
  },
});
