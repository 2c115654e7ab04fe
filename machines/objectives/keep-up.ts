import { assign } from 'xstate';
import type { Choice } from '../../profiles/engine.ts';
import { distance, type Point } from '../../src/atlas/space.ts';
import { stopFighting } from '../../src/client/actions.ts';
import { Fact } from '../../src/client/facts.ts';
import { recallPet } from '../../src/client/pet.ts';
import { isPassive } from '../../src/decision/commands/standing-orders.ts';
import { mountToMatch, nextStride, reviewRecall } from '../../src/decision/follow/stride.ts';
import { nextGlanceAtMs } from '../../src/decision/follow/trail.ts';
import type { Player } from '../../src/decision/party/requests.ts';
import type { Bot } from '../bot.ts';
import { chart, type Signal, within } from '../chart.ts';
import { cast } from '../tasks/cast.ts';
import { goTo } from '../tasks/go-to.ts';

/** After standing so long, the Activity looks for something better to do. */
const STAND_MS = 1500;
const SETTLING_MS = 200;
const ARRIVAL_YARDS = 0.7;
/** A goal has to move this far to be worth a new path; one that is far off, further. */
const MOVED_YARDS = 2;

type Event = { type: 'go'; to: Point } | { type: 'mount'; mount: Choice } | Signal<'lost'>;

interface Pace {
  to?: Point;
  mount?: Choice;
}

function look({ bot, guide, to }: { bot: Bot; guide: Player } & Pace): Event | false {
  bot.reached(nextGlanceAtMs(bot.client));
  reviewRecall(bot);
  const mount = mountToMatch(bot, guide);
  if (mount) return { type: 'mount', mount };
  const stride = nextStride(bot, guide);
  if (typeof stride === 'string') return stride === 'lost' && to !== undefined && { type: 'lost' };
  const hasMoved = !to || distance(to, stride) > Math.max(MOVED_YARDS, distance(bot.view.self, stride) / 4);
  return hasMoved && { type: 'go', to: stride };
}

/** Keeps its place in the formation behind its guide, or the post where it was told to stay. */
export const keepUp = chart<{ guide: Player }, Event, Pace>()
  .using({ goTo, cast })
  .define({
    id: 'keepUp',
    withinMs: STAND_MS,
    entry: ({ context: { bot } }) => {
      if (!isPassive(bot)) return;
      stopFighting(bot.client, bot.view.selection);
      recallPet(bot.client);
    },
    on: {
      go: { target: '.walking', actions: assign({ to: ({ event }) => event.to }) },
      mount: { target: '.mounting', actions: assign({ mount: ({ event }) => event.mount, to: undefined }) },
      lost: '.done',
    },
    initial: 'standing',
    states: {
      standing: {
        // It keeps `to`, since a walk may end a little off its goal.
        entry: within(STAND_MS),
        meta: { facts: Fact.chat, check: look },
        on: { overdue: 'done' },
      },
      walking: {
        entry: within(Number.POSITIVE_INFINITY),
        invoke: {
          src: 'goTo',
          input: ({ context: { bot, to } }) => ({
            bot,
            to: to as Point,
            rangeYards: ARRIVAL_YARDS,
            by: 'path',
          }),
          onDone: [{ guard: 'childFailed', target: 'balked', actions: 'failAsChildDid' }, 'standing'],
        },
        meta: { facts: Fact.chat, check: look },
      },
      // What else the cast changed reaches the world view a little after its result.
      mounted: { entry: within(SETTLING_MS), on: { overdue: 'standing' } },
      balked: { entry: within(STAND_MS), on: { overdue: 'failed' } },
      mounting: {
        entry: within(Number.POSITIVE_INFINITY),
        invoke: {
          src: 'cast',
          input: ({ context: { bot, mount } }) => ({ bot, ...(mount as Choice) }),
          onDone: [{ guard: 'childFailed', target: 'balked', actions: 'failAsChildDid' }, 'mounted'],
        },
      },
    },
  });
