import { assign } from 'xstate';
import { say } from '../../src/decision/commands/speech.ts';
import { forgetOrders } from '../../src/decision/commands/standing-orders.ts';
import { hearTidings } from '../../src/decision/persona/noticing.ts';
import { perform } from '../../src/decision/talk/acts.ts';
import { outcome, within } from '../chart.ts';
import { troubled } from './account.ts';
import * as entry from './entry.ts';
import { inWorld } from './in-world.ts';
import * as logon from './logon.ts';
import { doing, reading, sessionChart, takeUpAtOnce, takeUpNext, UNLIMITED } from './session-chart.ts';
import { acceptTerms } from './terms.ts';

const LOGON_MS = 10_000;
const STEP_MS = 30_000;
const LOADING_MS = 60_000;

const awaitingOrders = sessionChart.createStateConfig({
  entry: [
    within(UNLIMITED),
    doing(({ client }) => client.hangUp('offline')),
    takeUpNext,
    assign({ leaving: false }),
  ],
  on: { connect: { target: 'loggingOn', actions: assign({ trouble: undefined }) }, leave: {} },
});

/** The root of a bot: gets its character into the world when it is told to, runs its Activity, and logs out. */
export const session = sessionChart.createMachine({
  id: 'session',
  context: ({ input }) => ({
    deadlineMs: UNLIMITED,
    finished: false,
    next: undefined,
    switchByMs: 0,
    leaving: false,
    giveUpAtMs: 0,
    trouble: undefined,
    warned: false,
    ...input,
  }),
  output: outcome,
  on: {
    assign: takeUpAtOnce,
    brief: {
      actions: ({ context: { bot }, event }) => {
        if (!event.briefing) forgetOrders(bot);
        bot.memory.party = event.briefing;
      },
    },
    overrule: { actions: ({ context }) => forgetOrders(context.bot) },
    say: { actions: ({ context: { bot }, event }) => say(bot, event) },
    tidings: { actions: ({ context, event }) => hearTidings(context.bot, event) },
    talk: { actions: ({ context, event }) => perform(context.bot, event.act) },
    terms: { actions: ({ context, event }) => acceptTerms(context.bot, event.terms) },
    leave: [
      // Once the character is on its way into the world, it has to log out properly.
      {
        guard: ({ context }) => context.bot.client.state.handshake.character !== 0,
        actions: assign({ leaving: true }),
      },
      { target: '.offline' },
    ],
    stay: { actions: assign({ leaving: false }) },
    park: {
      target: '.parked',
      actions: assign(({ event }) => ({ trouble: troubled(event.reason, true).trouble })),
    },
    refuse: {
      target: '.disconnected',
      actions: assign(({ event }) => ({ trouble: troubled(event.reason, true).trouble })),
    },
    trouble: { target: '.disconnected', actions: assign(({ event }) => ({ trouble: event.trouble })) },
    overdue: {
      target: '.disconnected',
      actions: assign({ trouble: troubled('the server did not answer', false).trouble }),
    },
  },
  initial: 'offline',
  states: {
    offline: awaitingOrders,
    loggingOn: {
      entry: within(LOGON_MS),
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
    inWorld,
    transferring: {
      entry: within(LOADING_MS),
      meta: reading(({ view }) => view.inWorld && 'arrived'),
      on: { arrived: 'inWorld' },
    },
    disconnected: {
      entry: ({ context: { bot, trouble } }) =>
        bot.report.notice(trouble?.final ? 'error' : 'warn', trouble?.text ?? ''),
      always: [{ guard: ({ context }) => context.trouble?.final === true, target: 'refused' }, 'offline'],
    },
    refused: awaitingOrders,
    parked: awaitingOrders,
  },
});
