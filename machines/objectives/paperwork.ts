import type { Deal } from '../../src/client/deals.ts';
import { avoid } from '../../src/decision/memory.ts';
import { noteTry } from '../../src/decision/quests/efforts.ts';
import { learnFromMarks } from '../../src/decision/quests/history.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import { chart } from '../chart.ts';
import { deal } from '../tasks/deal.ts';

const GLANCE_AGAIN_MS = 120_000;

/** Asks for the marks over the givers in view, which may save it the walk to one that has nothing to give. */
export const glance = chart<{ givers: Guid[] }>()
  .using({ deal })
  .define({
    id: 'glance',
    withinMs: Number.POSITIVE_INFINITY,
    entry: ({ context: { bot, givers } }) => {
      bot.view.dialogue.marks.clear();
      for (const giver of givers) avoid(bot, 'glance', giver, GLANCE_AGAIN_MS);
    },
    initial: 'asking',
    states: {
      asking: {
        invoke: {
          src: 'deal',
          input: ({ context: { bot, givers } }) => ({ bot, deal: { kind: 'askMarks', givers } }),
          // One that has gone out of view meanwhile gives no answer.
          onDone: { target: 'done', actions: ({ context }) => learnFromMarks(context.bot) },
        },
      },
    },
  });

/** Makes one request about a quest, where the character stands: to drop it or what is left of it, or to count this place as explored. */
export const settleQuest = chart<{ deal: Deal }>()
  .using({ deal })
  .define({
    id: 'settleQuest',
    withinMs: Number.POSITIVE_INFINITY,
    entry: ({ context }) => context.bot.client.mover.halt(),
    initial: 'asking',
    states: {
      asking: {
        invoke: {
          src: 'deal',
          input: ({ context }) => ({ bot: context.bot, deal: context.deal }),
          onDone: [
            {
              guard: ({ context }) => context.deal.kind === 'reportTrigger',
              target: 'done',
              actions: ({ context }) => noteTry(context.bot),
            },
            { guard: 'childFailed', target: 'failed', actions: 'failAsChildDid' },
            { target: 'done' },
          ],
        },
      },
    },
  });
