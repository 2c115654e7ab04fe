import { pointOf } from '../../src/atlas/space.ts';
import type { Cast } from '../../src/client/actions.ts';
import { select } from '../../src/client/actions.ts';
import { type Goal, isAlreadyAt } from '../../src/client/route.ts';
import { reachOf, readyAtMs } from '../../src/client/spellbook.ts';
import { avoid } from '../../src/decision/memory.ts';
import { noteTry } from '../../src/decision/quests/efforts.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import type { Bot } from '../bot.ts';
import { chart, orFail, type Signal, within } from '../chart.ts';
import { cast } from '../tasks/cast.ts';
import { goTo } from '../tasks/go-to.ts';
import { CREDIT_MS } from './handle.ts';

const PLY_MS = 150_000;
const ARMS_LENGTH_YARDS = 3;
/** Room for the target to stroll while the cast runs. */
const RANGE_SHARE = 0.7;
/** Most scripts count each creature once. */
const AGAIN_MS = 120_000;
const FOCUS_AGAIN_MS = 1000;

interface Input {
  subject: Guid;
  cast: Cast;
}

type Context = Input & { bot: Bot };

const spellOf = ({ bot, cast }: Context) => bot.client.atlas.find('spells', cast.spell);

function inRange(context: Context): Goal {
  const { bot, subject } = context;
  const object = bot.view.objects.get(subject);
  if (object) return { to: pointOf(object), rangeYards: ARMS_LENGTH_YARDS, by: 'air' };
  const spell = spellOf(context);
  const yards = spell ? reachOf(bot.client, spell) * RANGE_SHARE : 0;
  return { to: subject, rangeYards: Math.max(yards, ARMS_LENGTH_YARDS), by: 'sight' };
}

/** Uses a quest's item, or casts a spell, on a creature, on an object or beside one. */
export const ply = chart<Input, Signal<'ready'>>()
  .using({ goTo, cast })
  .define({
    id: 'ply',
    withinMs: PLY_MS,
    initial: 'cooling',
    states: {
      cooling: {
        meta: {
          facts: 0,
          check: (context) => {
            const spell = spellOf(context);
            return (!spell || context.bot.reached(readyAtMs(context.bot.client, spell))) && 'ready';
          },
        },
        on: {
          ready: [
            { guard: ({ context }) => isAlreadyAt(context.bot.client, inRange(context)), target: 'casting' },
            'approaching',
          ],
        },
      },
      approaching: {
        invoke: {
          src: 'goTo',
          input: ({ context }) => ({ bot: context.bot, ...inRange(context) }),
          onDone: orFail('casting'),
        },
      },
      casting: {
        entry: ({ context: { bot, subject } }) => {
          if (!bot.view.units.has(subject)) return;
          select(bot.client, subject);
          bot.client.mover.face(subject);
        },
        invoke: {
          src: 'cast',
          input: ({ context }) => ({ bot: context.bot, readyAtMs: 0, ...context.cast }),
          onDone: orFail('awaitingCredit'),
        },
      },
      awaitingCredit: {
        entry: [
          within(CREDIT_MS),
          ({ context }) => {
            const { bot, subject, cast } = context;
            noteTry(bot);
            // Its effect shows in the log, and not on the target.
            bot.view.fruitlessCasts.delete(cast.spell);
            avoid(bot, 'ply', subject, spellOf(context)?.focus ? FOCUS_AGAIN_MS : AGAIN_MS);
          },
        ],
        on: { overdue: 'done' },
      },
    },
  });
