import { type AnyActorLogic, assign, type EventObject, setup } from 'xstate';
import type { FailureReason } from '../src/decision/failure.ts';
import type { Bot } from './bot.ts';

export const SERVER_REPLY_MS = 5000;

/** What every chart has in context. Deadlines are absolute, since `after` timers cannot be persisted. */
export interface ChartContext {
  bot: Bot;
  /** When this passes, the chart is sent `overdue`. */
  deadlineMs: number;
  failure?: FailureReason;
  /** The movement lease, while this chart holds it. It lapses when the chart leaves the stack. */
  lease?: number;
}

export interface Outcome {
  failure: FailureReason | undefined;
}

/**
 * A state's `meta`: what it waits for. `check` runs on entry and whenever one of `facts` has changed, and
 * returns the event that has come true, if any. XState hears nothing until then.
 */
export interface Watch<Context = ChartContext, Event extends EventObject = EventObject> {
  facts: number;
  check(context: Context): Event | Event['type'] | Reflex | false | undefined;
}

/** An Action that leaves its chart as it is, and so is taken with no event. The check then runs again. */
export type Reflex = () => void;

/** Events that carry nothing but their name. */
export type Signal<Name extends string> = Name extends unknown ? { type: Name } : never;

const failureOf = (event: EventObject): FailureReason | undefined =>
  (event as EventObject & { output?: Outcome }).output?.failure;

/**
 * The set-up that Activities, Objectives and Tasks share. `Input` is what the parent passes, `Local` the
 * rest of the context, and `Event` what the chart's own watches raise.
 *
 * @example chart<{ corpse: Guid }, Signal<'opened'>>().using({ goTo }).createMachine({ ... })
 */
export function chart<Input, Event extends EventObject = never, Local = unknown>() {
  type Context = ChartContext & Input & Local;
  type Change = Partial<Context>;
  return {
    using: <Actors extends Record<string, AnyActorLogic>>(actors: Actors) =>
      setup<
        Context,
        Event | Signal<'overdue'>,
        Actors,
        Record<never, never>,
        { within: number; fail: FailureReason; failAsChildDid: undefined },
        { childFailed: undefined },
        never,
        string,
        Input & { bot: Bot },
        Outcome,
        EventObject,
        Watch<Context, Event>
      >({
        actors: actors as never,
        guards: { childFailed: ({ event }) => failureOf(event) !== undefined },
        actions: {
          within: assign(({ context }, ms: number) => ({ deadlineMs: context.bot.nowMs + ms }) as Change),
          fail: assign((_, failure: FailureReason) => ({ failure }) as Change),
          failAsChildDid: assign(({ event }) => ({ failure: failureOf(event) }) as Change),
        },
      }),
  };
}

/** A chart's first context: its input, with a deadline. */
export const begin =
  (withinMs: number) =>
  <Input extends { bot: Bot }>({ input }: { input: Input }): Input & ChartContext =>
    // Node 20 gives `{ ...input, more }` a new hidden class each time, which slows all the code that it meets.
    Object.assign({ deadlineMs: input.bot.nowMs + withinMs }, input);

export const outcome = ({ context }: { context: ChartContext }): Outcome => ({ failure: context.failure });

/** The two final states of every chart. */
export const endings = {
  done: { id: 'done', type: 'final' },
  failed: { id: 'failed', type: 'final' },
} as const;

/** An action that moves the deadline. */
export const within = (ms: number) => ({ type: 'within', params: ms }) as const;

/** A transition that ends the chart with a reason. */
export const fail = (reason: FailureReason) =>
  ({ target: '#failed', actions: { type: 'fail', params: reason } }) as const;

/** `onDone` transitions: on to `target`, unless the child failed, in which case so does this chart. */
export const orFail = (target: string) =>
  [{ guard: 'childFailed', target: '#failed', actions: 'failAsChildDid' }, { target }] as const;
