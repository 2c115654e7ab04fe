import { assign } from 'xstate';
import { linesOf } from '../../src/atlas/lines.ts';
import { distance } from '../../src/atlas/space.ts';
import { lineOf, passageOf, transportOn } from '../../src/client/aboard.ts';
import type { Client } from '../../src/client/client.ts';
import { waitToBoardMs, walkAboard, walkAshore } from '../../src/client/crossing.ts';
import { Fact } from '../../src/client/facts.ts';
import { type Gangway, gangwayOf } from '../../src/client/gangway.ts';
import type { Transport } from '../../src/client/observe/transit.ts';
import type { RouteEnd } from '../../src/client/route.ts';
import type { Bot } from '../bot.ts';
import { type ChartContext, chart, fail, orFail, type Signal, within } from '../chart.ts';
import { goTo } from './go-to.ts';

/** Longer than any round. */
const PASSAGE_MS = 20 * 60_000;
const SPARE_MS = 30_000;
const MAX_TRIES = 3;
const AT_PIER_YARDS = 0.3;
/** A character that has been pushed further off goes back first. */
const NEAR_PIER_YARDS = 1.5;

const isAboard = ({ state }: Client): boolean => state.mover.aboard !== undefined;

/** A walk on a deck is over when the deck moves off, too. */
const walkEnd = {
  facts: Fact.route,
  check: ({ bot: { client }, lease }: ChartContext): RouteEnd | 'castOff' | undefined =>
    client.mover.endOf(lease) ?? (client.state.mover.berth || !isAboard(client) ? undefined : 'castOff'),
};

/** Stays on the deck that the character is on until it lies at a stop, `to` or else any, and walks on to the pier. */
export const disembark = chart<
  { to?: number },
  Signal<'docked' | 'gone' | 'castOff' | RouteEnd>,
  { tries: number }
>()
  .using({})
  .define({
    id: 'disembark',
    withinMs: PASSAGE_MS,
    locals: () => ({ tries: 0 }),
    initial: 'riding',
    states: {
      riding: {
        entry: [({ context }) => context.bot.client.mover.release(), assign({ lease: undefined })],
        meta: {
          facts: Fact.route,
          check: ({ bot: { client }, to }) => {
            const { berth } = client.state.mover;
            if (!isAboard(client)) return 'gone';
            if (!berth || (to ?? berth.stop) !== berth.stop) return false;
            return gangwayOf(client, lineOf(client, berth), berth.stop) && 'docked';
          },
        },
        on: { docked: 'steppingOff', gone: fail('displaced') },
      },
      steppingOff: {
        entry: assign(({ context: { bot, tries } }) => ({ lease: walkAshore(bot.client), tries: tries + 1 })),
        meta: walkEnd,
        on: { arrived: 'looking', stuck: 'looking', castOff: 'looking', displaced: fail('displaced') },
      },
      looking: {
        always: [
          { guard: ({ context }) => !isAboard(context.bot.client), target: 'done' },
          { guard: ({ context }) => context.tries < MAX_TRIES, target: 'riding' },
          fail('stuck'),
        ],
      },
    },
  });

interface Leg {
  /** A `Line`, and two of its stops. */
  line: number;
  from: number;
  to: number;
}

const gangwayAt = ({ bot: { client }, line }: { bot: Bot } & Leg, stop: number): Gangway | undefined =>
  gangwayOf(client, linesOf(client.atlas)[line], stop);

function chanceToBoard(context: { bot: Bot } & Leg): 'alongside' | 'pushed' | false {
  const { bot, line, from } = context;
  const gangway = gangwayAt(context, from) as Gangway;
  const transport = transportOn(bot.client, line);
  if (distance(bot.view.self, gangway.pier) > NEAR_PIER_YARDS) return 'pushed';
  if (!transport || !bot.client.mover.canMove) return false;
  return bot.reached(bot.nowMs + waitToBoardMs(bot.client, transport, from, gangway)) && 'alongside';
}

/** Takes a ship, a lift or a tram from one stop to another: waits on the pier, boards, rides and steps off. */
export const takeLine = chart<Leg, Signal<'alongside' | 'pushed' | 'castOff' | RouteEnd>, { tries: number }>()
  .using({ goTo, disembark })
  .define({
    id: 'takeLine',
    withinMs: PASSAGE_MS,
    locals: () => ({ tries: 0 }),
    initial: 'looking',
    states: {
      looking: {
        always: [
          { guard: ({ context }) => passageOf(context.bot.client)?.line === context.line, target: 'riding' },
          {
            guard: ({ context }) =>
              gangwayAt(context, context.from)?.pier.map !== context.bot.view.map ||
              !gangwayAt(context, context.to),
            ...fail('unreachable'),
          },
          { guard: ({ context }) => context.tries < MAX_TRIES, target: 'walking' },
          fail('stuck'),
        ],
      },
      walking: {
        entry: [within(PASSAGE_MS), assign(({ context }) => ({ tries: context.tries + 1 }))],
        invoke: {
          src: 'goTo',
          input: ({ context }) => ({
            bot: context.bot,
            to: (gangwayAt(context, context.from) as Gangway).pier,
            rangeYards: AT_PIER_YARDS,
            by: 'path',
          }),
          onDone: orFail('waiting'),
        },
      },
      waiting: {
        entry: assign(({ context: { bot, line } }) => ({
          deadlineMs: bot.nowMs + linesOf(bot.client.atlas)[line].periodMs + SPARE_MS,
        })),
        meta: { facts: Fact.transit | Fact.route, check: chanceToBoard },
        on: { alongside: 'boarding', pushed: 'looking', overdue: fail('absent') },
      },
      boarding: {
        entry: [
          within(SPARE_MS),
          assign(({ context }) => {
            const { bot, line, from } = context;
            const transport = transportOn(bot.client, line) as Transport;
            return { lease: walkAboard(bot.client, transport, from, gangwayAt(context, from) as Gangway) };
          }),
        ],
        meta: walkEnd,
        on: { arrived: 'looking', stuck: 'looking', castOff: 'looking', displaced: fail('displaced') },
      },
      riding: {
        entry: [within(Number.POSITIVE_INFINITY), assign({ lease: undefined })],
        invoke: {
          src: 'disembark',
          input: ({ context: { bot, to } }) => ({ bot, to }),
          onDone: orFail('done'),
        },
      },
    },
  });
