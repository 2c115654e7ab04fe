import { assign } from 'xstate';
import { type GameObject, GameObjectType } from '../../src/atlas/content.ts';
import { pointOf } from '../../src/atlas/space.ts';
import type { Cast } from '../../src/client/actions.ts';
import { Fact } from '../../src/client/facts.ts';
import { clickObject, isUsable } from '../../src/client/game-objects.ts';
import { type Goal, isAlreadyAt } from '../../src/client/route.ts';
import type { WorldObject } from '../../src/client/world-view.ts';
import { type Opening, openingOf } from '../../src/decision/locks.ts';
import { isSpokenFor } from '../../src/decision/rivals.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import type { Bot } from '../bot.ts';
import { chart, fail, orFail, SERVER_REPLY_MS, type Signal, within } from '../chart.ts';
import { cast } from './cast.ts';
import { castForLoot } from './cast-for-loot.ts';
import { goTo } from './go-to.ts';

/** Servers allow 5 yards. */
const REACH_YARDS = 3;
const NO_NEED_TO_MOVE_YARDS = 4;
const LOOK_FOR_RIVALS_MS = 500;
/** What one player takes from another by getting there first. */
const USED_UP: number[] = [GameObjectType.chest, GameObjectType.usable];
/** The others show no sign of having been used: what comes of it is for the caller to see. */
const SHOWS_USE: number[] = [
  GameObjectType.door,
  GameObjectType.button,
  GameObjectType.chest,
  GameObjectType.usable,
];

export interface Use {
  object: Guid;
  /** It fails with `no_effect` if the object's loot has none of these. */
  wanted?: number[];
}

type Context = Use & { bot: Bot; changes: number };

const objectOf = ({ bot, object }: Context): WorldObject | undefined => bot.view.objects.get(object);

const kindOf = (context: Context): GameObject | undefined =>
  context.bot.client.atlas.find('gameObjects', objectOf(context)?.entry ?? 0);

function openingFor(context: Context): Opening | undefined {
  const kind = kindOf(context);
  return kind ? openingOf(context.bot.client, kind) : {};
}

const castOf = (context: Context): Cast => ({
  spell: 0,
  target: context.bot.view.self.guid,
  onObject: context.object,
  ...openingFor(context),
});

/** Reach is measured through the air: a vein is often up a rock, and a chest on a table. */
const beside = (context: Context, rangeYards: number): Goal => ({
  to: pointOf(objectOf(context) as WorldObject),
  rangeYards,
  by: 'air',
});

const barriers = [
  { guard: ({ context }: { context: Context }) => !objectOf(context), ...fail('target_lost') },
  { guard: ({ context }: { context: Context }) => !openingFor(context), ...fail('locked') },
] as const;

/**
 * Walks up to a game object in view, and clicks it or opens its lock as a player's client would. It loots a chest.
 *
 * @example input: ({ context: { bot, subject } }) => ({ bot, object: subject })
 */
export const useObject = chart<Use, Signal<'changed' | 'gone' | 'spokenFor'>, { changes: number }>()
  .using({ goTo, cast, castForLoot })
  .define({
    id: 'useObject',
    withinMs: Number.POSITIVE_INFINITY,
    locals: () => ({ changes: 0 }),
    initial: 'looking',
    states: {
      looking: {
        always: [
          ...barriers,
          {
            guard: ({ context }) =>
              !context.bot.client.mover.isAirborne &&
              isAlreadyAt(context.bot.client, beside(context, NO_NEED_TO_MOVE_YARDS)),
            target: 'arrived',
          },
          'approaching',
        ],
      },
      approaching: {
        invoke: {
          src: 'goTo',
          input: ({ context }) => ({ bot: context.bot, ...beside(context, REACH_YARDS) }),
          onDone: orFail('arrived'),
        },
        meta: {
          facts: Fact.objects,
          check: (context) => {
            const [object, { bot }] = [objectOf(context), context];
            if (!object) return 'gone';
            if (!USED_UP.includes(kindOf(context)?.type ?? -1)) return false;
            bot.reached(bot.nowMs + LOOK_FOR_RIVALS_MS);
            return isSpokenFor(bot.view, object) && 'spokenFor';
          },
        },
        on: { gone: fail('target_lost'), spokenFor: fail('tapped') },
      },
      arrived: {
        entry: assign({ changes: ({ context }) => objectOf(context)?.changes ?? 0 }),
        always: [
          ...barriers,
          { guard: ({ context }) => !isUsable(objectOf(context) as WorldObject), ...fail('refused') },
          {
            guard: ({ context }) => !openingFor(context)?.spell,
            actions: ({ context }) => clickObject(context.bot.client, context.object),
            target: 'watching',
          },
          { guard: ({ context }) => kindOf(context)?.type === GameObjectType.chest, target: 'looting' },
          'unlocking',
        ],
      },
      looting: {
        invoke: {
          src: 'castForLoot',
          input: ({ context }) => ({
            bot: context.bot,
            cast: castOf(context),
            source: context.object,
            wanted: context.wanted,
          }),
          onDone: orFail('done'),
        },
      },
      unlocking: {
        invoke: {
          src: 'cast',
          input: ({ context }) => ({ bot: context.bot, readyAtMs: 0, ...castOf(context) }),
          onDone: orFail('watching'),
        },
      },
      watching: {
        entry: within(SERVER_REPLY_MS),
        meta: {
          facts: Fact.objects,
          check: (context) =>
            (objectOf(context)?.changes !== context.changes ||
              !SHOWS_USE.includes(kindOf(context)?.type ?? -1)) &&
            'changed',
        },
        on: { changed: 'done', overdue: fail('no_effect') },
      },
    },
  });
