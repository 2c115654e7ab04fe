import { assign } from 'xstate';
import { distance, type Place, type Point } from '../../src/atlas/space.ts';
import type { Cast } from '../../src/client/actions.ts';
import { Fact } from '../../src/client/facts.ts';
import { findExit, findRescue, isAloneInInstance, isCutOff } from '../../src/decision/stranded.ts';
import type { Bot } from '../bot.ts';
import { chart, endings, fail, orFail, outcome, type Signal, within } from '../chart.ts';
import { cast } from '../tasks/cast.ts';

const WALKS = 3;
const STEP_MS = 40_000;
/** A teleport reaches the client a little after the cast that causes it. */
const TELEPORT_MS = 2000;
const MOVED_YARDS = 2.5;

interface Plight {
  from: Place;
  walks: number;
  exit?: Point;
  rescue?: Cast;
}

const isOut = ({ bot: { client, view }, from }: Plight & { bot: Bot }): boolean =>
  distance(view.self, from) > MOVED_YARDS && !isAloneInInstance(client) && !isCutOff(client, view.self);

const mayWalk = ({ bot: { client }, walks }: Plight & { bot: Bot }): boolean =>
  walks < WALKS && client.mover.canMove && !isAloneInInstance(client);

/** Leaves a place that no path leaves: over its edge if that can be survived, or else by the realm's help. */
export const breakOut = chart<unknown, Signal<'stopped'>, Plight>()
  .using({ cast })
  .createMachine({
    id: 'breakOut',
    context: ({ input }) => ({
      deadlineMs: input.bot.nowMs + STEP_MS,
      from: input.bot.client.mover.place(),
      walks: 0,
      ...input,
    }),
    output: outcome,
    on: { overdue: fail('timed_out') },
    initial: 'choosing',
    states: {
      choosing: {
        entry: [
          within(STEP_MS),
          assign(({ context }) => ({
            exit: mayWalk(context) ? findExit(context.bot.client, context.walks) : undefined,
            rescue: findRescue(context.bot.client),
          })),
        ],
        always: [
          { guard: ({ context }) => context.exit !== undefined, target: 'walking' },
          { guard: ({ context }) => context.rescue !== undefined, target: 'calling' },
          fail('stranded'),
        ],
      },
      walking: {
        entry: assign(({ context: { bot, exit, walks } }) => ({
          lease: bot.client.mover.travelStraight([exit as Point]),
          walks: walks + 1,
        })),
        meta: {
          facts: Fact.route,
          check: ({ bot: { client }, lease }) =>
            !client.mover.isAirborne && client.mover.endOf(lease) && 'stopped',
        },
        on: { stopped: [{ guard: ({ context }) => isOut(context), target: 'out' }, 'choosing'] },
      },
      calling: {
        invoke: {
          src: 'cast',
          input: ({ context: { bot, rescue } }) => ({
            bot,
            ...(rescue as Cast),
            readyAtMs: bot.view.globalCooldownEndsAtMs,
          }),
          onDone: orFail('arriving'),
        },
      },
      arriving: {
        entry: within(TELEPORT_MS),
        on: { overdue: [{ guard: ({ context }) => isOut(context), target: 'out' }, fail('stranded')] },
      },
      out: {
        type: 'final',
        // What could not be reached from there may well be from here.
        entry: ({ context: { bot } }) => {
          bot.memory.avoidedUntilMs = {};
          bot.memory.failures = [];
        },
      },
      failed: endings.failed,
    },
  });
