import { emit, setup } from 'xstate';
import { type Assignment, UNASSIGNED } from '../machines/activities/catalog.ts';

export type Command =
  { command: 'start' | 'replace'; bot: string; activity: Assignment } | { command: 'cancel'; bot: string };

export type Rejection = 'unknown_bot' | 'busy' | 'nothing_to_cancel' | 'stopped';
export type Reply = { accepted: true } | { accepted: false; reason: Rejection };

/** What each bot is to do, by lower-case name. Changed in place: a copy for each order would cost a frame. */
type Assignments = Map<string, Assignment>;

type Event = { type: 'control'; order: Command } | { type: 'finished'; bot: string } | { type: 'stop' };
type Emitted = { type: 'replied'; reply: Reply } | { type: 'assigned'; bot: string; assignment: Assignment };

/** Plain `idle` is what a bot does when it has been given nothing, so it is never in the way. */
const isFree = (assignment: Assignment): boolean => assignment.type === 'idle' && !assignment.at;

function rejectionOf(assignments: Assignments, { command, bot }: Command): Rejection | undefined {
  const current = assignments.get(bot);
  if (!current) return 'unknown_bot';
  if (command === 'start' && !isFree(current)) return 'busy';
  return command === 'cancel' && isFree(current) ? 'nothing_to_cancel' : undefined;
}

const assignmentOf = (order: Command): Assignment =>
  order.command === 'cancel' ? UNASSIGNED : order.activity;

/** The supervisor. It starts, replaces and cancels Activities, and knows of nothing below them. */
export const stateManager = setup({
  types: {} as { context: { assignments: Assignments }; input: Assignments; events: Event; emitted: Emitted },
}).createMachine({
  id: 'stateManager',
  context: ({ input }) => ({ assignments: input }),
  initial: 'running',
  states: {
    running: {
      on: {
        control: [
          {
            guard: ({ context, event }) => rejectionOf(context.assignments, event.order) === undefined,
            actions: [
              ({ context, event }) => context.assignments.set(event.order.bot, assignmentOf(event.order)),
              emit(({ event }) => ({
                type: 'assigned',
                bot: event.order.bot,
                assignment: assignmentOf(event.order),
              })),
              emit({ type: 'replied', reply: { accepted: true } }),
            ],
          },
          {
            actions: emit(({ context, event }) => ({
              type: 'replied',
              reply: { accepted: false, reason: rejectionOf(context.assignments, event.order) as Rejection },
            })),
          },
        ],
        finished: { actions: ({ context, event }) => context.assignments.set(event.bot, UNASSIGNED) },
        stop: 'stopped',
      },
    },
    stopped: {
      on: { control: { actions: emit({ type: 'replied', reply: { accepted: false, reason: 'stopped' } }) } },
    },
  },
});
