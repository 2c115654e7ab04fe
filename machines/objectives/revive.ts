import { releaseSpirit, riseOnTheSpot } from '../../src/client/actions.ts';
import { Fact } from '../../src/client/facts.ts';
import { lifeOf } from '../../src/client/units.ts';
import { ordersOf } from '../../src/decision/commands/standing-orders.ts';
import { rememberDeath } from '../../src/decision/memory.ts';
import {
  awaitsRaising,
  canRaiseItself,
  mayRiseOnTheSpot,
  prefersSpiritHealer,
  spiritHealerInView,
  spiritHealerSpawn,
} from '../../src/decision/revival.ts';
import { chart, fail, orFail, SERVER_REPLY_MS, type Signal, within } from '../chart.ts';
import { corpseRun } from '../tasks/corpse-run.ts';
import { goTo } from '../tasks/go-to.ts';
import { interact } from '../tasks/interact.ts';

const REVIVAL_MS = 1_800_000;
/** The ghost flag comes first; the move to the graveyard and the reclaim delay follow it. */
const SETTLING_MS = 2000;
/** Time for its killers to walk home, and for a friend to cast a resurrection, which takes 10 s. */
const BIDING_MS = 20_000;
/** The rest of a long fight, a drink, and the raising of those who come first. */
const RAISING_MS = 240_000;

/** From dead to alive: on the spot if it can, by the corpse, or by the spirit healer where that keeps going wrong. */
export const revive = chart<unknown, Signal<'alive' | 'ghost' | 'offered' | 'forsaken'>>()
  .using({ corpseRun, goTo, interact })
  .define({
    id: 'revive',
    withinMs: SERVER_REPLY_MS,
    meta: { facts: Fact.life, check: ({ bot }) => lifeOf(bot.view) === 'alive' && 'alive' },
    on: {
      alive: {
        target: '#done',
        actions: ({ context: { bot } }) => {
          bot.memory.roseAtMs = bot.nowMs;
        },
      },
      overdue: fail('timed_out'),
    },
    initial: 'fallen',
    states: {
      fallen: {
        entry: ({ context: { bot } }) =>
          lifeOf(bot.view) === 'dead' && !ordersOf(bot).revival && rememberDeath(bot),
        always: [
          { guard: ({ context }) => ordersOf(context.bot).revival !== undefined, target: 'releasing' },
          { guard: ({ context }) => awaitsRaising(context.bot), target: 'awaiting' },
          'unaided',
        ],
      },
      awaiting: {
        entry: within(RAISING_MS),
        meta: {
          facts: Fact.life | Fact.group,
          check: ({ bot }) => (bot.view.raisedBy !== 0 ? 'offered' : !awaitsRaising(bot) && 'forsaken'),
        },
        on: { offered: 'accepting', forsaken: 'unaided', overdue: 'unaided' },
      },
      unaided: {
        always: [{ guard: ({ context }) => mayRiseOnTheSpot(context.bot), target: 'biding' }, 'releasing'],
      },
      biding: {
        entry: within(BIDING_MS),
        meta: { facts: Fact.life, check: ({ bot }) => bot.view.raisedBy !== 0 && 'offered' },
        on: {
          offered: 'accepting',
          overdue: [
            { guard: ({ context }) => canRaiseItself(context.bot.client), target: 'accepting' },
            'releasing',
          ],
        },
      },
      accepting: {
        entry: [within(SERVER_REPLY_MS), ({ context }) => riseOnTheSpot(context.bot.client)],
        on: { overdue: 'releasing' },
      },
      releasing: {
        entry: [
          within(SERVER_REPLY_MS),
          ({ context: { bot } }) => lifeOf(bot.view) === 'dead' && releaseSpirit(bot.client),
        ],
        meta: { facts: Fact.life, check: ({ bot }) => lifeOf(bot.view) === 'ghost' && 'ghost' },
        on: { ghost: 'rising', overdue: fail('server_silent') },
      },
      rising: {
        entry: within(SETTLING_MS),
        exit: within(REVIVAL_MS),
        on: {
          overdue: [
            { guard: ({ context }) => prefersSpiritHealer(context.bot), target: 'seekingHealer' },
            'runningBack',
          ],
        },
      },
      runningBack: {
        invoke: { src: 'corpseRun', input: ({ context: { bot } }) => ({ bot }), onDone: 'seekingHealer' },
      },
      seekingHealer: {
        always: [
          { guard: ({ context }) => spiritHealerInView(context.bot.client) !== 0, target: 'askingHealer' },
          {
            guard: ({ context }) => spiritHealerSpawn(context.bot.client) !== undefined,
            target: 'walkingToHealer',
          },
          fail('no_spirit_healer'),
        ],
      },
      walkingToHealer: {
        invoke: {
          src: 'goTo',
          input: ({ context: { bot } }) => ({
            bot,
            to: spiritHealerSpawn(bot.client) ?? bot.client.mover.place(),
            rangeYards: 10,
            by: 'path',
          }),
          onDone: orFail('askingHealer'),
        },
      },
      askingHealer: {
        invoke: {
          src: 'interact',
          input: ({ context: { bot } }) => ({
            bot,
            target: spiritHealerInView(bot.client),
            kind: 'spiritHealer',
          }),
          onDone: orFail('done'),
        },
      },
    },
  });
