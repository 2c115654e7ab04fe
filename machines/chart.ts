import {
  type AnyActorLogic,
  assign,
  type EventObject,
  type MachineContext,
  type MetaObject,
  type StateMachine,
  type StateNodeConfig,
  type StateSchema,
  type StateValue,
  setup,
} from 'xstate';
import type { FailureReason } from '../src/decision/failure.ts';
import { InputError } from '../src/runtime/input-error.ts';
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

/** A Task or an Objective, as a parent sees it. */
type Chart<Input> = StateMachine<
  ChartContext,
  EventObject,
  Record<never, never>,
  never,
  never,
  never,
  never,
  StateValue,
  string,
  Input & { bot: Bot },
  Outcome,
  EventObject,
  MetaObject,
  StateSchema
>;

/** XState's config, as `setup` types it. */
type Config<
  Context extends MachineContext,
  Event extends EventObject,
  Actors extends Record<string, AnyActorLogic>,
> = Pick<
  StateNodeConfig<
    Context,
    Event | Signal<'overdue'>,
    {
      [Name in keyof Actors & string]: { src: Name; logic: Actors[Name]; id: string | undefined };
    }[keyof Actors & string],
    | { type: 'within'; params: number }
    | { type: 'fail'; params: FailureReason }
    | { type: 'failAsChildDid'; params: undefined },
    { type: 'childFailed'; params: undefined },
    never,
    string,
    Outcome,
    EventObject,
    Watch<Context, Event>
  >,
  'initial' | 'states' | 'on' | 'entry' | 'meta'
>;

/** What `define` takes besides XState's own config. */
type Frame<Input, Local> = {
  id: string;
  /** Its first deadline. When that passes it fails with `timed_out`, unless it handles `overdue` itself. */
  withinMs: number;
} & (Record<never, never> extends Local
  ? { locals?(input: Input & { bot: Bot }): Local }
  : { locals(input: Input & { bot: Bot }): Local });

/** Adds what every Task and Objective has: a deadline, an outcome, and the two final states. */
function framed({
  withinMs,
  locals,
  ...config
}: Frame<object, unknown> & { on?: object; states?: object }): object {
  if (typeof config.id !== 'string' || !(withinMs > 0))
    throw new InputError('a chart needs an id, and a deadline in withinMs');
  return {
    ...config,
    context: locals
      ? ({ input }: { input: { bot: Bot } }) =>
          Object.assign({ deadlineMs: input.bot.nowMs + withinMs }, locals(input), input)
      : begin(withinMs),
    output: outcome,
    on: { overdue: fail('timed_out'), ...config.on },
    states: { ...config.states, ...endings },
  };
}

/**
 * Begins the chart of a Task or an Objective. `Input` is what its parent passes, `Event` what its own watches
 * raise, and `Local` the rest of its context, which `locals` gives. `using` names the charts that it invokes.
 * `define` takes XState's config, and adds the states `done` and `failed`.
 *
 * @example
 * export const sitDown = chart<unknown, Signal<'seated'>>().using({}).define({
 *   id: 'sitDown',
 *   withinMs: 5000,
 *   initial: 'sitting',
 *   states: {
 *     sitting: {
 *       entry: ({ context }) => sit(context.bot.client),
 *       meta: { facts: Fact.self, check: ({ bot }) => isSeated(bot.view) && 'seated' },
 *       on: { seated: 'done' },
 *     },
 *   },
 * });
 */
export function chart<Input, Event extends EventObject = never, Local = unknown>() {
  type Context = ChartContext & Input & Local;
  type Change = Partial<Context>;
  return {
    using<Actors extends Record<string, AnyActorLogic>>(actors: Actors) {
      const prepared = setup<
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
      });
      const define = (config: Config<Context, Event, Actors> & Frame<Input, Local>) =>
        prepared.createMachine(framed(config as never) as never) as unknown as Chart<Input>;
      return Object.assign(prepared, { define });
    },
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

/**
 * An action that moves the deadline.
 *
 * @example asking: { entry: within(SERVER_REPLY_MS), on: { overdue: fail('server_silent') } }
 */
export const within = (ms: number) => ({ type: 'within', params: ms }) as const;

/**
 * A transition that ends the chart with a reason.
 *
 * @example on: { vanished: fail('target_lost') }
 */
export const fail = (reason: FailureReason) =>
  ({ target: '#failed', actions: { type: 'fail', params: reason } }) as const;

/**
 * `onDone` transitions: on to `target`, unless the child failed, in which case so does this chart.
 *
 * @example invoke: { src: 'goTo', input, onDone: orFail('asking') }
 */
export const orFail = (target: string) =>
  [{ guard: 'childFailed', target: '#failed', actions: 'failAsChildDid' }, { target }] as const;
