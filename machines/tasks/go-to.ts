import { assign } from 'xstate';
import { Fact } from '../../src/client/facts.ts';
import type { Goal, RouteEnd } from '../../src/client/route.ts';
import { wayRound } from '../../src/decision/way-round.ts';
import { type ChartContext, chart, endings, fail, outcome, type Signal } from '../chart.ts';

const MAX_DETOURS = 6;
const WALK_MS = 600_000;

const routeEnd = {
  facts: Fact.route,
  check: ({ bot, lease }: ChartContext) => bot.client.mover.endOf(lease),
};

/** Walks or swims to a point or a unit, going round what the navmesh did not know about. */
export const goTo = chart<Goal, Signal<RouteEnd>, { detours: number }>()
  .using({})
  .createMachine({
    id: 'goTo',
    context: ({ input }) => ({ ...input, deadlineMs: input.bot.nowMs + WALK_MS, detours: 0 }),
    output: outcome,
    initial: 'walking',
    on: { overdue: fail('timed_out'), lost: fail('target_lost'), displaced: fail('displaced') },
    states: {
      walking: {
        entry: assign(({ context: { bot, to, rangeYards, by } }) => ({
          lease: bot.client.mover.travel({ to, rangeYards, by }),
        })),
        meta: routeEnd,
        on: {
          arrived: 'done',
          unreachable: fail('unreachable'),
          stuck: [
            { guard: ({ context }) => context.detours < MAX_DETOURS, target: 'goingRound' },
            fail('stuck'),
          ],
        },
      },
      goingRound: {
        entry: assign(({ context: { bot, detours } }) => ({
          lease: bot.client.mover.travelStraight(wayRound(bot.client, detours)),
          detours: detours + 1,
        })),
        meta: routeEnd,
        on: { arrived: 'walking', stuck: 'walking' },
      },
      ...endings,
    },
  });
