import { assign } from 'xstate';
import { Fact } from '../../src/client/facts.ts';
import type { Address } from '../../src/runtime/link.ts';
import { between } from '../../src/runtime/random.ts';
import { type Assignment, activities, UNASSIGNED } from '../activities/catalog.ts';
import type { Bot } from '../bot.ts';
import { chart, outcome, type Signal, type Watch, within } from '../chart.ts';
import { type Trouble, troubled } from './account.ts';
import * as entry from './entry.ts';
import * as logon from './logon.ts';

const STEP_MS = 30_000;
const LOADING_MS = 60_000;
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;
/** Playing and queueing may last any time. The client's pings notice a dead server. */
const UNLIMITED = Number.POSITIVE_INFINITY;
const WARDEN =
  'the realm runs Warden, which bots do not answer; turn it off (vMaNGOS: Warden.WinEnabled = 0, MaNGOS Zero: Warden.EnforcementMode = 0)';

export type SessionEvent =
  | { type: 'assign'; assignment: Assignment }
  | { type: 'trouble'; trouble: Trouble }
  | { type: 'listed'; world: Address }
  | Signal<'challenged' | 'proven' | 'unanswerable' | 'greeted' | 'admitted' | 'queued'>
  | Signal<'found' | 'missing' | 'created' | 'arrived' | 'left' | 'warden'>;

interface Session {
  assignment: Assignment;
  /** Tries since the character was last in the world. */
  attempts: number;
  trouble: Trouble | undefined;
  warned: boolean;
}

/** A server often closes the link right after its refusal, so the reply is read first. */
const reading = (
  check: (bot: Bot) => ReturnType<Watch<unknown, SessionEvent>['check']>,
): Watch<{ bot: Bot }, SessionEvent> => ({
  facts: Fact.session,
  check: ({ bot }) => {
    const { closedBy } = bot.client.state.handshake;
    const event = check(bot);
    return closedBy && !(typeof event === 'object' && event.type === 'trouble')
      ? troubled(`the connection ended: ${closedBy}`, false)
      : event;
  },
});

const doing =
  (step: (bot: Bot) => void) =>
  ({ context }: { context: { bot: Bot } }): void =>
    step(context.bot);

const sessionChart = chart<{ assignment: Assignment; startInMs: number }, SessionEvent, Session>().using({
  idle: activities.idle.machine,
  grind: activities.grind.machine,
});

const running = (type: Assignment['type']) =>
  sessionChart.createStateConfig({
    invoke: {
      src: type,
      input: ({ context }: { context: Session & { bot: Bot } }) => ({
        bot: context.bot,
        parameters: context.assignment,
      }),
      onDone: {
        target: '#assigning',
        actions: [assign({ assignment: UNASSIGNED }), doing((bot) => bot.report.activityFinished())],
      },
    },
  });

const activityNames = Object.keys(activities) as Assignment['type'][];

/** The root of a bot: gets its character into the world, keeps it there, and runs its Activity. */
export const session = sessionChart.createMachine({
  id: 'session',
  context: ({ input }) => ({
    ...input,
    deadlineMs: input.bot.nowMs + input.startInMs,
    attempts: 0,
    trouble: undefined,
    warned: false,
  }),
  output: outcome,
  on: {
    assign: { actions: assign(({ event }) => ({ assignment: event.assignment })) },
    trouble: { target: '.disconnected', actions: assign(({ event }) => ({ trouble: event.trouble })) },
    overdue: {
      target: '.disconnected',
      actions: assign({ trouble: troubled('the server did not answer', false).trouble }),
    },
  },
  initial: 'offline',
  states: {
    offline: { on: { overdue: 'loggingOn' } },
    loggingOn: {
      entry: within(STEP_MS),
      initial: 'challenging',
      states: {
        challenging: {
          entry: doing(logon.askForChallenge),
          meta: reading(logon.readChallenge),
          on: { challenged: 'proving' },
        },
        proving: {
          entry: doing(logon.sendProof),
          meta: reading(logon.readVerdict),
          on: { proven: 'listingRealms', unanswerable: 'challenging' },
        },
        listingRealms: {
          entry: doing(logon.askForRealms),
          meta: reading(logon.readRealms),
          on: {
            listed: {
              target: '#session.connecting',
              actions: ({ context, event }) => context.bot.client.connectToWorld(event.world),
            },
          },
        },
      },
    },
    connecting: {
      entry: within(STEP_MS),
      meta: reading(({ client }) => client.state.handshake.serverSeed && 'greeted'),
      on: { greeted: 'authenticating' },
    },
    authenticating: {
      entry: doing(entry.authenticate),
      meta: reading(entry.readAdmission),
      on: { admitted: 'choosingCharacter', queued: 'queued' },
    },
    queued: {
      entry: [
        within(UNLIMITED),
        doing((bot) => bot.report.notice('info', 'waiting in the queue; the realm is at its PlayerLimit')),
      ],
      meta: reading((bot) => entry.readAdmission(bot) !== 'queued' && entry.readAdmission(bot)),
      on: { admitted: 'choosingCharacter' },
    },
    choosingCharacter: {
      entry: [within(STEP_MS), doing(entry.askForCharacters)],
      meta: reading(entry.readCharacters),
      on: { found: 'entering', missing: 'creatingCharacter' },
    },
    creatingCharacter: {
      entry: doing(entry.createCharacter),
      meta: reading(entry.readCreation),
      on: { created: 'choosingCharacter' },
    },
    entering: {
      entry: [within(LOADING_MS), doing(entry.enterWorld)],
      meta: reading(({ view }) => view.inWorld && 'arrived'),
      on: {
        arrived: {
          target: 'inWorld',
          actions: doing((bot) => bot.report.notice('info', 'entered the world')),
        },
      },
    },
    inWorld: {
      entry: [within(UNLIMITED), assign({ attempts: 0, trouble: undefined })],
      meta: {
        facts: Fact.session,
        check: (context) => {
          const isNews = context.bot.client.state.handshake.wardenAsked && !context.warned;
          return isNews ? 'warden' : reading(({ view }) => !view.inWorld && 'left').check(context);
        },
      },
      on: {
        left: 'transferring',
        warden: { actions: [assign({ warned: true }), doing((bot) => bot.report.notice('warn', WARDEN))] },
        assign: { target: '.assigning', actions: assign(({ event }) => ({ assignment: event.assignment })) },
      },
      initial: 'assigning',
      states: {
        assigning: {
          id: 'assigning',
          always: activityNames.map((type) => ({
            guard: ({ context }) => context.assignment.type === type,
            target: type,
          })),
        },
        ...Object.fromEntries(activityNames.map((type) => [type, running(type)])),
      },
    },
    transferring: {
      entry: within(LOADING_MS),
      meta: reading(({ view }) => view.inWorld && 'arrived'),
      on: { arrived: 'inWorld' },
    },
    disconnected: {
      entry: ({ context: { bot, trouble } }) => {
        bot.client.hangUp('gave up');
        bot.report.notice(trouble?.final ? 'error' : 'warn', trouble?.text ?? '');
      },
      always: [
        { guard: ({ context }) => context.trouble?.final === true, target: 'refused' },
        {
          target: 'offline',
          actions: assign(({ context: { bot, attempts } }) => ({
            attempts: attempts + 1,
            // Chance keeps a whole roster from coming back in one frame.
            deadlineMs:
              bot.nowMs +
              Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** attempts) * between(bot.random, 1, 1.5),
          })),
        },
      ],
    },
    refused: { entry: within(UNLIMITED) },
  },
});
