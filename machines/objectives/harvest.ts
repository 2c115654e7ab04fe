import { assign } from 'xstate';
import type { Point } from '../../src/atlas/space.ts';
import { Fact } from '../../src/client/facts.ts';
import { workNode } from '../../src/decision/professions/field.ts';
import { fortuneIn } from '../../src/decision/professions/handiwork.ts';
import { isCramped, isReadyToSkin, noteCramped } from '../../src/decision/professions/pickings.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import type { Bot } from '../bot.ts';
import { begin, chart, endings, fail, orFail, outcome, type Signal, within } from '../chart.ts';
import { castForLoot } from '../tasks/cast-for-loot.ts';
import { goTo } from '../tasks/go-to.ts';
import { trek } from '../tasks/trek.ts';
import { useObject } from '../tasks/use-object.ts';

const HARVEST_MS = 150_000;
const TRIP_MS = 600_000;
/** A node that is used up goes at the server's next update. A vein that stays has more in it. */
const VANISHING_MS = 700;
const EMPTYING_MS = 1500;
const REACH_YARDS = 3.5;

const forWantOfRoom = {
  guard: ({ context }: { context: { bot: Bot } }) => isCramped(context.bot),
  target: '#failed',
  actions: [fail('bags_full').actions, ({ context }: { context: { bot: Bot } }) => noteCramped(context.bot)],
} as const;

/** Picks a herb, or takes one load from a vein. */
export const pick = chart<{ subject: Guid }, Signal<'gone'>, { before?: number }>()
  .using({ useObject })
  .define({
    id: 'pick',
    withinMs: HARVEST_MS,
    initial: 'weighing',
    states: {
      weighing: { always: [forWantOfRoom, 'picking'] },
      picking: {
        entry: assign({ before: ({ context }) => fortuneIn(context.bot.view) }),
        invoke: {
          src: 'useObject',
          input: ({ context: { bot, subject } }) => ({ bot, object: subject }),
          onDone: [
            // The way to one at the edge of view may lead out of sight of it, and does so each time.
            { guard: ({ event }) => event.output.failure === 'target_lost', ...fail('absent') },
            ...orFail('watching'),
          ],
        },
      },
      watching: {
        entry: within(VANISHING_MS),
        meta: { facts: Fact.objects, check: ({ bot, subject }) => !bot.view.objects.has(subject) && 'gone' },
        on: {
          gone: 'done',
          overdue: [
            { guard: ({ context }) => fortuneIn(context.bot.view) === context.before, ...fail('no_effect') },
            'done',
          ],
        },
      },
    },
  });

/** Skins a corpse, unless something has been left on it. */
export const skin = chart<{ subject: Guid; spell: number }, Signal<'ready'>>()
  .using({ goTo, castForLoot })
  .createMachine({
    id: 'skin',
    context: begin(EMPTYING_MS),
    output: outcome,
    on: { overdue: fail('timed_out') },
    initial: 'waiting',
    states: {
      waiting: {
        always: forWantOfRoom,
        meta: {
          facts: 0,
          check: ({ bot, subject }) => {
            const corpse = bot.view.units.get(subject);
            // No fact tells of a corpse's flags.
            return corpse && isReadyToSkin(corpse) ? 'ready' : bot.reached(bot.nowMs + 100) && false;
          },
        },
        on: { ready: 'approaching', overdue: 'done' },
      },
      approaching: {
        entry: within(HARVEST_MS),
        invoke: {
          src: 'goTo',
          input: ({ context: { bot, subject } }) => ({
            bot,
            to: subject,
            rangeYards: REACH_YARDS,
            by: 'sight',
          }),
          onDone: orFail('skinning'),
        },
      },
      skinning: {
        invoke: {
          src: 'castForLoot',
          input: ({ context: { bot, subject, spell } }) => ({
            bot,
            source: subject,
            cast: { spell, target: subject },
          }),
          onDone: orFail('done'),
        },
      },
      done: { ...endings.done, entry: ({ context }) => passOver(context.bot, context.subject) },
      failed: { ...endings.failed, entry: ({ context }) => passOver(context.bot, context.subject) },
    },
  });

/** Whatever came of it, a corpse is tried once. */
function passOver(bot: Bot, guid: Guid): void {
  const corpse = bot.view.units.get(guid);
  if (corpse) corpse.skinned = true;
}

/** Heads for where the atlas has a node, until there is one in view to work. */
export const prospect = chart<{ place: Point; rangeYards: number }, Signal<'sighted'>>()
  .using({ trek })
  .define({
    id: 'prospect',
    withinMs: TRIP_MS,
    initial: 'searching',
    states: {
      searching: {
        invoke: {
          src: 'trek',
          input: ({ context: { bot, place, rangeYards } }) => ({ bot, to: place, rangeYards, by: 'path' }),
          onDone: orFail('done'),
        },
        meta: { facts: Fact.objects, check: ({ bot }) => workNode(bot) && 'sighted' },
        on: { sighted: 'done' },
      },
    },
  });
