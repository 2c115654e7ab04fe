import { assign } from 'xstate';
import { choose } from '../../profiles/engine.ts';
import { bearing, turnBetween } from '../../src/atlas/space.ts';
import { type Cast, select, startCast, startSwinging, stopFighting } from '../../src/client/actions.ts';
import { Fact } from '../../src/client/facts.ts';
import { reachOf } from '../../src/client/spellbook.ts';
import {
  canSee,
  isEvading,
  isStunned,
  isTappedByOther,
  locate,
  MELEE_YARDS,
  yardsTo,
} from '../../src/client/units.ts';
import { openSpotNear } from '../../src/decision/way-round.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import type { Bot } from '../bot.ts';
import { chart, endings, fail, orFail, outcome, type Signal, within } from '../chart.ts';
import { goTo } from './go-to.ts';

/** The enemy must lose some health in each span of this length. */
const PROGRESS_MS = 20_000;
/** Servers want the target within 60 degrees of straight ahead. */
const TURN_BEYOND = Math.PI / 4;
/** How often the range to a moving enemy is judged. */
const TRACKING_MS = 250;
/** Stops this far inside the range, so that a small shuffle of the enemy's does not start another chase. */
const CLOSING_SHARE = 0.8;
const SWING_RETRY_MS = 1000;
/** From inside an enemy there is no telling which way the server thinks it lies. */
const OVERLAP_YARDS = 0.4;
const STEP_BACK_YARDS = 2;

export interface Fight {
  enemy: Guid;
}

export interface Progress {
  lowestHealth: number;
  /** What the next attack needs. */
  rangeYards: number;
  /** Shrinks each time that the server finds the enemy out of range or sight when the atlas did not. */
  trustedYards: number;
  heededAtMs: number;
}

type Move =
  | { type: 'outOfReach'; rangeYards: number }
  | { type: 'cast'; cast: Cast }
  | Signal<'contradicted' | 'overlapping' | 'turn' | 'swing'>;
type Ending = Signal<'won' | 'vanished' | 'tapped' | 'evading'>;

function ending({ bot: { client, view }, enemy }: Fight & { bot: Bot }): Ending['type'] | false {
  const unit = view.units.get(enemy);
  if (!unit) return 'vanished';
  if (unit.health === 0) return 'won';
  if (isEvading(client, unit)) return 'evading';
  return isTappedByOther(unit) && !view.attackers.has(enemy) && 'tapped';
}

function nextMove({ bot, enemy, trustedYards, heededAtMs }: Fight & Progress & { bot: Bot }): Move | false {
  const { client, view } = bot;
  const unit = locate(client, enemy);
  // Moving or turning would break a cast or a channel.
  if (!unit || (view.cast && !bot.reached(view.cast.overdueAtMs))) return false;
  if (client.mover.isAirborne || isStunned(view.self)) return false;
  if (unit.spline) bot.reached(bot.nowMs + TRACKING_MS);

  const choice = choose(bot.profile.rotation, client, unit);
  const move: Move | false = choice !== undefined &&
    bot.reached(choice.readyAtMs) && { type: 'cast', cast: choice };
  const reach = choice && reachOf(client, choice.spell);
  // A heal or a shield needs no enemy in reach.
  if (move && reach === undefined) return move;

  if (view.outOfReachAtMs > heededAtMs) return { type: 'contradicted' };
  const yards = yardsTo(client, unit);
  const rangeYards = Math.min(reach ?? (choice ? Number.POSITIVE_INFINITY : MELEE_YARDS), trustedYards);
  if (yards > rangeYards || (yards > MELEE_YARDS / 2 && !canSee(client, unit)))
    return { type: 'outOfReach', rangeYards };
  if (yards < OVERLAP_YARDS && !unit.spline && client.mover.canMove) return { type: 'overlapping' };
  if (turnBetween(view.self.facing, bearing(view.self, unit)) > TURN_BEYOND) return { type: 'turn' };
  if (yards <= MELEE_YARDS && view.swingingAt !== enemy && bot.reached(view.swingAskedAtMs + SWING_RETRY_MS))
    return { type: 'swing' };
  return move;
}

/** Fights one enemy to its death by the profile's rotation. Each spell is an event, not a Task. */
export const fight = chart<Fight, Move | Ending | Signal<'clear'>, Progress>()
  .using({ goTo })
  .createMachine({
    id: 'fight',
    context: ({ input }) => ({
      ...input,
      deadlineMs: input.bot.nowMs + PROGRESS_MS,
      lowestHealth: input.bot.view.units.get(input.enemy)?.health ?? 0,
      rangeYards: MELEE_YARDS,
      trustedYards: 100,
      heededAtMs: input.bot.nowMs,
    }),
    output: outcome,
    entry: ({ context }) => select(context.bot.client, context.enemy),
    exit: ({ context }) => stopFighting(context.bot.client, context.enemy),
    meta: { facts: Fact.target | Fact.cast, check: ending },
    on: {
      won: '#done',
      vanished: fail('target_lost'),
      tapped: fail('tapped'),
      evading: fail('evading'),
      overdue: [
        {
          guard: ({ context }) => healthOf(context) < context.lowestHealth,
          actions: [within(PROGRESS_MS), assign({ lowestHealth: ({ context }) => healthOf(context) })],
        },
        fail('no_effect'),
      ],
    },
    initial: 'attacking',
    states: {
      attacking: {
        meta: { facts: Fact.target | Fact.cast | Fact.self | Fact.route, check: nextMove },
        on: {
          cast: { actions: ({ context, event }) => startCast(context.bot.client, event.cast) },
          swing: { actions: ({ context }) => startSwinging(context.bot.client, context.enemy) },
          turn: { actions: ({ context }) => context.bot.client.mover.face(context.enemy) },
          outOfReach: { target: 'closing', actions: assign({ rangeYards: ({ event }) => event.rangeYards }) },
          overlapping: 'steppingBack',
          contradicted: { target: 'closing', actions: assign(({ context }) => halfAsFar(context)) },
        },
      },
      steppingBack: {
        entry: assign({
          lease: ({ context: { bot } }) =>
            bot.client.mover.travelStraight([openSpotNear(bot.client, STEP_BACK_YARDS)]),
        }),
        meta: { facts: Fact.route, check: ({ bot, lease }) => bot.client.mover.endOf(lease) && 'clear' },
        on: { clear: 'attacking' },
      },
      closing: {
        invoke: {
          src: 'goTo',
          input: ({ context: { bot, enemy, rangeYards, trustedYards } }) => ({
            bot,
            to: enemy,
            rangeYards: rangeYards * CLOSING_SHARE,
            by: rangeYards > MELEE_YARDS && rangeYards < trustedYards ? 'sight' : 'path',
          }),
          onDone: orFail('attacking'),
        },
      },
      ...endings,
    },
  });

const healthOf = ({ bot, enemy }: Fight & { bot: Bot }): number => bot.view.units.get(enemy)?.health ?? 0;

function halfAsFar({ bot, enemy }: Fight & { bot: Bot }): Partial<Progress> {
  const unit = locate(bot.client, enemy);
  const yards = unit ? yardsTo(bot.client, unit) / 2 : 0;
  return {
    rangeYards: Math.max(yards, 2),
    trustedYards: Math.max(yards, MELEE_YARDS),
    heededAtMs: bot.nowMs,
  };
}
