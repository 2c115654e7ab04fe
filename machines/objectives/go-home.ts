import { distance } from '../../src/atlas/space.ts';
import type { Cast } from '../../src/client/actions.ts';
import { Fact } from '../../src/client/facts.ts';
import { avoid } from '../../src/decision/memory.ts';
import { hearthstoneCast } from '../../src/travel/own-means.ts';
import {
  begin,
  chart,
  endings,
  fail,
  orFail,
  outcome,
  SERVER_REPLY_MS,
  type Signal,
  within,
} from '../chart.ts';
import { cast } from '../tasks/cast.ts';

const CAST_MS = 40_000;
const RETRY_MS = 600_000;
const AT_HOME_YARDS = 20;
const LANDING_MS = 1000;

/** Uses the hearthstone. */
export const goHome = chart<unknown, Signal<'home'>>()
  .using({ cast })
  .createMachine({
    id: 'goHome',
    context: begin(CAST_MS),
    output: outcome,
    on: { overdue: fail('timed_out') },
    initial: 'casting',
    states: {
      casting: {
        invoke: {
          src: 'cast',
          input: ({ context: { bot } }) => ({ bot, readyAtMs: 0, ...(hearthstoneCast(bot) as Cast) }),
          onDone: orFail('arriving'),
        },
      },
      arriving: {
        entry: within(SERVER_REPLY_MS),
        meta: {
          facts: Fact.route | Fact.self | Fact.sighting,
          check: ({ bot: { view } }) =>
            distance(view.self, view.dealings.home ?? view.self) < AT_HOME_YARDS && 'home',
        },
        on: { home: 'landing', overdue: fail('no_effect') },
      },
      landing: { entry: within(LANDING_MS), on: { overdue: 'done' } },
      done: endings.done,
      failed: { ...endings.failed, entry: ({ context }) => avoid(context.bot, 'goHome', 0, RETRY_MS) },
    },
  });
