import { assign } from 'xstate';
import type { Choice } from '../../profiles/engine.ts';
import type { Point } from '../../src/atlas/space.ts';
import { Fact } from '../../src/client/facts.ts';
import type { Goal, RouteEnd } from '../../src/client/route.ts';
import { isWorthRiding, mountToCall } from '../../src/decision/upkeep/mounts.ts';
import { wayRound } from '../../src/decision/way-round.ts';
import type { Bot } from '../bot.ts';
import { type ChartContext, chart, fail, type Signal } from '../chart.ts';
import { cast } from './cast.ts';

const MAX_DETOURS = 6;
const WALK_MS = 600_000;
const LOOK_AGAIN_MS = 3000;
const MOUNT_AGAIN_MS = 15_000;

const routeEnd = {
  facts: Fact.route,
  check: ({ bot, lease }: ChartContext) => bot.client.mover.endOf(lease),
};

export interface Walk extends Goal {
  /** Where it goes on to from there, which may be far enough to ride to. */
  boundFor?: Point;
}

type Event = Signal<RouteEnd | 'notHere'> | { type: 'mayRide'; mount: Choice };

/** A rider that sets out indoors or in danger looks again now and then. */
function chanceToRide({ bot, to, boundFor, rideAtMs }: Walk & { bot: Bot; rideAtMs: number }): Event | false {
  if (typeof to === 'number' || !isWorthRiding(bot, boundFor ?? to) || !bot.reached(rideAtMs)) return false;
  const mount = mountToCall(bot);
  return mount ? { type: 'mayRide', mount } : { type: 'notHere' };
}

/**
 * Walks, rides or swims to a point or a unit, going round what the navmesh did not know about.
 *
 * @example input: ({ context: { bot, place } }) => ({ bot, to: place, rangeYards: 2, by: 'path' })
 */
export const goTo = chart<Walk, Event, { detours: number; rideAtMs: number; mount?: Choice }>()
  .using({ cast })
  .define({
    id: 'goTo',
    withinMs: WALK_MS,
    locals: () => ({ detours: 0, rideAtMs: 0 }),
    initial: 'walking',
    on: { lost: fail('target_lost'), displaced: fail('displaced') },
    states: {
      walking: {
        entry: assign(({ context: { bot, to, rangeYards, by, lane, detours } }) => ({
          lease: bot.client.mover.travel({ to, rangeYards, by, lane: detours === 0 ? lane : undefined }),
        })),
        meta: { ...routeEnd, check: (context) => routeEnd.check(context) ?? chanceToRide(context) },
        on: {
          notHere: { actions: assign({ rideAtMs: ({ context }) => context.bot.nowMs + LOOK_AGAIN_MS }) },
          mayRide: { target: 'mounting', actions: assign({ mount: ({ event }) => event.mount }) },
          arrived: 'done',
          unreachable: fail('unreachable'),
          stuck: [
            { guard: ({ context }) => context.detours < MAX_DETOURS, target: 'goingRound' },
            fail('stuck'),
          ],
        },
      },
      mounting: {
        invoke: {
          src: 'cast',
          input: ({ context: { bot, mount } }) => ({ bot, ...(mount as Choice) }),
          onDone: {
            target: 'walking',
            actions: assign({ rideAtMs: ({ context }) => context.bot.nowMs + MOUNT_AGAIN_MS }),
          },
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
    },
  });
