import { assign } from 'xstate';
import { distance, type Point } from '../../src/atlas/space.ts';
import { Fact } from '../../src/client/facts.ts';
import type { RouteEnd } from '../../src/client/route.ts';
import type { Bot } from '../bot.ts';
import { chart, fail, orFail, type Signal } from '../chart.ts';
import { goTo } from './go-to.ts';

const WALK_MS = 1_200_000;
const AT_END_YARDS = 5;

type OnLink = { bot: Bot; footpath: number };

const pointsOf = ({ bot, footpath }: OnLink): Point[] => bot.client.atlas.footpaths[footpath].points;

/** From the end of the stretch that the character is on, as after a fight; nothing if it is on none. */
function pointsAhead(context: OnLink): Point[] | undefined {
  const points = pointsOf(context);
  const { self } = context.bot.view;
  const isOnStretch = (point: Point, i: number): boolean =>
    i > 0 && distance(points[i - 1], self) + distance(self, point) <= distance(points[i - 1], point) + 2;
  const next = points.findIndex(isOnStretch);
  return next < 0 ? undefined : points.slice(next);
}

/** Walks an operator's link, in straight lines and with no regard for the navmesh. */
export const followLink = chart<{ footpath: number }, Signal<RouteEnd>>()
  .using({ goTo })
  .define({
    id: 'followLink',
    withinMs: WALK_MS,
    initial: 'looking',
    states: {
      looking: {
        always: [{ guard: ({ context }) => !pointsAhead(context), target: 'approaching' }, 'walking'],
      },
      approaching: {
        invoke: {
          src: 'goTo',
          input: ({ context }) => ({ bot: context.bot, to: pointsOf(context)[0], rangeYards: 1, by: 'path' }),
          onDone: orFail('walking'),
        },
      },
      walking: {
        entry: assign(({ context }) => ({
          lease: context.bot.client.mover.travelStraight(pointsAhead(context) ?? pointsOf(context)),
        })),
        meta: { facts: Fact.route, check: ({ bot, lease }) => bot.client.mover.endOf(lease) },
        on: {
          arrived: [
            {
              guard: ({ context }) =>
                distance(context.bot.view.self, pointsOf(context).at(-1) as Point) <= AT_END_YARDS,
              target: 'done',
            },
            fail('stuck'),
          ],
          stuck: fail('stuck'),
          displaced: fail('displaced'),
        },
      },
    },
  });
