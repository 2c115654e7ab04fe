import { Fact } from '../../src/client/facts.ts';
import { petGuidOf, petOf } from '../../src/client/pet.ts';
import { avoid } from '../../src/decision/memory.ts';
import { callsBeast } from '../../src/decision/pet-care.ts';
import { TameFailure } from '../../src/protocol/constants/pets.ts';
import { CastFailure } from '../../src/protocol/constants/spells.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import type { Bot } from '../bot.ts';
import { chart, endings, fail, orFail, outcome, type Signal, within } from '../chart.ts';
import { cast } from '../tasks/cast.ts';
import { saveUp } from '../tasks/save-up.ts';

const CALLING_MS = 180_000;
const ARRIVAL_MS = 2000;
/** Even a pet that arrives only to vanish again is not called for ever. */
const RECALL_MS = 10_000;

export interface Call {
  bot: Bot;
  subject: number;
  former: Guid | undefined;
}

/**
 * What the answer to a call says of a beast that has not come. CMaNGOS refuses the call; vMaNGOS lets it
 * succeed, and brings a corpse or nothing.
 */
function absenceOf({ bot: { view, client }, subject }: Call): 'dead' | 'none' | undefined {
  const spell = client.atlas.find('spells', subject);
  if (!spell || !callsBeast(spell) || view.cast) return undefined;
  if (view.tameFailure === TameFailure.dead || view.units.has(petGuidOf(view))) return 'dead';
  return view.castFailure === undefined || view.castFailure === CastFailure.noPet ? 'none' : undefined;
}

function hasCome({ bot: { view }, former }: Call): boolean {
  const pet = petOf(view);
  return pet !== undefined && pet.guid !== former && view.petBar?.pet === pet.guid;
}

/** Casts the spell that calls, summons or revives a pet, and learns from the answer. */
export const callPet = chart<{ subject: number }, Signal<'came'>, Pick<Call, 'former'>>()
  .using({ saveUp, cast })
  .createMachine({
    id: 'callPet',
    context: ({ input }) => ({
      deadlineMs: input.bot.nowMs + CALLING_MS,
      former: petOf(input.bot.view)?.guid,
      ...input,
    }),
    output: outcome,
    on: { overdue: fail('timed_out') },
    initial: 'saving',
    states: {
      saving: {
        invoke: {
          src: 'saveUp',
          input: ({ context: { bot, subject } }) => ({ bot, spell: subject }),
          onDone: orFail('casting'),
        },
      },
      casting: {
        entry: ({ context: { bot } }) => {
          bot.view.tameFailure = bot.memory.absentPet = undefined;
        },
        invoke: {
          src: 'cast',
          input: ({ context: { bot, subject } }) => ({
            bot,
            spell: subject,
            target: bot.view.self.guid,
            readyAtMs: bot.view.globalCooldownEndsAtMs,
          }),
          onDone: 'looking',
        },
      },
      looking: {
        entry: within(ARRIVAL_MS),
        meta: { facts: Fact.pet, check: (context) => hasCome(context) && 'came' },
        on: {
          came: {
            target: 'done',
            actions: ({ context }) => avoid(context.bot, 'callPet', context.subject, RECALL_MS),
          },
          overdue: [
            { guard: ({ context }) => absenceOf(context) !== undefined, target: 'absent' },
            fail('no_pet'),
          ],
        },
      },
      absent: {
        type: 'final',
        entry: ({ context }) => {
          context.bot.memory.absentPet = absenceOf(context);
        },
      },
      ...endings,
    },
  });
