import { expect, test } from 'vitest';
import { NpcFlag } from '../../../src/protocol/constants/objects.ts';
import { QuestFlag, QuestSlotState } from '../../../src/protocol/constants/quests.ts';
import { CastFailure, TargetFlag } from '../../../src/protocol/constants/spells.ts';
import { GossipAction } from '../../../src/protocol/constants/town.ts';
import { Beast } from '../arena.ts';
import { Charm, drop, find, GIVER, namesIn, openCamp, quest, Thing } from './camp.ts';

const prey = { kind: 'creature', id: Beast.prey, count: 2, slot: 1 };

test("kills count up to what is asked, and another's do not", async () => {
  const { accept, slay, slot, alda, arena, stage, stateOf } = await openCamp([
    quest(1, { objectives: [prey] }),
  ]);
  accept(1);
  const stolen = arena.spawn(Beast.prey, arena.ahead(alda, 3));
  stage.tapForStranger(stolen);
  stage.kill(stolen);
  const victim = slay();
  expect(alda.all('SMSG_QUESTUPDATE_ADD_KILL')).toMatchObject([
    { quest: 1, target: Beast.prey, count: 1, required: 2, victim },
  ]);
  expect([slot(0), stateOf(1)]).toMatchObject([{ counters: [0, 1, 0, 0], state: 0 }, 'unfinished']);
  slay();
  slay();
  expect(slot(0)).toMatchObject({ counters: [0, 2, 0, 0], state: QuestSlotState.complete });
});

test("a quest's drop shows only while it is needed, and losing one undoes the quest", async () => {
  const objectives = [{ kind: 'item', id: Thing.pelt, count: 1 }];
  const { accept, slay, alda, arena, stage, stateOf, slot } = await openCamp(
    [quest(1, { objectives })],
    (content) => {
      content.creatureLoot.findLast(({ id }) => id === Beast.prey).drops = [
        drop(Thing.pelt, { questOnly: true }),
      ];
    },
  );
  const itemsOn = (guid) => find(alda.ask('CMSG_LOOT', { guid }), 'SMSG_LOOT_RESPONSE').loot.items.length;
  expect(itemsOn(slay())).toBe(0);
  expect(namesIn(alda.ask('CMSG_AUTOSTORE_LOOT_ITEM', { slot: 0 }))).toEqual([
    'SMSG_INVENTORY_CHANGE_FAILURE',
  ]);
  accept(1);
  const [first, second] = [slay(), slay()];
  expect(itemsOn(first)).toBe(1);
  expect(namesIn(alda.ask('CMSG_AUTOSTORE_LOOT_ITEM', { slot: 0 }))).toEqual([
    'SMSG_LOOT_REMOVED',
    'SMSG_QUESTUPDATE_ADD_ITEM',
    'SMSG_ITEM_PUSH_RESULT',
  ]);
  expect([stateOf(1), itemsOn(second)]).toEqual(['finished', 0]);
  stage.emptyBags('Alda');
  arena.run(500);
  expect([stateOf(1), slot(0).state]).toEqual(['unfinished', 0]);
});

test('an item counts when it is used on its target, alive or dead as it asks, and a kill does not', async () => {
  const objectives = [{ ...prey, count: 1, spell: Charm.prod, item: Thing.wand }];
  const given = quest(1, { objectives, givenItem: { id: Thing.wand, count: 1 } });
  const { accept, slay, useItem, arena, alda, npc, stateOf } = await openCamp([given], ({ items }) => {
    items.find(({ id }) => id === Thing.wand).targets = [{ creature: Beast.prey, dead: true }];
  });
  const prod = (unit) =>
    find(useItem(Thing.wand, { flags: TargetFlag.unit, unit }), 'SMSG_CAST_RESULT').reason;
  accept(1);
  const corpse = slay();
  expect([prod(npc), prod(arena.spawn(Beast.prey, arena.ahead(alda, 3)))]).toEqual([
    CastFailure.badTarget,
    CastFailure.badTarget,
  ]);
  expect(stateOf(1)).toBe('unfinished');
  expect([prod(corpse), stateOf(1)]).toEqual([undefined, 'finished']);
});

test('a talk is offered only on its quest, and its last option does the deed', async () => {
  const objectives = [
    { kind: 'talk', creature: GIVER, options: ['Go on', 'I see'] },
    { kind: 'creature', id: 99, count: 1, slot: 0 },
  ];
  const option = { action: GossipAction.talk, npcFlags: NpcFlag.gossip };
  const { accept, alda, npc, slot, stateOf, countOf } = await openCamp(
    [quest(1, { objectives })],
    (content) => {
      const traits = { npcFlags: NpcFlag.gossip | NpcFlag.questGiver, gossipMenu: 901 };
      Object.assign(
        content.creatures.findLast(({ id }) => id === GIVER),
        traits,
      );
      const condition = { kind: 'quest', id: 1, state: 'unfinished' };
      const gives = { id: Thing.note, count: 1 };
      content.gossipMenus.push(
        {
          id: 901,
          options: [
            { ...option, text: 'Go on', nextMenu: 902, condition },
            { ...option, text: 'Thanks', credits: 99, gives, condition },
          ],
        },
        { id: 902, options: [{ ...option, text: 'I see', completes: 1 }] },
      );
    },
  );
  const hello = () => find(alda.ask('CMSG_GOSSIP_HELLO', { npc }), 'SMSG_GOSSIP_MESSAGE').options;
  const choose = (index) => namesIn(alda.ask('CMSG_GOSSIP_SELECT_OPTION', { npc, option: index }));
  expect(hello()).toEqual([]);
  accept(1);
  expect(hello()).toHaveLength(2);
  expect([choose(0), choose(0)]).toEqual([
    ['SMSG_GOSSIP_MESSAGE'],
    ['SMSG_GOSSIP_COMPLETE', 'SMSG_QUESTUPDATE_COMPLETE'],
  ]);
  // As on CMaNGOS, the slot says so too early.
  expect([slot(0).state, stateOf(1)]).toEqual([QuestSlotState.complete, 'unfinished']);
  hello();
  choose(1);
  choose(1);
  expect([stateOf(1), countOf(Thing.note)]).toEqual(['finished', 1]);
});

test('time runs out even on a finished quest, which can be taken again once it is abandoned', async () => {
  const { accept, arena, alda, slot, handIn, refusals, stateOf } = await openCamp([
    quest(1, { limitSeconds: 5 }),
  ]);
  accept(1);
  expect(slot(0).deadline).toBe(alda.ask('CMSG_QUERY_TIME')[0].unixSeconds + 5);
  arena.run(5000);
  expect(alda.last('SMSG_QUESTUPDATE_FAILEDTIMER').quest).toBe(1);
  expect(slot(0)).toMatchObject({ state: QuestSlotState.failed, deadline: 1 });
  handIn(1);
  accept(1);
  expect(refusals()).toEqual(['unfinished', 'taken']);
  alda.ask('CMSG_QUESTLOG_REMOVE_QUEST', { slot: 0 });
  accept(1);
  handIn(1);
  arena.run(6000);
  expect([stateOf(1), arena.book().quests]).toEqual([
    undefined,
    { accepted: [1, 1], done: [1], failed: [1], abandoned: [1] },
  ]);
});

test('death fails only the quests that say so', async () => {
  const quests = [
    quest(1, { objectives: [prey], flags: QuestFlag.stayAlive }),
    quest(2, { objectives: [prey] }),
  ];
  const { accept, stage, arena } = await openCamp(quests);
  accept(1);
  accept(2);
  stage.kill('Alda');
  expect(arena.book().questLog).toEqual({ 1: 'failed', 2: 'unfinished' });
});

test('progress is a gain to the stall clock, and taking a quest over and over is not', async () => {
  const { accept, alda, arena } = await openCamp([quest(1), quest(2)]);
  const idle = (seconds) => arena.run(1000 * seconds);
  accept(1);
  idle(70);
  accept(2);
  idle(70);
  expect(arena.book().stalledSeconds).toBe(0);
  alda.ask('CMSG_QUESTLOG_REMOVE_QUEST', { slot: 0 });
  accept(1);
  idle(70);
  expect(arena.book().stalledSeconds).toBeGreaterThan(120);
});
