import { assign } from 'xstate';
import { distance, type Point, pointOf } from '../../src/atlas/space.ts';
import { Fact } from '../../src/client/facts.ts';
import { locate } from '../../src/client/units.ts';
import { foeOf, isEscorting } from '../../src/decision/quests/escort.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import type { Bot } from '../bot.ts';
import { chart, endings, fail, outcome, type Signal } from '../chart.ts';
import { goTo } from '../tasks/go-to.ts';

/** It lets the ward get this far ahead, and then closes up to half of it. */
const LEASH_YARDS = 10;
const LOOK_MS = 400;
/** Beyond the longest pause of its path, a ward that stands for this long is not going anywhere. */
const PATIENCE_MS = 90_000;

interface Input {
  /** The quest. */
  subject: number;
  ward: Guid;
  pauseMs: number;
}

interface Local {
  lookAtMs: number;
  followAtMs: number;
  stoodAt: Point | undefined;
}

const patience = ({ bot, pauseMs }: Input & { bot: Bot }): number => bot.nowMs + pauseMs + PATIENCE_MS;

/** Keeps up with a ward, until it arrives, is attacked or is lost. */
export const escort = chart<Input, Signal<'over' | 'look' | 'behind'>, Local>()
  .using({ goTo })
  .createMachine({
    id: 'escort',
    context: ({ input }) => ({
      deadlineMs: patience(input),
      lookAtMs: 0,
      followAtMs: 0,
      stoodAt: undefined,
      ...input,
    }),
    output: outcome,
    meta: {
      facts: Fact.self | Fact.dealings,
      check: ({ bot, subject, ward, lookAtMs }) => {
        if (!isEscorting(bot, subject) || !bot.view.units.get(ward)?.health || foeOf(bot, ward))
          return 'over';
        return bot.reached(lookAtMs) && 'look';
      },
    },
    on: {
      over: '.done',
      overdue: fail('no_effect'),
      look: {
        actions: assign(({ context }) => {
          const { bot, ward, stoodAt, deadlineMs } = context;
          const place = pointOf(locate(bot.client, ward) as Point);
          const hasMoved = !stoodAt || distance(stoodAt, place) > LEASH_YARDS;
          return {
            lookAtMs: bot.nowMs + LOOK_MS,
            stoodAt: hasMoved ? place : stoodAt,
            deadlineMs: hasMoved ? patience(context) : deadlineMs,
          };
        }),
      },
    },
    initial: 'waiting',
    states: {
      waiting: {
        meta: {
          facts: 0,
          check: ({ bot, ward, followAtMs }) => {
            const unit = locate(bot.client, ward);
            return (
              !!unit && distance(bot.view.self, unit) > LEASH_YARDS && bot.reached(followAtMs) && 'behind'
            );
          },
        },
        on: { behind: 'following' },
      },
      following: {
        invoke: {
          src: 'goTo',
          input: ({ context: { bot, ward } }) => ({ bot, to: ward, rangeYards: LEASH_YARDS / 2, by: 'air' }),
          // A script may walk it where no path leads, and out again.
          onDone: {
            target: 'waiting',
            actions: assign({ followAtMs: ({ context }) => context.bot.nowMs + LOOK_MS }),
          },
        },
      },
      ...endings,
    },
  });
