import { distance, type Point, pointOf } from '../../src/atlas/space.ts';
import { Fact } from '../../src/client/facts.ts';
import { counterOf, keeperOf, Service } from '../../src/decision/upkeep/directory.ts';
import { placeOf } from '../../src/travel/passages.ts';
import type { Bot } from '../bot.ts';
import { chart, fail, orFail, SERVER_REPLY_MS, type Signal, within } from '../chart.ts';
import { goTo } from './go-to.ts';
import { journey } from './journey.ts';

const JOURNEY_MS = 3_600_000;
const CLOSING_MS = 90_000;
const IN_SIGHT_YARDS = 20;
/** Further from its spawn than this, it may be a namesake. */
const STROLL_YARDS = 40;
/** Servers allow 5 yards. */
const REACH_YARDS = 3.5;

const counterIn = ({ bot, counter }: { bot: Bot; counter: number }) => counterOf(bot.client.atlas, counter);

/** Goes to where the atlas has a tradesman or a mailbox, and then up to wherever it really is. */
export const approachCounter = chart<{ counter: number }, Signal<'seen'>>()
  .using({ goTo, journey })
  .define({
    id: 'approachCounter',
    withinMs: JOURNEY_MS,
    initial: 'settingOut',
    states: {
      settingOut: {
        always: [
          {
            guard: ({ context }) => {
              const keeper = keeperOf(context.bot.client, counterIn(context));
              const isNear = (point: Point): boolean => distance(point, counterIn(context)) < STROLL_YARDS;
              return (
                keeper?.map === counterIn(context).map && isNear(keeper) && isNear(context.bot.view.self)
              );
            },
            target: 'closing',
          },
          'walking',
        ],
      },
      walking: {
        invoke: {
          src: 'journey',
          input: ({ context }) => ({
            bot: context.bot,
            to: placeOf(counterIn(context)),
            rangeYards: IN_SIGHT_YARDS,
          }),
          onDone: orFail('looking'),
        },
      },
      looking: {
        entry: within(SERVER_REPLY_MS),
        meta: {
          facts: Fact.sighting,
          check: (context) => keeperOf(context.bot.client, counterIn(context)) !== undefined && 'seen',
        },
        on: { seen: 'closing', overdue: fail('absent') },
      },
      closing: {
        entry: within(CLOSING_MS),
        invoke: {
          src: 'goTo',
          input: ({ context }) => {
            const counter = counterIn(context);
            const keeper = keeperOf(context.bot.client, counter);
            const to =
              keeper && counter.services !== Service.mailbox ? keeper.guid : pointOf(keeper ?? counter);
            // A mailbox is solid, and so never in sight.
            return {
              bot: context.bot,
              to,
              rangeYards: REACH_YARDS,
              by: typeof to === 'number' ? 'sight' : 'air',
            };
          },
          onDone: orFail('done'),
        },
      },
    },
  });
