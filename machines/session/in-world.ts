import { assign } from 'xstate';
import { askToLogOut, callOffLogout, stepAway } from '../../src/client/actions.ts';
import { Fact } from '../../src/client/facts.ts';
import { lifeOf } from '../../src/client/units.ts';
import { askName } from '../../src/client/who.ts';
import { attendToChat, chatDueAtMs } from '../../src/decision/commands/hearing.ts';
import { HOLD_FACTS, holdOn, holdOnLogout } from '../../src/decision/holds.ts';
import { MANNERS_FACTS, nextGesture } from '../../src/decision/party/manners.ts';
import { type Assignment, activities, isBuiltIn, UNASSIGNED } from '../activities/catalog.ts';
import type { Bot } from '../bot.ts';
import { type Reflex, within } from '../chart.ts';
import { troubled } from './account.ts';
import {
  doing,
  reading,
  type Session,
  sessionChart,
  takeUpAtOnce,
  takeUpNext,
  UNLIMITED,
} from './session-chart.ts';

/** How long an Activity that is cancelled or replaced may take to reach a safe point. */
const SWITCH_MS = 30_000;
/** The servers' timer is 20 s. */
const LOGOUT_MS = 30_000;
const AFTER_REFUSAL_MS = 1000;
/** Longer than any flight or crossing. Whatever holds the character by then is not going to end. */
const GIVE_UP_MS = 25 * 60_000;
const WARDEN =
  'the realm runs Warden, which bots do not answer; turn it off (vMaNGOS: Warden.WinEnabled = 0, MaNGOS Zero: Warden.EnforcementMode = 0)';

type Playing = Session & { bot: Bot };

/** Why it idles in place of the Activity that it was given. */
export const obstacleOf = ({ bot, mandate, finished }: Playing): string | undefined =>
  finished ? undefined : bot.repertoire.obstacleTo(mandate.assignment);

export const assignmentOf = (session: Playing): Assignment =>
  session.finished || obstacleOf(session) ? UNASSIGNED : session.mandate.assignment;

/** A built-in Activity is the same after a reload, and runs on. */
const runsOldCode = ({ bot, mandate, finished }: Playing): boolean =>
  bot.isStale && !finished && !isBuiltIn(mandate.assignment.type);

/** `withdraw` need not wait for a hold, since it sees each out by itself. Only the Activity would finish looting. */
function isTimeToSwitch(context: Playing): boolean {
  const { bot, next, leaving, switchByMs } = context;
  if (!next && !leaving && !runsOldCode(context)) return false;
  return (holdOn(bot.client) ? leaving : !bot.view.loot) || bot.reached(switchByMs);
}

/** A character that is played by a script has no allegiance, and minds no chat. */
const chatting = (bot: Bot): Reflex | false =>
  bot.memory.allegiance !== undefined &&
  bot.reached(chatDueAtMs(bot)) &&
  (() =>
    attendToChat(
      bot,
      (request) => bot.report.asked?.(request),
      (cue) => bot.report.overheard?.(cue),
    ));

/** CMaNGOS takes one who logs out from its party, and would log it in again in a fresh copy of the dungeon. */
const mustKeepSeat = ({ view, memory: { party } }: Bot): boolean =>
  view.group !== undefined && party !== undefined && party.phase !== 'over';

function noteAuthor({ context: { bot, mandate, leaving } }: { context: Playing }): void {
  bot.memory.isOwnChoice = mandate.isChosen === true && !leaving;
}

const running = (type: string) =>
  sessionChart.createStateConfig({
    invoke: {
      src: type as 'idle',
      input: ({ context }: { context: Playing }) => ({
        bot: context.bot,
        parameters: context.bot.repertoire.parametersOf(assignmentOf(context)),
      }),
      onDone: { target: '#assigning', actions: assign({ finished: true }) },
    },
    meta: { facts: HOLD_FACTS | Fact.loot, check: (context) => isTimeToSwitch(context) && 'safe' },
    on: { safe: '#assigning' },
  });

const startSwitching = sessionChart.assign(({ context: { bot, next, leaving, switchByMs } }) => ({
  // Orders that keep coming must not put the deadline off.
  switchByMs: next || leaving ? switchByMs : bot.nowMs + SWITCH_MS,
}));

function tellOfObstacle({ context }: { context: Playing }): void {
  const obstacle = !context.bot.isStale && obstacleOf(context);
  if (obstacle) context.bot.report.notice('warn', `idles, since ${obstacle}`);
}

/** No Activity can have one of these names. */
export const SESSION_NAMES = ['assigning', 'relearning', 'leaving', 'withdraw'];

/** The part of the session in which the character plays, changes its Activity and logs out. */
const playing = sessionChart.createStateConfig({
  entry: [within(UNLIMITED), assign({ trouble: undefined })],
  meta: {
    facts: Fact.session | Fact.chat | MANNERS_FACTS,
    check: (context) => {
      const { wardenAsked, loggedOut } = context.bot.client.state.handshake;
      if (loggedOut && context.leaving) return 'loggedOut';
      if (wardenAsked && !context.warned) return 'warden';
      return (
        reading(({ view }) => !view.inWorld && 'left').check(context) ||
        nextGesture(context.bot) ||
        chatting(context.bot)
      );
    },
  },
  on: {
    left: '#session.transferring',
    loggedOut: {
      target: '#session.offline',
      actions: doing((bot) => bot.report.notice('info', 'logged out')),
    },
    warden: { actions: [assign({ warned: true }), doing((bot) => bot.report.notice('warn', WARDEN))] },
    assign: { actions: [startSwitching, assign(({ event }) => ({ next: event.mandate }))] },
    leave: { actions: [startSwitching, assign({ leaving: true })] },
    identify: { actions: ({ context, event }) => askName(context.bot.client, event.player) },
    relearn: { actions: startSwitching },
  },
  states: {
    // Whoever runs the session puts one with the new Activities in its place.
    relearning: { on: { relearnt: 'assigning' } },
    leaving: {
      entry: assign(({ context }) => ({ giveUpAtMs: context.bot.nowMs + GIVE_UP_MS })),
      meta: {
        facts: 0,
        check: ({ bot, giveUpAtMs }) =>
          bot.reached(giveUpAtMs) &&
          troubled(`could not log out: ${holdOnLogout(bot.client) ?? 'the realm does not allow it'}`, false),
      },
      on: { stay: { target: 'assigning', actions: assign({ leaving: false }) }, assign: takeUpAtOnce },
      initial: 'withdrawing',
      states: {
        withdrawing: {
          entry: within(UNLIMITED),
          invoke: {
            src: 'withdraw',
            input: ({ context: { bot } }: { context: Playing }) => ({ bot, parameters: {} }),
            onDone: 'loggingOut',
          },
          // The dead may log out, and a corpse run would outlast any drain.
          meta: {
            facts: Fact.life | HOLD_FACTS,
            check: ({ bot }) => lifeOf(bot.view) !== 'alive' && !holdOn(bot.client) && 'safe',
          },
          on: { safe: 'loggingOut' },
        },
        loggingOut: {
          entry: [
            within(LOGOUT_MS),
            doing((bot) => (mustKeepSeat(bot) ? stepAway : askToLogOut)(bot.client)),
          ],
          exit: doing(({ client }) => callOffLogout(client)),
          meta: {
            facts: Fact.session | Fact.attackers,
            check: ({ bot }) =>
              bot.view.attackers.size > 0
                ? 'disturbed'
                : bot.client.state.handshake.logout === 'refused' && 'declined',
          },
          on: { disturbed: 'pausing', declined: 'pausing', overdue: 'withdrawing' },
        },
        pausing: { entry: within(AFTER_REFUSAL_MS), on: { overdue: 'withdrawing' } },
      },
    },
  },
});

const assigning = (activityNames: string[]) =>
  sessionChart.createStateConfig({
    id: 'assigning',
    entry: [within(UNLIMITED), takeUpNext, tellOfObstacle, noteAuthor],
    always: [
      { guard: ({ context }) => context.leaving, target: 'leaving' },
      { guard: ({ context }) => context.bot.isStale, target: 'relearning' },
      ...activityNames.map((type) => ({
        guard: ({ context }: { context: Playing }) => assignmentOf(context).type === type,
        target: type,
      })),
    ],
  });

/** With a state for each of these Activities. */
export const inWorldWith = (activityNames: string[]) => ({
  ...playing,
  initial: 'assigning',
  states: {
    assigning: assigning(activityNames),
    ...Object.fromEntries(activityNames.map((type) => [type, running(type)])),
    ...playing.states,
  },
});

export const inWorld = inWorldWith(Object.keys(activities));
