import { expect, test } from 'vitest';
import { TradeStatus } from '../../../src/protocol/constants/market.ts';
import { JUNK } from '../arena.ts';
import { Goods, openMarket, own } from '../town/market.ts';

const statusesIn = (heard) =>
  heard
    .filter(({ name }) => name === 'SMSG_TRADE_STATUS')
    .map(({ status }) => Object.keys(TradeStatus).find((name) => TradeStatus[name] === status));

/** Alda and Bryn, with the window open. */
async function openTrade() {
  const market = await openMarket();
  const { arena, alda, stage } = market;
  const bryn = arena.join('warrior', 'Bryn');
  stage.emptyBags('Bryn');
  arena.run(1000);
  const ask = (client, name, message = {}) => statusesIn(client.ask(`CMSG_${name}`, message)).at(-1);
  ask(alda, 'INITIATE_TRADE', { player: bryn.guid });
  expect(ask(bryn, 'BEGIN_TRADE')).toBe('opened');
  return {
    ...market,
    ...{ bryn, ask },
    put: (client, held, tradeSlot = 0) => ask(client, 'SET_TRADE_ITEM', { ...held, tradeSlot }),
    accept(client) {
      arena.run(1000);
      return ask(client, 'ACCEPT_TRADE');
    },
    countOf: (name, id) =>
      arena.book(name).inventory.reduce((sum, held) => sum + (held.entry === id ? held.count : 0), 0),
  };
}

test('items and money change hands once both accept what is there, and the seventh slot stays', async () => {
  const { arena, alda, bryn, stage, give, ask, put, accept, countOf } = await openTrade();
  stage.setMoney('Bryn', 100);
  put(alda, give(Goods.bun, 7));
  put(alda, give(Goods.keepsake), 6);
  ask(bryn, 'SET_TRADE_GOLD', { money: 60 });
  accept(alda);
  ask(bryn, 'SET_TRADE_GOLD', { money: 40 });
  ask(bryn, 'SET_TRADE_GOLD', { money: 101 });
  expect([accept(bryn), accept(alda)]).toEqual([undefined, 'completed']);
  expect([countOf('Bryn', Goods.bun), countOf('Alda', Goods.bun), countOf('Alda', Goods.keepsake)]).toEqual([
    7, 0, 1,
  ]);
  expect([arena.book().copper, arena.book('Bryn').copper]).toEqual([40, 60]);
  expect(arena.deeds('traded')).toMatchObject([
    { bot: 'Alda', to: 'Bryn', count: 7 },
    { bot: 'Bryn', copper: 40 },
  ]);
});

test('what is bound, absent or already there cannot be put up, nor a change be accepted at once', async () => {
  const { arena, alda, give, put, ask } = await openTrade();
  const [bun, keepsake] = [give(Goods.bun), give(Goods.keepsake)];
  expect([put(alda, keepsake), put(alda, own(38)), put(alda, bun, 7)]).toEqual(Array(3).fill('cancelled'));
  arena.run(1000 - (arena.nowMs % 1000));
  expect([put(alda, bun), ask(alda, 'ACCEPT_TRADE'), put(alda, bun, 1)]).toEqual([
    'reopened',
    'reopened',
    'cancelled',
  ]);
});

test('full bags take nothing unless they give as much, and what was destroyed is not handed over', async () => {
  const { alda, bryn, stage, give, attempt, put, accept, countOf } = await openTrade();
  stage.give('Bryn', JUNK.id, 1000);
  const bun = give(Goods.bun);
  put(alda, give(Goods.sword));
  put(alda, bun, 1);
  attempt('CMSG_DESTROYITEM', { ...bun, count: 0 });
  expect([accept(alda), accept(bryn), countOf('Alda', Goods.sword)]).toEqual([undefined, 'reopened', 1]);
  put(bryn, own(23));
  expect([accept(alda), accept(bryn)]).toEqual([undefined, 'completed']);
  expect([countOf('Bryn', Goods.sword), countOf('Bryn', Goods.bun), countOf('Alda', JUNK.id)]).toEqual([
    1, 0, 5,
  ]);
});

test('a trade ends when one walks off, and none begins with oneself, a creature, the far or the dead', async () => {
  const { arena, alda, bryn, npc, stage, ask } = await openTrade();
  const propose = (player) => ask(alda, 'INITIATE_TRADE', { player });
  alda.runTo(arena.ahead(alda, 13));
  expect([alda.guid, npc, bryn.guid].map(propose)).toEqual(['busy', 'noTarget', 'tooFar']);
  stage.kill('Bryn');
  expect(propose(bryn.guid)).toBe('targetDead');
  expect(arena.deeds('traded')).toEqual([]);
});
