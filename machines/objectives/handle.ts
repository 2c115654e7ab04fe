import { avoid } from '../../src/decision/memory.ts';
import { noteTry } from '../../src/decision/quests/efforts.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import { chart, fail, within } from '../chart.ts';
import { useObject } from '../tasks/use-object.ts';

const USE_MS = 120_000;
/** The log and the bags change a little after the object does. */
export const CREDIT_MS = 500;
/** One that gave nothing is tried again only after the others. */
const AGAIN_MS = 4000;

/** Uses or empties a game object for a quest. Whether that was any use is for the quest's own books to say. */
export const handle = chart<{ subject: Guid; wanted?: number[] }>()
  .using({ useObject })
  .define({
    id: 'handle',
    withinMs: USE_MS,
    initial: 'using',
    states: {
      using: {
        invoke: {
          src: 'useObject',
          input: ({ context: { bot, subject, wanted } }) => ({ bot, object: subject, wanted }),
          onDone: [
            { guard: ({ event }) => (event.output.failure ?? 'no_effect') === 'no_effect', target: 'used' },
            { target: 'failed', actions: 'failAsChildDid' },
          ],
        },
        on: { overdue: fail('timed_out') },
      },
      used: {
        entry: [
          within(CREDIT_MS),
          ({ context: { bot, subject } }) => {
            noteTry(bot);
            avoid(bot, 'handle', subject, AGAIN_MS);
          },
        ],
        on: { overdue: 'done' },
      },
    },
  });
