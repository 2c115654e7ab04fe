import { avoid } from '../../src/decision/memory.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import { begin, chart, endings, fail, orFail, outcome } from '../chart.ts';
import { useObject } from '../tasks/use-object.ts';

const USE_MS = 30_000;
/** The party sees the change a moment later, and a second use would undo the first. */
const AGAIN_MS = 5000;

/** Works a door or a lever, or empties a chest that holds a key. */
export const operate = chart<{ object: Guid }>()
  .using({ useObject })
  .createMachine({
    id: 'operate',
    context: begin(USE_MS),
    output: outcome,
    on: { overdue: fail('timed_out') },
    initial: 'using',
    states: {
      using: {
        invoke: {
          src: 'useObject',
          input: ({ context: { bot, object } }) => ({ bot, object }),
          onDone: orFail('done'),
        },
      },
      failed: endings.failed,
      done: {
        ...endings.done,
        entry: ({ context: { bot, object } }) => avoid(bot, 'operate', object, AGAIN_MS),
      },
    },
  });
