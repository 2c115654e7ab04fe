import { resetInstances } from '../../src/client/group-actions.ts';
import { chart, fail, orFail, within } from '../chart.ts';
import { takePortal } from '../tasks/take-portal.ts';

/** The servers answer a reset only if there was something to reset. */
const RESET_MS = 1000;
const WALK_MS = 600_000;

/** Goes through a dungeon's portal. The first of a party to go in has the instance of its last run reset. */
export const enter = chart<{ subject: number; resets: boolean }>()
  .using({ takePortal })
  .define({
    id: 'enter',
    withinMs: RESET_MS,
    initial: 'looking',
    states: {
      looking: { always: [{ guard: ({ context }) => context.resets, target: 'resetting' }, 'walking'] },
      resetting: { entry: ({ context }) => resetInstances(context.bot.client), on: { overdue: 'walking' } },
      walking: {
        entry: within(WALK_MS),
        invoke: {
          src: 'takePortal',
          input: ({ context: { bot, subject } }) => ({ bot, trigger: subject }),
          onDone: orFail('done'),
        },
        on: { overdue: fail('timed_out') },
      },
    },
  });
