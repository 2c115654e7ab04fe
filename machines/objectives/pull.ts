import type { Point } from '../../src/atlas/space.ts';
import type { Spell } from '../../src/atlas/spells.ts';
import { cancelCast, select } from '../../src/client/actions.ts';
import { Fact } from '../../src/client/facts.ts';
import { reachOf, readyAtMs } from '../../src/client/spellbook.ts';
import { canSee, enemyCountOf, isInCombat, locate, yardsTo } from '../../src/client/units.ts';
import { nextSignal } from '../../src/decision/dungeon/guiding.ts';
import type { Pull } from '../../src/decision/dungeon/plan.ts';
import { shotOf } from '../../src/decision/dungeon/shot.ts';
import { isAboutToRouseOthers } from '../../src/decision/dungeon/stalking.ts';
import type { Bot } from '../bot.ts';
import { chart, fail, orFail, type Signal, within } from '../chart.ts';
import { cast } from '../tasks/cast.ts';
import { fight } from '../tasks/fight.ts';
import { goTo } from '../tasks/go-to.ts';

const FETCH_MS = 25_000;
/** A patrol that is later than this has turned back. */
const AMBUSH_MS = 10_000;
const RETURN_MS = 15_000;
const LOOK_MS = 200;
const FLIGHT_MS = 2000;
/** The target may take a step away before the shot leaves. */
const SPARE_YARDS = 1.5;
const TOUCHING_YARDS = 3;

type Context = { bot: Bot; pull: Pull; camp: Point; isOrdered?: boolean };

const shotFor = ({ bot, pull }: Context): Spell | undefined => shotOf(bot, locate(bot.client, pull.target));

const hasBitten = ({ bot: { view }, pull }: Context): boolean =>
  enemyCountOf(view) > 0 || isInCombat(view.units.get(pull.target) ?? view.self);

function isInReach(context: Context): boolean {
  const { client } = context.bot;
  const [shot, unit] = [shotFor(context), locate(client, context.pull.target)];
  return (
    !!shot && !!unit && yardsTo(client, unit) <= reachOf(client, shot) - SPARE_YARDS && canSee(client, unit)
  );
}

function lookAgain(bot: Bot): false {
  bot.reached(bot.nowMs + LOOK_MS);
  return false;
}

function isCalledOff({ bot: { memory, view }, pull, isOrdered }: Context): boolean {
  return (
    (!isOrdered && memory.party?.plan?.pull?.target !== pull.target) || !view.units.get(pull.target)?.health
  );
}

/** Fetches a pack, by a shot or by being noticed, and ends back at the camp. */
export const pull = chart<
  Omit<Context, 'bot'>,
  Signal<'bitten' | 'calledOff' | 'inReach' | 'watched' | 'held'>
>()
  .using({ goTo, cast, fight })
  .define({
    id: 'pull',
    withinMs: FETCH_MS,
    initial: 'fetching',
    states: {
      fetching: {
        entry: ({ context: { bot, pull } }) => select(bot.client, pull.target),
        meta: {
          facts: Fact.attackers | Fact.foes | Fact.target,
          check: (context) =>
            nextSignal(context.bot) ?? (hasBitten(context) ? 'bitten' : isCalledOff(context) && 'calledOff'),
        },
        on: { bitten: 'returning', calledOff: '#done', overdue: fail('timed_out') },
        initial: 'going',
        states: {
          going: {
            invoke: {
              src: 'goTo',
              input: ({ context: { bot, pull } }) => ({ bot, to: pull.from, rangeYards: 1, by: 'path' }),
              onDone: [
                { guard: ({ context }) => isInReach(context), target: 'shooting' },
                { guard: ({ context }) => !!context.pull.isAmbush, target: 'lyingInWait' },
                'closing',
              ],
            },
          },
          lyingInWait: {
            entry: within(AMBUSH_MS),
            exit: within(FETCH_MS),
            meta: {
              facts: 0,
              check: (context) => (isInReach(context) ? 'inReach' : lookAgain(context.bot)),
            },
            on: { inReach: 'shooting' },
          },
          closing: {
            invoke: {
              src: 'goTo',
              input: ({ context }) => {
                const { bot, pull } = context;
                const shot = shotFor(context);
                const rangeYards = shot ? reachOf(bot.client, shot) - 2 * SPARE_YARDS : TOUCHING_YARDS;
                return { bot, to: pull.target, rangeYards, by: 'sight' };
              },
              onDone: [
                { guard: ({ context }) => isInReach(context), target: 'shooting' },
                ...orFail('striking'),
              ],
            },
            meta: {
              facts: 0,
              check: ({ bot, pull, isOrdered }) =>
                !isOrdered && (isAboutToRouseOthers(bot, pull) ? 'watched' : lookAgain(bot)),
            },
            on: { watched: fail('sheltered') },
          },
          shooting: {
            entry: ({ context: { bot, pull } }) => bot.client.mover.face(pull.target),
            invoke: {
              src: 'cast',
              input: ({ context }) => {
                const { bot, pull } = context;
                const shot = shotFor(context) as Spell;
                return { bot, spell: shot.id, target: pull.target, readyAtMs: readyAtMs(bot.client, shot) };
              },
              onDone: orFail('#pull.returning'),
            },
          },
          // One that starts no fight has to be hit.
          striking: {
            invoke: {
              src: 'fight',
              input: ({ context: { bot, pull } }) => ({ bot, enemy: pull.target }),
              onDone: orFail('#done'),
            },
          },
        },
      },
      returning: {
        entry: [within(RETURN_MS), ({ context }) => cancelCast(context.bot.client)],
        invoke: {
          src: 'goTo',
          input: ({ context: { bot, camp } }) => ({ bot, to: camp, rangeYards: 1, by: 'path' }),
          onDone: 'landing',
        },
        meta: { facts: Fact.route | Fact.self, check: ({ bot }) => !bot.client.mover.canMove && 'held' },
        on: { held: 'done', overdue: 'done' },
      },
      // A missile may still be in the air.
      landing: {
        entry: within(FLIGHT_MS),
        meta: {
          facts: Fact.attackers | Fact.foes | Fact.target,
          check: (context) => hasBitten(context) && 'bitten',
        },
        on: { bitten: 'done', overdue: 'done' },
      },
    },
  });
