import { assign } from 'xstate';
import type { Place, Point } from '../../src/atlas/space.ts';
import { isPassenger } from '../../src/decision/holds.ts';
import { giversToGlanceAt, moveInView } from '../../src/decision/quests/work.ts';
import { spotToSkirt } from '../../src/decision/skirting.ts';
import { isWayBarred } from '../../src/decision/way-ahead.ts';
import type { Bot } from '../bot.ts';
import { chart, endings, fail, orFail, outcome, type Signal } from '../chart.ts';
import { goTo } from '../tasks/go-to.ts';
import { LOOK_MS, voyage } from './voyage.ts';

/** By then it has a route to look along. */
const FIRST_LOOK_MS = 250;
const MOST_SIDESTEPS = 4;

interface Input {
  place: Place;
  rangeYards: number;
  /** Other places would do as well. */
  hasChoice: boolean;
}

interface Local {
  firstLookAtMs: number;
  sidesteps: number;
  via: Point | undefined;
}

type Event = Signal<'sighted' | 'barred'> | { type: 'beset'; via: Point };

const looksNow = ({ bot, firstLookAtMs }: Local & { bot: Bot }): boolean =>
  bot.reached(firstLookAtMs) && (bot.isTimeToLook(LOOK_MS) || bot.nowMs === firstLookAtMs);

function lookAround({ bot, place, hasChoice, sidesteps }: Input & Local & { bot: Bot }): Event | false {
  const { client, view } = bot;
  if (!view.inWorld || isPassenger(client)) return false;
  if (giversToGlanceAt(bot).length > 0 || moveInView(bot)) return { type: 'sighted' };
  const goal = client.state.mover.route?.goal?.to;
  const via = typeof goal === 'object' && sidesteps < MOST_SIDESTEPS && spotToSkirt(client, goal);
  if (via) return { type: 'beset', via };
  return isWayBarred(bot, place, hasChoice) && { type: 'barred' };
}

/** Heads for a place where the atlas has something that a quest wants, until there is work in view. */
export const seek = chart<Input, Event, Local>()
  .using({ voyage, goTo })
  .createMachine({
    id: 'seek',
    // The journey has the deadline.
    context: ({ input }) => ({
      deadlineMs: Number.POSITIVE_INFINITY,
      firstLookAtMs: input.bot.nowMs + FIRST_LOOK_MS,
      sidesteps: 0,
      via: undefined,
      ...input,
    }),
    output: outcome,
    initial: 'travelling',
    states: {
      travelling: {
        invoke: {
          src: 'voyage',
          input: ({ context: { bot, place, rangeYards } }) => ({ bot, place, rangeYards }),
          onDone: orFail('done'),
        },
        meta: { facts: 0, check: (context) => looksNow(context) && lookAround(context) },
        on: {
          sighted: 'done',
          barred: fail('sheltered'),
          beset: {
            target: 'sidestepping',
            actions: assign(({ context, event }) => ({ via: event.via, sidesteps: context.sidesteps + 1 })),
          },
        },
      },
      sidestepping: {
        invoke: {
          src: 'goTo',
          input: ({ context: { bot, via } }) => ({ bot, to: via as Point, rangeYards: 2, by: 'path' }),
          onDone: {
            target: 'travelling',
            actions: assign({ firstLookAtMs: ({ context }) => context.bot.nowMs + FIRST_LOOK_MS }),
          },
        },
      },
      ...endings,
    },
  });
