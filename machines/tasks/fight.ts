import { assign } from 'xstate';
import type { Point } from '../../src/atlas/space.ts';
import { cancelCast, select, standUp, stopFighting, stopShooting } from '../../src/client/actions.ts';
import { Fact } from '../../src/client/facts.ts';
import { recallPet } from '../../src/client/pet.ts';
import {
  healthShare,
  isEvading,
  isFleeing,
  isTappedByOther,
  locate,
  MELEE_YARDS,
  yardsTo,
} from '../../src/client/units.ts';
import { isGuarded } from '../../src/decision/danger.ts';
import { leadsIntoTrouble } from '../../src/decision/footwork.ts';
import { isOutmatched, learnFromKill, type Outset, outsetOf } from '../../src/decision/strength.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import type { Bot } from '../bot.ts';
import { chart, endings, fail, orFail, outcome, type Signal, within } from '../chart.ts';
import { follow } from './cast.ts';
import {
  closingGoal,
  halfAsFar,
  type Move,
  nextMove,
  type Stand,
  TRACKING_MS,
  TRUSTED_YARDS,
} from './fight-moves.ts';
import { goTo } from './go-to.ts';

/** The enemy must lose some health in each span of this length. */
const PROGRESS_MS = 20_000;
/** A player who is this far off has broken off, and is not hunted down. */
const LET_GO_YARDS = 45;
const FRESH_HEALTH = 0.9;

export interface Fight {
  enemy: Guid;
}

export interface Progress extends Omit<Stand, 'bot' | 'enemy'> {
  lowestHealth: number;
  /** Absent if the enemy was already hurt, since that fight would flatter the character. */
  outset: Outset | undefined;
  /** What the next attack needs. */
  rangeYards: number;
  legs: Point[];
}

type Ending = Signal<'won' | 'vanished' | 'tapped' | 'evading' | 'outmatched'>;

function ending({ bot, enemy }: Fight & { bot: Bot }): Ending['type'] | false {
  const { client, view } = bot;
  const unit = view.units.get(enemy);
  if (!unit) return 'vanished';
  if (unit.health === 0) return 'won';
  if (unit.entry === 0 && (!view.attackers.has(enemy) || yardsTo(client, unit) > LET_GO_YARDS))
    return 'vanished';
  if (isEvading(client, unit)) return 'evading';
  if (isOutmatched(bot)) return 'outmatched';
  return isTappedByOther(unit) && !view.attackers.has(enemy) && 'tapped';
}

/**
 * Fights one enemy to its death by the profile's lists. Each spell is a reflex, not a Task.
 *
 * @example input: ({ context: { bot, subject } }) => ({ bot, enemy: subject })
 */
export const fight = chart<Fight, Move | Ending | Signal<'clear'>, Progress>()
  .using({ goTo })
  .createMachine({
    id: 'fight',
    context: ({ input }) => ({
      deadlineMs: input.bot.nowMs + PROGRESS_MS,
      lowestHealth: healthOf(input),
      outset: isFresh(input) ? outsetOf(input.bot) : undefined,
      isGuarded: isGuarded(input.bot.client, input.enemy),
      rangeYards: MELEE_YARDS,
      legs: [],
      trustedYards: TRUSTED_YARDS,
      heededAtMs: input.bot.nowMs,
      steppedAtMs: Number.NEGATIVE_INFINITY,
      ...input,
    }),
    output: outcome,
    entry: ({ context: { bot, enemy } }) => {
      standUp(bot.client);
      select(bot.client, enemy);
    },
    exit: ({ context: { bot, enemy, failure } }) => {
      stopFighting(bot.client, enemy);
      if (failure) recallPet(bot.client);
    },
    meta: { facts: Fact.target | Fact.cast | Fact.attackers, check: ending },
    on: {
      won: {
        target: '#done',
        actions: ({ context: { bot, enemy, outset } }) => outset && learnFromKill(bot, enemy, outset),
      },
      vanished: fail('target_lost'),
      tapped: fail('tapped'),
      evading: fail('evading'),
      outmatched: fail('outmatched'),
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
        meta: { facts: Fact.target | Fact.cast | Fact.self | Fact.route | Fact.hazard, check: nextMove },
        on: {
          outOfReach: { target: 'closing', actions: assign({ rangeYards: ({ event }) => event.rangeYards }) },
          contradicted: { target: 'closing', actions: assign(({ context }) => halfAsFar(context)) },
          hemmedIn: { actions: assign({ steppedAtMs: ({ context }) => context.bot.nowMs }) },
          letRun: fail('target_lost'),
          sheltered: fail('sheltered'),
          step: {
            target: 'stepping',
            actions: [
              ({ context: { bot }, event: { choice } }) => choice && follow(bot, choice),
              assign({ legs: ({ event }) => event.legs }),
            ],
          },
        },
      },
      stepping: {
        entry: [
          ({ context }) => cancelCast(context.bot.client),
          assign({ lease: ({ context: { bot, legs } }) => bot.client.mover.travelStraight(legs) }),
        ],
        exit: assign({ steppedAtMs: ({ context }) => context.bot.nowMs }),
        meta: {
          facts: Fact.route | Fact.self,
          check: ({ bot: { client }, lease }) =>
            (client.mover.endOf(lease) || !client.mover.canMove) && 'clear',
        },
        on: { clear: { target: 'attacking', actions: ({ context }) => context.bot.client.mover.halt() } },
      },
      closing: {
        entry: ({ context }) => stopShooting(context.bot.client),
        invoke: {
          src: 'goTo',
          input: ({ context: { bot, enemy, rangeYards, trustedYards } }) => ({
            bot,
            ...closingGoal(enemy, rangeYards, trustedYards),
          }),
          onDone: orFail('attacking'),
        },
        meta: {
          facts: Fact.route | Fact.self | Fact.target,
          check: (context) => isChaseOver(context) && 'clear',
        },
        on: { clear: 'attacking' },
      },
      ...endings,
    },
  });

const healthOf = ({ bot, enemy }: Fight & { bot: Bot }): number => bot.view.units.get(enemy)?.health ?? 0;

function isFresh({ bot, enemy }: Fight & { bot: Bot }): boolean {
  const unit = bot.view.units.get(enemy);
  return !!unit && healthShare(unit) >= FRESH_HEALTH;
}

/** Rooted, the character can still cast. And a runner is not followed in among its friends. */
function isChaseOver({ bot, enemy, rangeYards }: Fight & Progress & { bot: Bot }): boolean {
  const unit = locate(bot.client, enemy);
  if (unit && isFleeing(unit)) bot.reached(bot.nowMs + TRACKING_MS);
  return (
    !bot.client.mover.canMove ||
    (!!unit &&
      isFleeing(unit) &&
      bot.view.attackers.has(enemy) &&
      leadsIntoTrouble(bot.client, unit, rangeYards))
  );
}
