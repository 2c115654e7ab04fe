import { assign } from 'xstate';
import type { Place, Point } from '../../src/atlas/space.ts';
import { isPassenger } from '../../src/decision/holds.ts';
import { giversToGlanceAt, moveInView } from '../../src/decision/quests/work.ts';
import { spotToSkirt } from '../../src/decision/skirting.ts';
import { isWayBarred } from '../../src/decision/way-ahead.ts';
import type { Bot } from '../bot.ts';
import { chart, endings, fail, orFail, outcome, type Signal } from '../chart.ts';
import { goTo } from '../tasks/go-to.ts';
import { voyage } from './voyage.ts';

const LOOK_MS = 1000;
const MOST_SIDESTEPS = 4;

interface Input {
  place: Place;
  rangeYards: number;
  /** Other places would do as well. */
  hasChoice: boolean;
}

interface Local {
  lookAtMs: number;
  sidesteps: number;
  via: Point | undefined;
}

type Event = Signal<'sighted' | 'barred' | 'nothing'> | { type: 'beset'; via: Point };

function lookAround({ bot, place, hasChoice, sidesteps }: Input & Local & { bot: Bot }): Event {
  const { client, view } = bot;
  if (!view.inWorld || isPassenger(client)) return { type: 'nothing' };
  if (giversToGlanceAt(bot).length > 0 || moveInView(bot)) return { type: 'sighted' };
  const goal = client.state.mover.route?.goal?.to;
  const via = typeof goal === 'object' && sidesteps < MOST_SIDESTEPS && spotToSkirt(client, goal);
  if (via) return { type: 'beset', via };
  return { type: isWayBarred(bot, place, hasChoice) ? 'barred' : 'nothing' };
}

/** Heads for a place where the atlas has something that a quest wants, until there is work in view. */
export const seek = chart<Input, Event, Local>()
  .using({ voyage, goTo })
  .createMachine({
    id: 'seek',
    // The journey has the deadline.
    context: ({ input }) => ({
      deadlineMs: Number.POSITIVE_INFINITY,
      lookAtMs: input.bot.nowMs + LOOK_MS / 4,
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
        meta: { facts: 0, check: (context) => context.bot.reached(context.lookAtMs) && lookAround(context) },
        on: {
          nothing: { actions: assign({ lookAtMs: ({ context }) => context.bot.nowMs + LOOK_MS }) },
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
            actions: assign({ lookAtMs: ({ context }) => context.bot.nowMs + LOOK_MS / 4 }),
          },
        },
      },
      ...endings,
    },
  });
