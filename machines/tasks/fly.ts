import { teamOf } from '../../src/atlas/classes.ts';
import { flightMastersOf } from '../../src/atlas/flights.ts';
import { distance, pointOf } from '../../src/atlas/space.ts';
import type { Client } from '../../src/client/client.ts';
import { Fact } from '../../src/client/facts.ts';
import { askFlightMaster, bookFlight, fareOf } from '../../src/client/flight-points.ts';
import { creaturesOf, isInCombat, placeNow } from '../../src/client/units.ts';
import type { Unit } from '../../src/client/world-view.ts';
import { isFlying } from '../../src/decision/holds.ts';
import { UnitFlag } from '../../src/protocol/constants/objects.ts';
import { UnitField } from '../../src/protocol/update-fields.ts';
import type { Bot } from '../bot.ts';
import { chart, fail, orFail, SERVER_REPLY_MS, type Signal, within } from '../chart.ts';
import { goTo } from './go-to.ts';

const WALK_MS = 600_000;
/** Longer than any flight. */
const FLIGHT_MS = 30 * 60_000;
/** The servers clear the combat flag some seconds after the last blow. */
const CALMING_MS = 10_000;
const IN_SIGHT_YARDS = 20;
/** Further from its spawn than this, it may be a namesake. */
const STROLL_YARDS = 40;
/** Servers allow 5 yards. */
const REACH_YARDS = 3.5;
const LANDING_YARDS = 40;

type AtNode = { bot: Bot; node: number };

function spawnOf({ bot: { client }, node }: AtNode) {
  const { atlas, view } = client;
  const isFriendly = ({ entry }: { entry: number }): boolean =>
    atlas.attitude(atlas.find('creatures', entry)?.factionTemplate ?? 0, view.self.factionTemplate) !==
    'hostile';
  return flightMastersOf(atlas, node, teamOf(view.fields[UnitField.bytes0] & 0xff)).find(isFriendly);
}

function masterOf(context: AtNode): Unit | undefined {
  const { client } = context.bot;
  const spawn = spawnOf(context);
  return (
    spawn &&
    creaturesOf(client.view, [spawn.entry]).find(
      (unit) => unit.health > 0 && distance(placeNow(client, unit), spawn) < STROLL_YARDS,
    )
  );
}

const masterGuid = (context: AtNode): number => masterOf(context)?.guid ?? 0;

/** Walks up to a flight master and has it list the points that the character knows, with its own among them. */
export const learnFlightPoint = chart<{ node: number }, Signal<'seen' | 'learnt' | 'listed'>>()
  .using({ goTo })
  .define({
    id: 'learnFlightPoint',
    withinMs: WALK_MS,
    initial: 'settingOut',
    states: {
      settingOut: {
        always: [
          { guard: ({ context }) => spawnOf(context)?.map !== context.bot.view.map, ...fail('absent') },
          { guard: ({ context }) => masterOf(context) !== undefined, target: 'closing' },
          'walking',
        ],
      },
      walking: {
        invoke: {
          src: 'goTo',
          input: ({ context }) => ({
            bot: context.bot,
            to: pointOf(spawnOf(context) ?? context.bot.view.self),
            rangeYards: IN_SIGHT_YARDS,
            by: 'path',
          }),
          onDone: orFail('looking'),
        },
      },
      looking: {
        entry: within(SERVER_REPLY_MS),
        meta: { facts: Fact.sighting, check: (context) => masterOf(context) !== undefined && 'seen' },
        on: { seen: 'closing', overdue: fail('absent') },
      },
      closing: {
        entry: within(WALK_MS),
        invoke: {
          src: 'goTo',
          input: ({ context }) => ({
            bot: context.bot,
            to: masterGuid(context),
            rangeYards: REACH_YARDS,
            by: 'sight',
          }),
          onDone: orFail('asking'),
        },
      },
      asking: {
        entry: [
          within(SERVER_REPLY_MS),
          ({ context }) => askFlightMaster(context.bot.client, masterGuid(context)),
        ],
        meta: {
          facts: Fact.transit,
          check: ({ bot }) => {
            const { answer } = bot.view.flightPoints;
            return (answer === 'learnt' || answer === 'listed') && answer;
          },
        },
        on: { learnt: { target: 'asking', reenter: true }, listed: 'done', overdue: fail('server_silent') },
      },
    },
  });

const isSetDown = ({ view, state }: Client): boolean =>
  (view.self.flags & UnitFlag.onTaxi) === 0 && state.mover.carriedOn === 0;

/** Sits out the flight that the character is on. The servers then put it down at the flight point. */
export const stayInSaddle = chart<unknown, Signal<'ended' | 'resumed' | 'setDown'>>()
  .using({})
  .define({
    id: 'stayInSaddle',
    withinMs: FLIGHT_MS,
    initial: 'flying',
    states: {
      flying: {
        entry: within(FLIGHT_MS),
        meta: { facts: Fact.route | Fact.self, check: ({ bot }) => !isFlying(bot.client) && 'ended' },
        on: { ended: 'landing', overdue: fail('timed_out') },
      },
      // After a login, vMaNGOS flies each hop as a flight of its own.
      landing: {
        entry: within(SERVER_REPLY_MS),
        meta: {
          facts: Fact.route | Fact.self,
          check: ({ bot }) => (isFlying(bot.client) ? 'resumed' : isSetDown(bot.client) && 'setDown'),
        },
        on: { resumed: 'flying', setDown: 'done', overdue: 'done' },
      },
    },
  });

type Booking = { bot: Bot; nodes: number[] };

/** vMaNGOS reports whoever asks for a point that it does not know, and both are silent about a way that there is not. */
const canBook = ({ bot, nodes }: Booking): boolean =>
  nodes.length > 1 &&
  nodes.every((node) => bot.view.flightPoints.known.has(node)) &&
  Number.isFinite(fareOf(bot.client, nodes));

function hasArrived({ bot: { client }, nodes }: Booking): boolean {
  const node = client.atlas.find('taxiNodes', nodes[nodes.length - 1]);
  return node?.map === client.view.map && distance(node, client.view.self) <= LANDING_YARDS;
}

/** Flies from the first of some flight points through the others, which the character must know. */
export const fly = chart<{ nodes: number[] }, Signal<'calm' | 'tookOff' | 'refused'>>()
  .using({ learnFlightPoint, stayInSaddle })
  .define({
    id: 'fly',
    withinMs: Number.POSITIVE_INFINITY,
    initial: 'settingOut',
    states: {
      settingOut: {
        always: [{ guard: ({ context }) => isFlying(context.bot.client), target: 'flying' }, 'asking'],
      },
      asking: {
        invoke: {
          src: 'learnFlightPoint',
          input: ({ context: { bot, nodes } }) => ({ bot, node: nodes[0] }),
          onDone: orFail('calming'),
        },
      },
      calming: {
        entry: within(CALMING_MS),
        always: { guard: ({ context }) => !canBook(context), ...fail('refused') },
        meta: { facts: Fact.self, check: ({ bot }) => !isInCombat(bot.view.self) && 'calm' },
        on: { calm: 'booking', overdue: 'booking' },
      },
      booking: {
        entry: [
          within(SERVER_REPLY_MS),
          ({ context: { bot, nodes } }) => bookFlight(bot.client, masterGuid({ bot, node: nodes[0] }), nodes),
        ],
        meta: {
          facts: Fact.transit | Fact.route | Fact.self,
          check: ({ bot }) =>
            isFlying(bot.client) ? 'tookOff' : bot.view.flightPoints.answer === 'refused' && 'refused',
        },
        on: { tookOff: 'flying', refused: fail('refused'), overdue: fail('server_silent') },
      },
      flying: {
        entry: within(Number.POSITIVE_INFINITY),
        invoke: {
          src: 'stayInSaddle',
          input: ({ context: { bot } }) => ({ bot }),
          onDone: orFail('looking'),
        },
      },
      looking: {
        always: [{ guard: ({ context }) => hasArrived(context), target: 'done' }, fail('displaced')],
      },
    },
  });
