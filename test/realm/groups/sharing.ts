import { expect, test } from 'vitest';
import { ShareResult, VOTES } from '../../../src/protocol/constants/group.ts';
import { LootAccess } from '../../../src/protocol/constants/items.ts';
import { DynamicFlag } from '../../../src/protocol/constants/objects.ts';
import { QuestFlag } from '../../../src/protocol/constants/quests.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { Beast, item, JUNK } from '../arena.ts';
import { drop, quest } from '../quests/camp.ts';
import { openCompany } from './company.ts';

const PRIZE = 70_010;
const HUNT = 9001;

function withPrize({ content }) {
  content.items.push(item({ id: PRIZE, quality: 2 }));
  content.creatureLoot.find(({ id }) => id === Beast.prey).drops.push(drop(PRIZE));
}

function withHunt({ content }) {
  const objectives = [{ kind: 'creature', id: Beast.prey, count: 2, slot: 0 }];
  content.quests.push(quest(HUNT, { givers: [], enders: [], flags: QuestFlag.sharable, objectives }));
}

function slay(arena, player) {
  const prey = arena.spawn(Beast.prey, arena.ahead(player, 3));
  player.ask('CMSG_ATTACKSWING', { target: prey });
  arena.runUntil(() => !arena.stage.isAlive(prey));
  arena.run(100);
  return prey;
}

const mayLoot = (player, corpse) =>
  (player.field(UnitField.dynamicFlags, corpse) & DynamicFlag.lootable) !== 0;

function shownTo(player, guid) {
  const { loot } = player.ask('CMSG_LOOT', { guid }).find(({ name }) => name === 'SMSG_LOOT_RESPONSE');
  return loot?.items.map(({ item, access }) => [item, access]);
}

test.each([
  // The first is what CMaNGOS was seen to give.
  { levels: [2, 1], shares: [29, 15] },
  { levels: [1, 1, 1, 1, 1], shares: [14, 14, 14, 14, 14] },
  { levels: [1, 9], shares: [4, 0] },
])('levels $levels share a kill of level 1 as $shares', async ({ levels, shares }) => {
  const { arena, stage, players } = await openCompany(levels.length);
  for (const [index, name] of stage.groupOf('Alda').entries()) stage.setLevel(name, levels[index]);
  slay(arena, players[0]);
  expect(arena.deeds('killed').map(({ experience }) => experience)).toEqual(shares);
});

test('a shared quest reaches those near, and a kill counts for all within 74 yards', async () => {
  const { arena, stage, players } = await openCompany(4, { alter: withHunt });
  const [alda, bren] = players;
  for (const name of ['Alda', 'Dain']) stage.giveQuest(name, HUNT);
  stage.teleport('Cora', arena.ahead(alda, 15));
  stage.teleport('Dain', arena.ahead(alda, 85));
  arena.run(1000);
  const results = alda
    .ask('CMSG_PUSHQUESTTOPARTY', { quest: HUNT })
    .filter(({ name, result }) => name === 'MSG_QUEST_PUSH_RESULT' && result !== ShareResult.sharing);
  expect(results.map(({ result }) => result)).toEqual([ShareResult.tooFar, ShareResult.tooFar]);
  bren.ask('CMSG_QUESTGIVER_ACCEPT_QUEST', bren.last('SMSG_QUESTGIVER_QUEST_DETAILS'));
  expect(alda.last('MSG_QUEST_PUSH_RESULT')).toMatchObject({
    player: bren.guid,
    result: ShareResult.accepted,
  });
  slay(arena, alda);
  expect(arena.deeds('questAdvanced').map(({ bot }) => bot)).toEqual(['Alda', 'Bren']);
  expect(arena.deeds('killed').map(({ bot }) => bot)).toEqual(['Alda', 'Bren', 'Cora']);
});

test('corpses go round in turn, their money is split, and what one leaves is open to all', async () => {
  const { arena, players } = await openCompany(3, { grouped: 2 });
  const [alda, bren, cora] = players;
  const [first, second] = [slay(arena, alda), slay(arena, alda)];
  expect([shownTo(cora, first), shownTo(bren, first)]).toEqual([undefined, []]);
  bren.ask('CMSG_LOOT_MONEY');
  expect(['Alda', 'Bren', 'Cora'].map((name) => arena.book(name).copper)).toEqual([3, 3, 0]);
  expect([mayLoot(alda, first), mayLoot(bren, first)]).toEqual([true, false]);
  expect([shownTo(alda, second), shownTo(alda, first)]).toEqual([[], [[JUNK.id, LootAccess.take]]]);
  alda.ask('CMSG_LOOT_RELEASE', { guid: first });
  expect(shownTo(bren, first)).toEqual([[JUNK.id, LootAccess.take]]);
});

test.each([
  { votes: ['greed', 'need', 'greed'], winner: 'Bren' },
  { votes: ['pass', 'pass', 'greed'], winner: 'Cora' },
  { votes: ['greed'], winner: 'Alda' },
  { votes: ['pass', 'pass', 'pass'], winner: undefined },
])('with the votes $votes, a fine item goes to $winner', async ({ votes, winner }) => {
  const { arena, players } = await openCompany(3, { alter: withPrize });
  const [alda, bren] = players;
  const corpse = slay(arena, alda);
  expect(shownTo(alda, corpse)).toContainEqual([PRIZE, LootAccess.viewOnly]);
  const { source, slot } = bren.last('SMSG_LOOT_START_ROLL');
  alda.ask('CMSG_AUTOSTORE_LOOT_ITEM', { slot });
  for (const [index, vote] of votes.entries())
    players[index].ask('CMSG_LOOT_ROLL', { source, slot, vote: VOTES.indexOf(vote) });
  if (votes.length < players.length) {
    expect(arena.deeds('looted')).toEqual([]);
    arena.run(60_000);
  }
  expect(arena.deeds('looted').map(({ bot, item }) => [bot, item])).toEqual(winner ? [[winner, PRIZE]] : []);
  if (!winner) expect(shownTo(bren, corpse)).toEqual([[PRIZE, LootAccess.take]]);
});
