import { assign } from 'xstate';
import { leaveShape, standStill } from '../../src/client/actions.ts';
import { closeWindows, type Deal } from '../../src/client/deals.ts';
import { forgetOffers } from '../../src/client/quest-deals.ts';
import { type Goal, isAlreadyAt } from '../../src/client/route.ts';
import {
  besideOf,
  goesOnAfter,
  nextWord,
  noteRebuff,
  type Topic,
} from '../../src/decision/quests/dialogue.ts';
import { noteTry } from '../../src/decision/quests/efforts.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import type { Bot } from '../bot.ts';
import { chart, fail, orFail, type Signal, within } from '../chart.ts';
import { deal } from '../tasks/deal.ts';
import { goTo } from '../tasks/go-to.ts';

const APPROACH_MS = 90_000;
const TALK_MS = 120_000;
/** What else a deal changed reaches the world view a little after its first sign. */
const BETWEEN_DEALS_MS = 200;
/** Enough to empty and fill a whole log. */
const MOST_DEALS = 150;

interface Input {
  /** A creature, a game object, or an item in the bags. */
  subject: Guid;
  topic: Topic;
}

type Event = { type: 'wants'; next: Deal } | Signal<'finished'>;

const beside = ({ bot, subject }: Input & { bot: Bot }): Goal => besideOf(bot.client, subject);

/** Walks up to a giver, a gossip or a vendor, and says all that it has to say there. */
export const parley = chart<Input, Event, { next?: Deal; nextAtMs: number; said: number }>()
  .using({ goTo, deal })
  .define({
    id: 'parley',
    withinMs: APPROACH_MS,
    locals: () => ({ nextAtMs: 0, said: 0 }),
    initial: 'looking',
    states: {
      looking: {
        always: [
          {
            guard: ({ context }) =>
              context.topic.kind === 'item' || isAlreadyAt(context.bot.client, beside(context)),
            target: 'arrived',
          },
          'approaching',
        ],
      },
      approaching: {
        invoke: {
          src: 'goTo',
          input: ({ context }) => ({ bot: context.bot, ...beside(context) }),
          onDone: orFail('arrived'),
        },
      },
      arrived: {
        entry: [
          within(TALK_MS),
          assign({ nextAtMs: ({ context }) => context.bot.nowMs + BETWEEN_DEALS_MS }),
          ({ context: { bot } }) => {
            standStill(bot.client);
            leaveShape(bot.client);
            closeWindows(bot.view);
            forgetOffers(bot.view);
          },
        ],
        always: 'thinking',
      },
      thinking: {
        always: { guard: ({ context }) => context.said >= MOST_DEALS, ...fail('refused') },
        meta: {
          facts: 0,
          check: ({ bot, subject, topic, said, nextAtMs }) => {
            if (!bot.reached(nextAtMs)) return false;
            const next = nextWord(bot, subject, topic, said);
            return next ? { type: 'wants', next } : 'finished';
          },
        },
        on: {
          wants: { target: 'dealing', actions: assign({ next: ({ event }) => event.next }) },
          finished: {
            target: 'done',
            actions: ({ context: { bot } }) => {
              closeWindows(bot.view);
              noteTry(bot);
            },
          },
        },
      },
      dealing: {
        exit: assign(({ context: { bot, said } }) => ({
          nextAtMs: bot.nowMs + BETWEEN_DEALS_MS,
          said: said + 1,
        })),
        invoke: {
          src: 'deal',
          input: ({ context: { bot, next } }) => ({ bot, deal: next as Deal }),
          onDone: [
            { guard: ({ event }) => !event.output.failure, target: 'thinking' },
            {
              guard: ({ context, event }) => goesOnAfter(context.next as Deal, event.output.failure),
              target: 'thinking',
              actions: ({ context }) => noteRebuff(context.bot, context.next as Deal),
            },
            { target: 'failed', actions: 'failAsChildDid' },
          ],
        },
      },
    },
  });
