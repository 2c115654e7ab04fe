import type { Cast } from '../../src/client/actions.ts';
import { Fact } from '../../src/client/facts.ts';
import { petOf } from '../../src/client/pet.ts';
import { isInCombat, yardsTo } from '../../src/client/units.ts';
import { arrangePetBar, isPetEating, mustWaitForPet } from '../../src/decision/pet-care.ts';
import type { Bot } from '../bot.ts';
import { chart, fail, orFail, SERVER_REPLY_MS, type Signal, within } from '../chart.ts';
import { cast } from '../tasks/cast.ts';

const HEELING_MS = 15_000;
const LESSON_MS = 30_000;
const WAITING_MS = 45_000;
/** Food can be given from ten. */
const HEEL_YARDS = 7;
const LOOK_AGAIN_MS = 500;

function isAtHeel(bot: Bot): boolean {
  const pet = petOf(bot.view);
  if (!pet || isInCombat(pet) || isInCombat(bot.view.self)) return false;
  // No packet tells of the end of a walk.
  return yardsTo(bot.client, pet) <= HEEL_YARDS || bot.reached(bot.nowMs + LOOK_AGAIN_MS);
}

/** Sets the pet's stance and automatic spells, gives it a lesson or a meal, and waits until it is fit. */
export const tendPet = chart<{ cast?: Cast; teaches?: number }, Signal<'near' | 'taken' | 'fit'>>()
  .using({ cast })
  .define({
    id: 'tendPet',
    withinMs: HEELING_MS,
    initial: 'arranging',
    states: {
      arranging: {
        entry: ({ context }) => arrangePetBar(context.bot),
        always: [{ guard: ({ context }) => context.cast !== undefined, target: 'heeling' }, 'waiting'],
      },
      heeling: {
        entry: ({ context }) => context.bot.client.mover.halt(),
        meta: { facts: Fact.pet | Fact.self, check: ({ bot }) => isAtHeel(bot) && 'near' },
        on: { near: 'giving' },
      },
      giving: {
        entry: within(LESSON_MS),
        invoke: {
          src: 'cast',
          input: ({ context: { bot, cast } }) => ({
            bot,
            ...(cast as Cast),
            readyAtMs: bot.view.globalCooldownEndsAtMs,
          }),
          onDone: orFail('watching'),
        },
      },
      watching: {
        entry: within(SERVER_REPLY_MS),
        meta: {
          facts: Fact.pet,
          check: ({ bot, teaches }) =>
            (teaches ? bot.view.petBar?.spells.has(teaches) : isPetEating(bot.client)) && 'taken',
        },
        on: { taken: 'waiting', overdue: fail('no_effect') },
      },
      waiting: {
        entry: within(WAITING_MS),
        meta: {
          facts: Fact.pet,
          check: ({ bot }) => !mustWaitForPet(bot) && 'fit',
        },
        on: { fit: 'done' },
      },
    },
  });
