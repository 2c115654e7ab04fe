import { yardsOutside } from '../../src/atlas/area-triggers.ts';
import type { AreaTrigger } from '../../src/atlas/content.ts';
import { distance, type Point } from '../../src/atlas/space.ts';
import { reportTrigger } from '../../src/client/area-triggers.ts';
import { Fact } from '../../src/client/facts.ts';
import type { Bot } from '../bot.ts';
import { chart, fail, SERVER_REPLY_MS, type Signal, within } from '../chart.ts';
import { goTo } from './go-to.ts';

const WALK_MS = 600_000;
const ARRIVAL_YARDS = 10;

type AtTrigger = { bot: Bot; trigger: number };

const triggerOf = ({ bot, trigger }: AtTrigger): AreaTrigger =>
  bot.client.atlas.find('areaTriggers', trigger) as AreaTrigger;

/** A trigger's middle is often in the air, or behind the wall that it is painted on. */
function footOf(context: AtTrigger): Point {
  const trigger = triggerOf(context);
  const { map, x, y, z, box, radiusYards } = trigger;
  const reachYards = box ? Math.hypot(box.length, box.width, box.height) / 2 : radiusYards;
  return context.bot.client.navigation.nearestPoint(map, trigger, reachYards + 2) ?? { x, y, z };
}

/** A little outside will do, since the servers allow 5 yards. */
const isAt = (context: AtTrigger): boolean => yardsOutside(triggerOf(context), context.bot.view.self) <= 3;

function hasPassed(context: AtTrigger): boolean {
  const { view } = context.bot;
  const to = triggerOf(context).teleport;
  return to?.map === view.map && distance(to, view.self) <= ARRIVAL_YARDS;
}

/** Walks into an area trigger that teleports, and reports it. One that leads to another map ends the Activity's chart. */
export const takePortal = chart<{ trigger: number }, Signal<'passed'>>()
  .using({ goTo })
  .define({
    id: 'takePortal',
    withinMs: WALK_MS,
    initial: 'looking',
    states: {
      looking: {
        always: [
          { guard: ({ context }) => triggerOf(context)?.map === context.bot.view.map, target: 'walking' },
          fail('unreachable'),
        ],
      },
      walking: {
        invoke: {
          src: 'goTo',
          input: ({ context }) => ({ bot: context.bot, to: footOf(context), rangeYards: 1, by: 'path' }),
          onDone: [
            { guard: ({ context }) => isAt(context), target: 'entering' },
            { guard: 'childFailed', target: 'failed', actions: 'failAsChildDid' },
            fail('unreachable'),
          ],
        },
      },
      entering: {
        entry: [
          within(SERVER_REPLY_MS),
          ({ context: { bot } }) => bot.client.mover.halt(),
          ({ context: { bot, trigger } }) => reportTrigger(bot.client, trigger),
        ],
        meta: { facts: Fact.route, check: (context) => hasPassed(context) && 'passed' },
        // A condition that does not hold is answered with a line of text, or with nothing.
        on: { passed: 'done', overdue: fail('refused') },
      },
    },
  });
