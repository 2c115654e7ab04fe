import { expect, test } from 'vitest';
import { creatureId } from '../../harness/world/content/creature-ids.ts';
import { effect } from '../../harness/world/content/spell-parts.ts';
import { GameObjectType, ItemClass } from '../../src/atlas/content.ts';
import { interpolate } from '../../src/atlas/space.ts';
import { Effect, EffectTarget } from '../../src/atlas/spells.ts';
import { NpcFlag } from '../../src/protocol/constants/objects.ts';
import { drop, hamlet } from './hamlet.ts';

const kill = (id, count, more) => ({ kind: 'creature', id, count, slot: 0, ...more });
const bring = (id, count, more) => ({ kind: 'item', id, count, ...more });

const TALK = { action: 1, npcFlags: NpcFlag.gossip };

/** Each makes one quest, given its id. */
const KINDS = {
  kill: (b) => ({ objectives: [kill(b.beast(b.ring(b.field, 5)), 3)] }),
  'kill one that counts as another': (b) => {
    const named = b.beast([]);
    b.beast([b.yonder], { credits: [named] });
    return { objectives: [kill(named, 1)] };
  },
  'collect from creatures': (b) => {
    const pelt = b.item();
    b.beast(b.ring(b.field, 10), { drops: [drop(pelt, 60)] });
    return { objectives: [bring(pelt, 2)] };
  },
  'collect from objects': (b) => {
    const berry = b.item();
    b.chest(b.ring(b.field, 4), [drop(berry)]);
    return { objectives: [bring(berry, 3)] };
  },
  'buy from a vendor': (b) => {
    const flour = b.item({ buyCopper: 10, stackSize: 2 });
    b.add('vendors', { id: b.person(b.field, { npcFlags: NpcFlag.vendor }), wares: [{ item: flour }] });
    return { objectives: [bring(flour, 3)] };
  },
  'use an object': (b) => {
    const id = b.object(b.ring(b.field, 3), { type: GameObjectType.usable, data: [0, 0, 0, 0, 0, 1] });
    return { objectives: [{ kind: 'gameObject', id, count: 2, slot: 0 }] };
  },
  'use an item on a creature': (b) => {
    const tool = b.tool();
    const objectives = [kill(b.beast(b.ring(b.field, 4)), 3, tool)];
    return { objectives, givenItem: { id: tool.item, count: 1 } };
  },
  'fill a flask at a well': (b) => {
    const water = b.item();
    const effects = [effect(Effect.createItem, [EffectTarget.caster, 0], 1, { item: water })];
    const flask = b.tool({ focus: 77, effects, maxRangeYards: 0 });
    b.object([b.field], { type: GameObjectType.spellFocus, data: [77, 5] });
    return { objectives: [bring(water, 1)], givenItem: { id: flask.item, count: 1 } };
  },
  deliver: (b) => {
    const parcel = b.item();
    const enders = b.contacts(b.person(b.field));
    return { objectives: [bring(parcel, 1)], givenItem: { id: parcel, count: 1 }, enders };
  },
  'talk through gossip': (b, id) => {
    const last = b.add('gossipMenus', { options: [{ ...TALK, text: 'Go on.', completes: id }] });
    const options = [
      { ...TALK, text: 'Farewell.' },
      { ...TALK, text: 'Tell me.', nextMenu: last },
    ];
    const creature = b.person(b.field, {
      npcFlags: NpcFlag.gossip,
      gossipMenu: b.add('gossipMenus', { options }),
    });
    return { objectives: [{ kind: 'talk', creature, options: ['Tell me.', 'Go on.'] }] };
  },
  explore: (b, quest) => ({
    objectives: [
      { kind: 'explore', triggers: [b.add('areaTriggers', { ...b.field, radiusYards: 8, quest })] },
    ],
  }),
  'explore where it already stands': (b, quest) => ({
    objectives: [
      { kind: 'explore', triggers: [b.add('areaTriggers', { ...b.at.start, radiusYards: 30, quest })] },
    ],
  }),
  escort: (b) => {
    const creature = b.person(b.field);
    const path = [0.2, 0.4].map((share) => ({
      ...b.beside(interpolate(b.field, b.at.start, share), 0, 0),
      waitMs: 3000,
    }));
    const attackers = [{ ...b.beside(path[0], 1, 10), entry: creatureId('prowler', 3) }];
    const objectives = [
      { kind: 'escort', creature, path, ambushes: [{ point: 0, attackers }], withinYards: 25 },
    ];
    return { objectives, givers: b.contacts(creature) };
  },
  'wait by the giver': () => ({ objectives: [{ kind: 'event', waitMs: 20_000 }] }),
  'given and taken by an object': (b) => {
    const board = b.contacts(b.object([b.field], { type: GameObjectType.questGiver }), 'gameObject');
    return { objectives: [kill(b.beast([b.beside(b.field, 0, 15)]), 1)], givers: board, enders: board };
  },
  'started by an item': (b, id) => {
    const letter = b.item({ startsQuest: id, maxCount: 1 });
    b.beast([b.field], { drops: [drop(letter, 100, false)] });
    return {
      givers: b.contacts(letter, 'item'),
      objectives: [bring(letter, 1)],
      givenItem: { id: letter, count: 1 },
    };
  },
  'handed in without being taken': () => ({ instant: true }),
};

const idOf = (kind) => 100 + Object.keys(KINDS).indexOf(kind);
let outcome: ReturnType<typeof playAll> | undefined;

/** One bot does them all together, as it would in a town that offered them. */
async function playAll() {
  const play = await hamlet(
    (builder) => {
      for (const [kind, make] of Object.entries(KINDS))
        builder.quest({ id: idOf(kind), ...make(builder, idOf(kind)) });
    },
    { copper: 100 },
  );
  await play.doQuests(900);
  return {
    history: play.book().quests,
    refusals: play.deeds('questRefused'),
    inventory: play.book().inventory,
    play,
  };
}

test.each(Object.keys(KINDS))('%s', async (kind) => {
  outcome ??= playAll();
  const { history, refusals } = await outcome;
  const times = (ids) => ids.filter((id) => id === idOf(kind)).length;
  expect([history.done, history.failed, history.abandoned].map(times)).toEqual([1, 0, 0]);
  expect(refusals).toEqual([]);
});

test('nothing of a quest is left in the bags once it is over', async () => {
  outcome ??= playAll();
  const { inventory, play } = await outcome;
  expect(inventory.filter(({ entry }) => play.atlas.find('items', entry).class === ItemClass.quest)).toEqual(
    [],
  );
});

test('timed: it takes the others first, and lets none of them come between', async () => {
  const play = await hamlet((b) => ({
    timed: b.quest({ limitSeconds: 90, enders: b.contacts(b.person(b.yonder)) }),
    slow: b.quest({ objectives: [kill(b.beast(b.ring(b.beside(b.yonder, 0, 25), 4)), 4)] }),
  }));
  await play.doQuests(600);
  const deeds = ['questAccepted', 'questAdvanced', 'questDone'].flatMap(play.deeds);
  const [taken, done] = deeds.filter(({ quest, kind }) => quest === play.timed && kind !== 'questAdvanced');
  expect(deeds.filter(({ atSeconds }) => atSeconds > taken.atSeconds && atSeconds < done.atSeconds)).toEqual(
    [],
  );
  expect(play.questsIn('questAccepted')).toEqual([play.slow, play.timed]);
  expect(play.questsIn('questDone').sort()).toEqual([play.timed, play.slow]);
});
