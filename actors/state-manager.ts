import { emit, enqueueActions, setup } from 'xstate';
import type { Assignment } from '../machines/activities/catalog.ts';
import type { Mandate } from '../machines/session/session-chart.ts';
import type { Shelf } from '../src/store/shelf.ts';
import {
  type Choice,
  confirm,
  consider,
  considerChoice,
  considerConfig,
  considerEngagement,
  type Duty,
  inForce,
  type Receipt,
  type Rejection,
  type Request,
} from './duty.ts';

/** `id` is the caller's own name for the command: one that is sent again gets the first answer. */
export type Command = Request & { bot: string; id?: string };

export type Reply =
  | { accepted: true; id: string; status: Receipt['status'] }
  | { accepted: false; id?: string; reason: Rejection };

/** By lower-case name. `roster` leaves out the stored duties of bots that are not in this run. */
interface Duties {
  shelf: Shelf<Duty>;
  roster: ReadonlySet<string>;
}

type Event =
  | { type: 'control'; command: Command }
  /** The decision engine's `replace`. */
  | { type: 'chosen'; bot: string; choice: Omit<Choice, 'id'> }
  /** The config's. */
  | { type: 'configured'; bot: string; configured: Assignment }
  /** A party's. */
  | { type: 'engaged'; bot: string; assignment: Assignment | undefined }
  | { type: 'running'; bot: string; mandate: string; finished: boolean }
  | { type: 'stop' };

type Emitted =
  | { type: 'replied'; reply: Reply }
  | { type: 'assigned'; bot: string; mandate: Mandate }
  /** A command has finished or been cancelled. */
  | { type: 'ended'; bot: string; receipt: Receipt };

const replyOf = ({ id, status, reason }: Receipt): Reply =>
  reason ? { accepted: false, id, reason } : { accepted: true, id, status };

/** A caller that asks again must not be told that a command which is stored was turned down. */
function replyWhenStopped({ shelf }: Duties, { bot, id, ...request }: Command): Reply {
  const before = shelf.get(bot);
  const outcome = before && consider(before, request, id);
  return outcome && outcome.duty === before
    ? replyOf(outcome.receipt)
    : { accepted: false, reason: 'stopped' };
}

/** Stores a bot's duty, and then tells the bot if it is to run something else. */
function adopt(
  enqueue: { (action: () => void): void; emit(event: Emitted): void },
  shelf: Shelf<Duty>,
  bot: string,
  duty: Duty,
): void {
  const before = shelf.get(bot) as Duty;
  if (duty !== before) enqueue(() => shelf.set(bot, duty));
  if ((['mandate', 'choice', 'engagement'] as const).some((part) => duty[part] !== before[part]))
    enqueue.emit({ type: 'assigned', bot, mandate: inForce(duty) });
}

/** The supervisor of Activities. It starts, replaces and cancels them, and knows of nothing below. */
export const stateManager = setup({
  types: {} as { context: Duties; input: Duties; events: Event; emitted: Emitted },
}).createMachine({
  id: 'stateManager',
  context: ({ input }) => input,
  on: {
    running: {
      actions: enqueueActions(({ context: { shelf }, event: { bot, mandate, finished }, enqueue }) => {
        const before = shelf.get(bot) as Duty;
        const duty = confirm(before, mandate, finished);
        if (duty === before) return;
        enqueue(() => shelf.set(bot, duty));
        for (const receipt of duty.receipts)
          if (!before.receipts.includes(receipt)) enqueue.emit({ type: 'ended', bot, receipt });
      }),
    },
  },
  initial: 'accepting',
  states: {
    accepting: {
      on: {
        control: [
          {
            guard: ({ context, event }) => context.roster.has(event.command.bot),
            actions: enqueueActions(({ context: { shelf }, event, enqueue }) => {
              const { bot, id, ...request } = event.command;
              const { duty, receipt } = consider(shelf.get(bot) as Duty, request, id);
              adopt(enqueue, shelf, bot, duty);
              enqueue.emit({ type: 'replied', reply: replyOf(receipt) });
            }),
          },
          { actions: emit({ type: 'replied', reply: { accepted: false, reason: 'unknown_bot' } }) },
        ],
        chosen: {
          actions: enqueueActions(({ context: { shelf }, event: { bot, choice }, enqueue }) =>
            adopt(enqueue, shelf, bot, considerChoice(shelf.get(bot) as Duty, choice)),
          ),
        },
        configured: {
          actions: enqueueActions(({ context: { shelf }, event: { bot, configured }, enqueue }) =>
            adopt(enqueue, shelf, bot, considerConfig(shelf.get(bot) as Duty, configured)),
          ),
        },
        engaged: {
          actions: enqueueActions(({ context: { shelf }, event: { bot, assignment }, enqueue }) =>
            adopt(enqueue, shelf, bot, considerEngagement(shelf.get(bot) as Duty, assignment)),
          ),
        },
        stop: 'stopped',
      },
    },
    stopped: {
      on: {
        control: {
          actions: emit(({ context, event }) => ({
            type: 'replied' as const,
            reply: replyWhenStopped(context, event.command),
          })),
        },
      },
    },
  },
});
