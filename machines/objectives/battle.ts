import { assign } from 'xstate';
import { cancelAura, cancelCast, select, standUp, stopFighting } from '../../src/client/actions.ts';
import { Fact } from '../../src/client/facts.ts';
import { recallPet } from '../../src/client/pet.ts';
import { healthShare } from '../../src/client/units.ts';
import { aurasToShed } from '../../src/decision/battle/blows.ts';
import { foesOf } from '../../src/decision/battle/foes.ts';
import { AVOID_MS } from '../../src/decision/failure.ts';
import { avoid } from '../../src/decision/memory.ts';
import { roleOf } from '../../src/decision/party/briefing.ts';
import { FRAME_MS } from '../../src/runtime/frame-loop.ts';
import type { Bot } from '../bot.ts';
import { chart, endings, fail, outcome, within } from '../chart.ts';
import { type Move, nextMove, type Post, type Walk } from '../tasks/battle-moves.ts';
import { halfAsFar, TRUSTED_YARDS, takeUpWeapon } from '../tasks/fight-moves.ts';
import { goTo } from '../tasks/go-to.ts';

/** The foes, or their health, must change in each span of this length. */
const PROGRESS_MS = 45_000;
/** Between looks for a better place, and after a walk to one, so that footwork does not take the place of fighting. */
const LOOK_AGAIN_MS = { tank: 1000, healer: 1000, melee: 2000, ranged: 2000 };
const AFTER_STEP_MS = 2500;
const AFTER_FAILED_WALK_MS = 1500;
/** Health and power change several times a second, and are left to the regular review. */
const BATTLE_FACTS = Fact.foes | Fact.attackers | Fact.cast | Fact.route | Fact.hazard | Fact.chat;

/** Changes whenever a foe is hurt, is healed, joins or dies. */
function tallyOf({ client, view }: Bot): number {
  const foes = new Set([...foesOf(client), view.units.get(view.selection) ?? view.self]);
  return [...foes].reduce((sum, foe) => sum + (foe === view.self ? 0 : healthShare(foe)), 0);
}

const battleChart = chart<unknown, Move, Omit<Post, 'bot'> & { tally: number }>().using({ goTo });

const afterWalk = ({ bot, walk, stationAtMs }: Post, hasFailed = false): Partial<Post> => ({
  walk: undefined,
  stationAtMs: walk?.kind === 'station' ? bot.nowMs + AFTER_STEP_MS : stationAtMs,
  // Never twice in a frame, so that two reasons which disagree cannot hold the frame up.
  walkAtMs: bot.nowMs + (hasFailed ? AFTER_FAILED_WALK_MS : FRAME_MS),
});

/** Plays the character's role in its party's fight, until no foe is left. Each spell is a reflex, as in `fight`. */
export const battle = battleChart.createMachine({
  id: 'battle',
  context: ({ input }) => ({
    deadlineMs: input.bot.nowMs + PROGRESS_MS,
    tally: 0,
    enemy: 0,
    aimedAtMs: 0,
    walk: undefined,
    stationAtMs: 0,
    walkAtMs: 0,
    trustedYards: TRUSTED_YARDS,
    heededAtMs: input.bot.nowMs,
    ...input,
  }),
  output: outcome,
  entry: ({ context: { bot } }) => {
    standUp(bot.client);
    takeUpWeapon(bot);
  },
  exit: ({ context: { bot, enemy } }) => {
    stopFighting(bot.client, enemy);
    recallPet(bot.client);
  },
  meta: { facts: BATTLE_FACTS, check: nextMove },
  on: {
    over: '#done',
    aim: {
      actions: [
        ({ context: { bot, enemy }, event }) => {
          stopFighting(bot.client, enemy);
          select(bot.client, event.enemy);
        },
        assign(({ context: { bot }, event: { enemy } }) => ({
          enemy,
          aimedAtMs: bot.nowMs,
          trustedYards: TRUSTED_YARDS,
          heededAtMs: bot.nowMs,
        })),
      ],
    },
    go: { target: '.walking', actions: assign({ walk: ({ event }) => event.walk }) },
    placed: {
      actions: [
        ({ context: { bot } }) => {
          for (const { id } of aurasToShed(bot, roleOf(bot))) cancelAura(bot.client, id);
        },
        assign({ stationAtMs: ({ context }) => context.bot.nowMs + LOOK_AGAIN_MS[roleOf(context.bot)] }),
      ],
    },
    contradicted: {
      actions: assign(({ context }) => {
        const { trustedYards, heededAtMs } = halfAsFar(context);
        return { trustedYards, heededAtMs };
      }),
    },
    overdue: [
      {
        guard: ({ context }) => tallyOf(context.bot) !== context.tally,
        actions: [within(PROGRESS_MS), assign({ tally: ({ context }) => tallyOf(context.bot) })],
      },
      {
        target: '#failed',
        actions: [
          ({ context: { bot, enemy } }) => {
            for (const guid of [enemy, ...foesOf(bot.client).map((foe) => foe.guid)])
              avoid(bot, 'battle', guid, AVOID_MS.timed_out);
          },
          fail('no_effect').actions,
        ],
      },
    ],
  },
  initial: 'standing',
  states: {
    standing: {},
    walking: {
      entry: ({ context }) => cancelCast(context.bot.client),
      invoke: {
        src: 'goTo',
        input: ({ context: { bot, walk } }) => ({ bot, ...(walk as Walk).goal }),
        onDone: {
          target: 'standing',
          actions: assign(({ context, event }) => afterWalk(context, event.output.failure !== undefined)),
        },
      },
      on: {
        halt: {
          target: 'standing',
          actions: [
            ({ context }) => context.bot.client.mover.halt(),
            assign(({ context }) => afterWalk(context)),
          ],
        },
      },
    },
    ...endings,
  },
});
