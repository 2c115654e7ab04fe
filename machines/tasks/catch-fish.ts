import { assign } from 'xstate';
import { startCast } from '../../src/client/actions.ts';
import { Fact } from '../../src/client/facts.ts';
import { clickObject } from '../../src/client/game-objects.ts';
import { biteIn, fishingSpellOf } from '../../src/decision/professions/angling.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import { chart, fail, orFail, type Signal, within } from '../chart.ts';
import { emptyLoot } from './empty-loot.ts';

/** The last cast's channel ends, and a weapon that has just been taken up is ready. */
const BEFORE_CAST_MS = 1600;
const LONGEST_CAST_MS = 40_000;
/** With no loot by then, the fish has got away. */
const LANDING_MS = 2500;

type Event = { type: 'bite'; bobber: Guid } | Signal<'ended' | 'landed'>;

/** Casts once, with a pole in hand and facing water, and answers the bite. It is no failure if the fish gets away. */
export const catchFish = chart<unknown, Event, { bobber: Guid }>()
  .using({ emptyLoot })
  .define({
    id: 'catchFish',
    withinMs: BEFORE_CAST_MS,
    locals: () => ({ bobber: 0 }),
    initial: 'readying',
    states: {
      readying: { on: { overdue: 'waiting' } },
      waiting: {
        entry: [
          within(LONGEST_CAST_MS),
          assign({ bobber: ({ context }) => biteIn(context.bot.view, 0)?.guid ?? 0 }),
          ({ context: { bot } }) =>
            startCast(bot.client, { spell: fishingSpellOf(bot), target: bot.view.self.guid }),
        ],
        meta: {
          facts: Fact.objects | Fact.cast,
          check: ({ bot, bobber }) => {
            const bite = biteIn(bot.view, bobber);
            if (bite) return { type: 'bite', bobber: bite.guid };
            return (!bot.view.cast || bot.reached(bot.view.cast.overdueAtMs)) && 'ended';
          },
        },
        on: {
          bite: { target: 'striking', actions: assign({ bobber: ({ event }) => event.bobber }) },
          ended: fail('refused'),
          overdue: fail('no_effect'),
        },
      },
      striking: {
        entry: [within(LANDING_MS), ({ context }) => clickObject(context.bot.client, context.bobber)],
        exit: within(Number.POSITIVE_INFINITY),
        // At a school of fish, the loot is the school's.
        meta: { facts: Fact.loot, check: ({ bot }) => bot.view.loot && 'landed' },
        on: { landed: 'taking', overdue: 'done' },
      },
      taking: {
        invoke: {
          src: 'emptyLoot',
          input: ({ context: { bot, bobber } }) => ({ bot, source: bot.view.loot?.source ?? bobber }),
          onDone: orFail('done'),
        },
      },
    },
  });
