import { assign } from 'xstate';
import type { Choice } from '../../profiles/engine.ts';
import { cancelCast } from '../../src/client/actions.ts';
import { Fact } from '../../src/client/facts.ts';
import { recallPet } from '../../src/client/pet.ts';
import { refugeFrom } from '../../src/decision/danger.ts';
import { chooseParting } from '../../src/decision/footwork.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import { noteRout } from '../../src/travel/routs.ts';
import { chart, fail, orFail, type Signal } from '../chart.ts';
import { cast } from '../tasks/cast.ts';
import { goTo } from '../tasks/go-to.ts';

/** Twice as long as a creature pursues. */
const RUN_MS = 30_000;
/** Long enough for a feigned death or a vanishing to be believed. */
const WATCHING_MS = 250;

type Event = { type: 'trick'; choice: Choice } | Signal<'shakenOff' | 'pursued'>;

/** Runs from an attacker that the character cannot beat, until it gives up, with whatever tricks its profile has. */
export const escapeAttacker = chart<{ subject: Guid }, Event, { choice?: Choice; runAtMs?: number }>()
  .using({ goTo, cast })
  .define({
    id: 'escape',
    withinMs: RUN_MS,
    entry: [({ context }) => cancelCast(context.bot.client), ({ context }) => noteRout(context.bot)],
    meta: {
      facts: Fact.attackers,
      check: ({ bot, subject }) => !bot.view.attackers.has(subject) && 'shakenOff',
    },
    on: {
      overdue: fail('timed_out'),
      shakenOff: { target: '#done', actions: ({ context }) => recallPet(context.bot.client) },
    },
    initial: 'running',
    states: {
      running: {
        invoke: {
          src: 'goTo',
          input: ({ context: { bot, subject } }) => ({
            bot,
            to: refugeFrom(bot.client, subject),
            rangeYards: 1,
            by: 'path',
          }),
          onDone: orFail('watching'),
        },
        meta: {
          facts: Fact.self,
          check: ({ bot, subject }) => {
            const choice = chooseParting(bot, subject);
            return choice && { type: 'trick', choice };
          },
        },
        on: { trick: { target: 'casting', actions: assign({ choice: ({ event }) => event.choice }) } },
      },
      casting: {
        entry: ({ context: { bot, choice } }) => bot.client.mover.face((choice as Choice).target),
        invoke: {
          src: 'cast',
          input: ({ context: { bot, choice } }) => ({ bot, ...(choice as Choice) }),
          onDone: 'watching',
        },
      },
      watching: {
        entry: assign({ runAtMs: ({ context }) => context.bot.nowMs + WATCHING_MS }),
        meta: { facts: 0, check: ({ bot, runAtMs = 0 }) => bot.reached(runAtMs) && 'pursued' },
        on: { pursued: 'running' },
      },
    },
  });
