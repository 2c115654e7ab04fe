import { expect, test } from 'vitest';
import { discoveryExperience } from '../../../harness/realm/quests/exploring.ts';
import { Effect, EffectTarget } from '../../../src/atlas/spells.ts';
import { NpcFlag } from '../../../src/protocol/constants/objects.ts';
import { Beast, JUNK } from '../arena.ts';
import { Charm, CLAN, charm, find, GIVER, namesIn, openCamp, quest, Thing } from './camp.ts';

const one = (id) => ({ id, count: 1 });
const pelts = { kind: 'item', id: Thing.pelt, count: 3 };

test('a reward comes in the servers’ order, and the next quest is offered', async () => {
  const reward = {
    ...{
      experience: 50,
      copper: 30,
      items: [one(Thing.note)],
      choices: [one(Thing.prize), one(Thing.medal)],
    },
    ...{ reputation: [{ faction: CLAN, points: 250 }], spell: 47_950 },
  };
  const quests = [quest(1, { objectives: [pelts], reward, next: 2 }), quest(2, { after: [[1]] })];
  const { accept, ask, handIn, stage, arena, countOf, slot } = await openCamp(quests, (content) =>
    charm(content, 47_950, {
      kind: Effect.learnSpell,
      targets: [EffectTarget.any, 0],
      triggerSpell: Charm.prod,
    }),
  );
  accept(1);
  expect(find(ask('COMPLETE_QUEST', 1), 'SMSG_QUESTGIVER_REQUEST_ITEMS').conditions[0]).toBe(0);
  expect(ask('REQUEST_REWARD', 1)).toEqual([]);
  stage.give('Alda', Thing.pelt, 4);
  expect(find(ask('COMPLETE_QUEST', 1), 'SMSG_QUESTGIVER_REQUEST_ITEMS').conditions[0]).toBe(3);
  expect(ask('REQUEST_REWARD', 1)).toMatchObject([{ money: 30, choices: [{ item: Thing.prize }, {}] }]);
  expect(namesIn(handIn(1, 1))).toEqual([
    ...[
      'SMSG_ITEM_PUSH_RESULT',
      'SMSG_ITEM_PUSH_RESULT',
      'SMSG_SET_FACTION_VISIBLE',
      'SMSG_SET_FACTION_STANDING',
    ],
    ...['SMSG_LOG_XPGAIN', 'SMSG_QUESTGIVER_QUEST_COMPLETE', 'SMSG_SPELL_GO', 'SMSG_LEARNED_SPELL'],
    'SMSG_QUESTGIVER_QUEST_DETAILS',
  ]);
  expect([Thing.pelt, Thing.note, Thing.prize, Thing.medal].map(countOf)).toEqual([1, 1, 0, 1]);
  expect(arena.book()).toMatchObject({ xp: 50, copper: 30, questsDone: 1, reputation: { [CLAN]: 750 } });
  expect(slot(0).id).toBe(0);
});

test('all of a reward needs room before the quest’s items are taken', async () => {
  const reward = { items: [one(Thing.note), one(Thing.prize)] };
  const { accept, handIn, stage, refusals, stateOf } = await openCamp([
    quest(1, { objectives: [pelts], reward }),
  ]);
  accept(1);
  stage.give('Alda', Thing.pelt, 3);
  stage.give('Alda', JUNK.id, 14 * JUNK.stackSize);
  expect(namesIn(handIn(1)).slice(-2)).toEqual([
    'SMSG_INVENTORY_CHANGE_FAILURE',
    'SMSG_QUESTGIVER_OFFER_REWARD',
  ]);
  expect([refusals(), stateOf(1)]).toEqual([['inventoryFull'], 'finished']);
});

test.each([
  [6, { experience: 1000, money: 0 }],
  [8, { experience: 600, money: 0 }],
  [30, { experience: 100, money: 0 }],
  [60, { experience: 0, money: 600 }],
])('at level %i a quest of level 1 pays %o', async (level, pay) => {
  const { accept, handIn, stage, arena } = await openCamp([quest(1, { reward: { experience: 1000 } })]);
  stage.setLevel('Alda', level);
  accept(1);
  expect(find(handIn(1), 'SMSG_QUESTGIVER_QUEST_COMPLETE')).toMatchObject(pay);
  expect(arena.book()).toMatchObject({ xp: pay.experience, copper: pay.money });
});

test('an instant, repeatable quest is handed in for as long as it can be paid for', async () => {
  const objectives = [pelts, { kind: 'copper', count: 10 }];
  const { handIn, stage, arena, refusals } = await openCamp([
    quest(1, { objectives, instant: true, repeatable: true }),
  ]);
  stage.give('Alda', Thing.pelt, 9);
  stage.setMoney('Alda', 25);
  for (let times = 0; times < 3; times++) handIn(1);
  stage.emptyBags('Alda');
  handIn(1);
  expect(arena.book()).toMatchObject({ copper: 5, quests: { accepted: [], done: [1, 1] } });
  expect(refusals()).toEqual(['money', 'itemNotFound']);
});

test('kills earn reputation up to their rank, which finishes a quest for it', async () => {
  const objectives = [{ kind: 'reputation', faction: CLAN, points: 3000 }];
  const { accept, slay, arena, alda, stateOf } = await openCamp(
    [quest(1, { objectives })],
    ({ creatures }) => {
      creatures.findLast(({ id }) => id === Beast.prey).reputation = [
        { faction: CLAN, points: 1500, maxRank: 3 },
      ];
    },
  );
  expect(namesIn(accept(1))).toContain('SMSG_SET_FACTION_VISIBLE');
  slay();
  expect(stateOf(1)).toBe('unfinished');
  slay();
  slay();
  expect(alda.last('SMSG_SET_FACTION_STANDING').factions).toEqual([{ index: 40, standing: 3000 }]);
  expect([stateOf(1), arena.book().reputation]).toEqual(['finished', { [CLAN]: 3500 }]);
});

test('a vendor takes a tenth off for one whom its faction honours', async () => {
  const { alda, npc, stage } = await openCamp([], ({ creatures, factionTemplates, items, vendors }) => {
    Object.assign(
      creatures.findLast(({ id }) => id === GIVER),
      { npcFlags: NpcFlag.vendor, factionTemplate: 907 },
    );
    factionTemplates.push({
      id: 907,
      faction: CLAN,
      groups: 0,
      friendlyGroups: 1,
      hostileGroups: 0,
      enemies: [],
      friends: [],
    });
    items.find(({ id }) => id === Thing.note).buyCopper = 105;
    vendors.push({ id: GIVER, wares: [{ item: Thing.note }] });
  });
  const priceAt = (points) => {
    stage.setReputation('Alda', CLAN, points);
    return find(alda.ask('CMSG_LIST_INVENTORY', { npc }), 'SMSG_LIST_INVENTORY').wares[0].price;
  };
  expect([priceAt(8999), priceAt(9000)]).toEqual([105, 94]);
});

test('an area that has a level gives experience once', async () => {
  const { arena, alda } = await openCamp([], ({ areas }) => {
    for (const area of areas) area.level = 3;
  });
  arena.run(2000);
  expect(alda.all('SMSG_EXPLORATION_EXPERIENCE')).toMatchObject([{ experience: 25 }]);
  expect(arena.book().xp).toBe(25);
  expect(
    [
      [1, 40],
      [20, 10],
      [40, 10],
    ].map(([own, area]) => discoveryExperience(own, area)),
  ).toEqual([55, 63, 0]);
});
