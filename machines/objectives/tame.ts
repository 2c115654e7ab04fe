import type { Point } from '../../src/atlas/space.ts';
import type { Spell } from '../../src/atlas/spells.ts';
import { cancelCast, select } from '../../src/client/actions.ts';
import { Fact } from '../../src/client/facts.ts';
import { petOf } from '../../src/client/pet.ts';
import { healthShare } from '../../src/client/units.ts';
import { avoid } from '../../src/decision/memory.ts';
import { isFree, SCOUTED_YARDS } from '../../src/decision/prey.ts';
import { chooseBeast, tamingYards } from '../../src/decision/taming.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import { chart, fail, orFail, type Signal, within } from '../chart.ts';
import { cast } from '../tasks/cast.ts';
import { goTo } from '../tasks/go-to.ts';
import { saveUp } from '../tasks/save-up.ts';

const STALK_MS = 180_000;
const TAMING_MS = 40_000;
const ARRIVAL_MS = 2000;
const GIVE_UP_BELOW_HEALTH = 0.3;
/** However an attempt ends, the character goes about its work for this long before the next. */
const BETWEEN_ATTEMPTS_MS = 90_000;
const TRIP_MS = 600_000;
const REVISIT_MS = 600_000;

/** Goes to a beast and bears its blows until it is tame. */
export const tame = chart<{ subject: Guid; spell: number }, Signal<'taken' | 'losing' | 'tamed'>>()
  .using({ saveUp, goTo, cast })
  .define({
    id: 'tame',
    withinMs: STALK_MS,
    initial: 'saving',
    states: {
      saving: {
        invoke: {
          src: 'saveUp',
          input: ({ context: { bot, spell } }) => ({ bot, spell }),
          onDone: orFail('stalking'),
        },
      },
      stalking: {
        entry: ({ context }) => select(context.bot.client, context.subject),
        invoke: {
          src: 'goTo',
          input: ({ context: { bot, subject, spell } }) => ({
            bot,
            to: subject,
            rangeYards: tamingYards(bot.client.atlas.find('spells', spell) as Spell),
            by: 'sight',
          }),
          onDone: orFail('taming'),
        },
        meta: {
          facts: Fact.target | Fact.attackers,
          check: ({ bot: { view }, subject }) => {
            const beast = view.units.get(subject);
            return !view.attackers.has(subject) && !(beast && isFree(beast)) && 'taken';
          },
        },
        on: { taken: fail('target_lost') },
      },
      taming: {
        entry: [
          within(TAMING_MS),
          ({ context: { bot, subject } }) => {
            avoid(bot, 'tame', 0, BETWEEN_ATTEMPTS_MS);
            // Taming with a beast elsewhere would lose that one on CMaNGOS, so it calls again before any next try.
            bot.memory.absentPet = undefined;
            bot.client.mover.halt();
            bot.client.mover.face(subject);
          },
        ],
        invoke: {
          src: 'cast',
          input: ({ context: { bot, subject, spell } }) => ({
            bot,
            spell,
            target: subject,
            readyAtMs: bot.view.globalCooldownEndsAtMs,
          }),
          onDone: 'looking',
        },
        meta: {
          facts: Fact.self,
          check: ({ bot }) => healthShare(bot.view.self) < GIVE_UP_BELOW_HEALTH && 'losing',
        },
        on: {
          losing: {
            target: 'failed',
            actions: [{ type: 'fail', params: 'no_pet' }, ({ context }) => cancelCast(context.bot.client)],
          },
        },
      },
      looking: {
        entry: within(ARRIVAL_MS),
        meta: { facts: Fact.pet, check: ({ bot }) => petOf(bot.view) !== undefined && 'tamed' },
        on: { tamed: 'done', overdue: fail('no_pet') },
      },
    },
  });

/** Heads for a place where the atlas has beasts to tame, until one is in view. */
export const seekBeast = chart<{ subject: number; place: Point; rangeYards: number }, Signal<'sighted'>>()
  .using({ goTo })
  .define({
    id: 'seekBeast',
    withinMs: TRIP_MS,
    initial: 'searching',
    states: {
      searching: {
        invoke: {
          src: 'goTo',
          input: ({ context: { bot, place } }) => ({ bot, to: place, rangeYards: SCOUTED_YARDS, by: 'path' }),
          onDone: orFail('foundNone'),
        },
        meta: {
          facts: Fact.sighting,
          check: ({ bot, rangeYards }) => chooseBeast(bot, rangeYards) !== undefined && 'sighted',
        },
        on: { sighted: 'done' },
      },
      foundNone: {
        type: 'final',
        entry: ({ context: { bot, subject } }) => {
          avoid(bot, 'seekBeast', subject, REVISIT_MS);
          avoid(bot, 'seekBeast', 0, BETWEEN_ATTEMPTS_MS);
        },
      },
    },
  });
