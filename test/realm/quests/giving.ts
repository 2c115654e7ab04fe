import { expect, test } from 'vitest';
import { NpcFlag } from '../../../src/protocol/constants/objects.ts';
import { GiverStatus, QuestRefusal, QuestSlotState } from '../../../src/protocol/constants/quests.ts';
import { guidFromWords } from '../../../src/protocol/guid.ts';
import { PlayerField } from '../../../src/protocol/update-fields.ts';
import { Beast, JUNK } from '../arena.ts';
import { CLAN, drop, find, GIVER, namesIn, openCamp, quest, Thing } from './camp.ts';

const kill = (count = 1) => ({ kind: 'creature', id: Beast.prey, count, slot: 0 });

test('a giver is marked and greets by how its one quest stands', async () => {
  const { ask, accept, slay, handIn, stage } = await openCamp([
    quest(1, { minLevel: 2, level: 2, objectives: [kill()] }),
  ]);
  const look = () => [
    find(ask('STATUS_QUERY'), 'SMSG_QUESTGIVER_STATUS').status,
    namesIn(ask('HELLO')).at(-1),
  ];
  expect(look()).toEqual([GiverStatus.unavailable, 'SMSG_GOSSIP_MESSAGE']);
  stage.setLevel('Alda', 8);
  expect(look()).toEqual([GiverStatus.chat, 'SMSG_QUESTGIVER_QUEST_DETAILS']);
  stage.setLevel('Alda', 7);
  expect(look()[0]).toBe(GiverStatus.available);
  accept(1);
  expect(look()).toEqual([GiverStatus.incomplete, 'SMSG_QUESTGIVER_REQUEST_ITEMS']);
  slay();
  expect(look()).toEqual([GiverStatus.reward, 'SMSG_QUESTGIVER_OFFER_REWARD']);
  handIn(1);
  expect(look()).toEqual([GiverStatus.none, 'SMSG_GOSSIP_MESSAGE']);
});

test.each([
  [NpcFlag.questGiver, 'SMSG_QUESTGIVER_QUEST_LIST'],
  [NpcFlag.questGiver | NpcFlag.gossip, 'SMSG_GOSSIP_MESSAGE'],
])('a giver with flags %i lists its quests in %s', async (npcFlags, name) => {
  const quests = [quest(1), quest(2), quest(3, { after: [[1]] }), quest(4, { instant: true })];
  const { alda, npc, accept } = await openCamp(quests, ({ creatures }) => {
    creatures.findLast(({ id }) => id === GIVER).npcFlags = npcFlags;
  });
  accept(2);
  expect(find(alda.ask('CMSG_GOSSIP_HELLO', { npc }), name).quests).toMatchObject([
    { quest: 2, icon: GiverStatus.handIn },
    { quest: 1, icon: GiverStatus.available, title: 'Errand 1' },
    { quest: 4, icon: GiverStatus.handIn },
  ]);
});

test('each limit is refused with its reason', async () => {
  const { accept, refusals, arena } = await openCamp([
    quest(1, { limitSeconds: 60 }),
    quest(2, { limitSeconds: 60 }),
    quest(3, { races: 2 }),
    quest(4, { classes: 2 }),
    quest(5, { excludes: [1] }),
    quest(6, { minReputation: { faction: CLAN, points: 501 } }),
    quest(7, { givers: [] }),
  ]);
  expect(namesIn(accept(1))).toEqual(['SMSG_GOSSIP_COMPLETE']);
  const { alreadyOn, onlyOneTimed, wrongRace } = QuestRefusal;
  const reasons = [1, 2, 3, 4, 5, 6, 7].map(
    (id) => find(accept(id), 'SMSG_QUESTGIVER_QUEST_INVALID')?.reason,
  );
  expect(reasons).toEqual([alreadyOn, onlyOneTimed, wrongRace, 0, 0, 0, undefined]);
  expect(refusals()).toEqual(['taken', 'timed', 'race', 'class', 'excluded', 'reputation', 'wrongGiver']);
  expect(arena.book().quests.accepted).toEqual([1]);
});

test('the log holds twenty, and a new quest takes the first free slot', async () => {
  const { accept, alda, slot, arena } = await openCamp(Array.from({ length: 21 }, (_, at) => quest(at + 1)));
  for (let id = 1; id <= 20; id++) accept(id);
  expect(namesIn(accept(21))).toEqual(['SMSG_QUESTLOG_FULL', 'SMSG_GOSSIP_COMPLETE']);
  alda.ask('CMSG_QUESTLOG_REMOVE_QUEST', { slot: 4 });
  expect(slot(4).id).toBe(0);
  accept(21);
  alda.ask('CMSG_QUESTLOG_SWAP_QUEST', { slot: 4, toSlot: 19 });
  alda.ask('CMSG_QUESTLOG_SWAP_QUEST', { slot: 4, toSlot: 200 });
  alda.ask('CMSG_QUESTLOG_REMOVE_QUEST', { slot: 200 });
  expect([slot(4).id, slot(19)]).toMatchObject([20, { id: 21, state: QuestSlotState.complete }]);
  expect(arena.book().quests.abandoned).toEqual([5]);
});

test('an item that comes with a quest needs room, and goes with it', async () => {
  const note = { id: Thing.note, count: 1 };
  const { accept, alda, stage, countOf, stateOf } = await openCamp([
    quest(1, { givenItem: note, objectives: [{ kind: 'item', ...note }] }),
  ]);
  stage.give('Alda', JUNK.id, 1000);
  expect(namesIn(accept(1))).toContain('SMSG_INVENTORY_CHANGE_FAILURE');
  expect(stateOf(1)).toBeUndefined();
  stage.emptyBags('Alda');
  accept(1);
  expect([stateOf(1), countOf(Thing.note)]).toEqual(['finished', 1]);
  alda.ask('CMSG_QUESTLOG_REMOVE_QUEST', { slot: 0 });
  expect(countOf(Thing.note)).toBe(0);
});

test('an item starts a quest, is spent on it, and drops no more', async () => {
  const started = quest(1, { givers: [{ kind: 'item', id: Thing.note }] });
  const { accept, ask, alda, slay, held, stateOf, arena } = await openCamp([started], (content) => {
    content.items.find(({ id }) => id === Thing.note).startsQuest = 1;
    content.creatureLoot.findLast(({ id }) => id === Beast.prey).drops = [drop(Thing.note)];
  });
  const loot = () => find(alda.ask('CMSG_LOOT', { guid: slay() }), 'SMSG_LOOT_RESPONSE').loot.items;
  expect(loot()).toHaveLength(1);
  alda.ask('CMSG_AUTOSTORE_LOOT_ITEM', { slot: 0 });
  const field = PlayerField.inventory + 2 * held(Thing.note)[0].slot;
  const giver = guidFromWords(alda.field(field), alda.field(field + 1));
  expect(namesIn(ask('QUERY_QUEST', 1, { giver }))).toEqual(['SMSG_QUESTGIVER_QUEST_DETAILS']);
  accept(1, giver);
  accept(1, giver);
  expect([stateOf(1), held(Thing.note), loot(), arena.broken()]).toEqual(['finished', [], [], []]);
});

test('a query tells of each objective in its slot', async () => {
  const objectives = [
    { kind: 'gameObject', id: 9, count: 2, slot: 1 },
    { kind: 'item', id: Thing.pelt, count: 3 },
  ];
  const { alda } = await openCamp([quest(1, { objectives, reward: { experience: 100, copper: 5 } })]);
  expect(alda.ask('CMSG_QUEST_QUERY', { quest: 2 })).toEqual([]);
  expect(alda.ask('CMSG_QUEST_QUERY', { quest: 1 })).toMatchObject([
    {
      money: 5,
      moneyAtMaxLevel: 60,
      objectives: [
        { target: 0, item: Thing.pelt, itemCount: 3 },
        { target: 0x80000009, targetCount: 2 },
        {},
        {},
      ],
    },
  ]);
});

test('quests, their clocks and reputation outlast the realm', async () => {
  const records = new Map();
  const characters = {
    records,
    load: () => records.values(),
    put: (each) => records.set(each.id, JSON.parse(JSON.stringify(each))),
  };
  const quests = [
    quest(1, { reward: { reputation: [{ faction: CLAN, points: 100 }] } }),
    quest(2, { objectives: [kill(2)], limitSeconds: 100 }),
  ];
  const first = await openCamp(quests, undefined, { characters });
  first.accept(1);
  first.accept(2);
  first.handIn(1);
  first.slay();
  first.arena.runUntil(() => first.arena.nowMs > 60_000);
  first.arena.realm.close();

  const { slot, accept, refusals, arena, alda, stateOf } = await openCamp(quests, undefined, { characters });
  expect(slot(1)).toMatchObject({ id: 2, counters: [1, 0, 0, 0], deadline: 40 });
  expect(alda.last('SMSG_INITIALIZE_FACTIONS').factions[40]).toEqual({ flags: 1, standing: 100 });
  accept(1);
  expect([refusals(), arena.book().questsDone]).toEqual([['done'], 1]);
  arena.runUntil(() => stateOf(2) === 'failed', 42_000);
});
