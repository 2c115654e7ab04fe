import { assign } from 'xstate';
import type { Point } from '../../src/atlas/space.ts';
import { askForCorpse, reclaimCorpse } from '../../src/client/actions.ts';
import { Fact } from '../../src/client/facts.ts';
import { portalToCorpse, spotToRiseAt } from '../../src/decision/revival.ts';
import type { Bot } from '../bot.ts';
import { chart, endings, fail, orFail, outcome, SERVER_REPLY_MS, type Signal, within } from '../chart.ts';
import { goTo } from './go-to.ts';
import { takePortal } from './take-portal.ts';

/** Servers allow 39 yards. */
const RECLAIM_YARDS = 34;
/** The delay before a reclaim grows with each recent death, to two minutes. */
const LONGEST_DELAY_MS = 150_000;
const RUN_MS = 900_000;

const corpseOf = ({ view }: Bot): Point => view.corpse?.place ?? view.self;

/**
 * Takes a ghost back to its corpse and reclaims it from the safest spot in range, or into the dungeon where it lies.
 * It never finishes by itself: its parent sees the character come to life.
 */
export const corpseRun = chart<unknown, Signal<'found' | 'inside' | 'missing' | 'allowed'>, { spot: Point }>()
  .using({ goTo, takePortal })
  .createMachine({
    id: 'corpseRun',
    context: ({ input }) => ({
      deadlineMs: input.bot.nowMs + SERVER_REPLY_MS,
      spot: input.bot.client.mover.place(),
      ...input,
    }),
    output: outcome,
    initial: 'asking',
    on: { overdue: fail('timed_out') },
    states: {
      asking: {
        entry: ({ context }) => askForCorpse(context.bot.client),
        meta: {
          facts: Fact.life,
          check: ({ bot }) => {
            const { corpse, map } = bot.view;
            if (!corpse) return false;
            if (portalToCorpse(bot)) return 'inside';
            return corpse.place?.map === map && (corpse.map ?? map) === map ? 'found' : 'missing';
          },
        },
        on: {
          found: 'running',
          inside: 'goingIn',
          missing: fail('no_corpse'),
          overdue: fail('server_silent'),
        },
      },
      goingIn: {
        entry: within(RUN_MS),
        invoke: {
          src: 'takePortal',
          input: ({ context: { bot } }) => ({ bot, trigger: portalToCorpse(bot) ?? 0 }),
          onDone: orFail('done'),
        },
      },
      running: {
        entry: within(RUN_MS),
        invoke: {
          src: 'goTo',
          input: ({ context: { bot } }) => ({ bot, to: corpseOf(bot), rangeYards: RECLAIM_YARDS, by: 'air' }),
          onDone: orFail('waiting'),
        },
      },
      waiting: {
        entry: within(LONGEST_DELAY_MS),
        meta: { facts: Fact.life, check: ({ bot }) => bot.reached(bot.view.reclaimAtMs) && 'allowed' },
        on: { allowed: 'steppingAside' },
      },
      steppingAside: {
        entry: assign({ spot: ({ context: { bot } }) => spotToRiseAt(bot, corpseOf(bot), RECLAIM_YARDS) }),
        invoke: {
          src: 'goTo',
          input: ({ context: { bot, spot } }) => ({ bot, to: spot, rangeYards: 1, by: 'air' }),
          onDone: orFail('reclaiming'),
        },
      },
      reclaiming: {
        entry: [within(SERVER_REPLY_MS), ({ context }) => reclaimCorpse(context.bot.client)],
        on: { overdue: fail('server_silent') },
      },
      ...endings,
    },
  });
