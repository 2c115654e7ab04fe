import { Fact } from '../../src/client/facts.ts';
import { safeSpot } from '../../src/decision/danger.ts';
import { HOLD_FACTS, holdOnLogout } from '../../src/decision/holds.ts';
import { avoid } from '../../src/decision/memory.ts';
import { wantsShelter } from '../../src/decision/withdrawal.ts';
import { chart, type Signal, within } from '../chart.ts';
import { goTo } from '../tasks/go-to.ts';

const SHELTER_YARDS = 35;
const SHELTERING_MS = 8000;
const HOLD_MS = 30_000;

/** Steps out of harm's way, and waits until nothing holds the character. */
export const settle = chart<unknown, Signal<'free'>>()
  .using({ goTo })
  .define({
    id: 'settle',
    withinMs: SHELTERING_MS,
    initial: 'looking',
    states: {
      looking: {
        always: [{ guard: ({ context }) => wantsShelter(context.bot), target: 'sheltering' }, 'waiting'],
      },
      sheltering: {
        // One walk is enough: where no spot is safe, the best one has to do.
        exit: ({ context }) => avoid(context.bot, 'settle', 0, SHELTERING_MS),
        invoke: {
          src: 'goTo',
          input: ({ context: { bot } }) => ({
            bot,
            to: safeSpot(bot.client, bot.view.self, SHELTER_YARDS),
            rangeYards: 1,
            by: 'air',
          }),
          onDone: 'waiting',
        },
        on: { overdue: 'waiting' },
      },
      waiting: {
        entry: within(HOLD_MS),
        meta: { facts: HOLD_FACTS | Fact.self, check: ({ bot }) => !holdOnLogout(bot.client) && 'free' },
        on: { free: 'done', overdue: 'done' },
      },
    },
  });
