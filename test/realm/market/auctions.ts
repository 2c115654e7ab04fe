import { expect, test } from 'vitest';
import { Faction } from '../../../harness/world/content/factions.ts';
import { ItemClass } from '../../../src/atlas/content.ts';
import { AuctionError, OPEN_SEARCH } from '../../../src/protocol/constants/market.ts';
import { NpcFlag } from '../../../src/protocol/constants/objects.ts';
import { MailSender } from '../../../src/protocol/constants/town.ts';
import { Beast } from '../arena.ts';
import { Goods, mailbox, openMarket, own } from '../town/market.ts';

const [OWN_HOUSE, NEUTRAL_HOUSE] = [7, 8];

const errorIn = (heard) => {
  const error = heard.find(({ name }) => name === 'SMSG_AUCTION_COMMAND_RESULT')?.error;
  return Object.keys(AuctionError).find((name) => AuctionError[name] === error);
};
const pageIn = (heard) => heard.find(({ listings }) => listings);
const inboxOf = (client) =>
  client.ask('CMSG_GET_MAIL_LIST', { mailbox }).find(({ letters }) => letters).letters;

/** Alda, Bryn and Cora, with 10,000 copper each, before an auctioneer of their own team and a neutral one. */
async function openHouse({ isReopened = false, ...options } = {}) {
  const alter = ({ content }) => {
    const model = { ...content.creatures.find(({ id }) => id === Beast.dummy), npcFlags: NpcFlag.auctioneer };
    content.creatures.push(
      { ...model, id: OWN_HOUSE, factionTemplate: Faction.allianceGuard },
      { ...model, id: NEUTRAL_HOUSE, factionTemplate: 120 },
    );
    content.items.find(({ id }) => id === Goods.sword).name = 'Long Sword';
  };
  const market = await openMarket({ alter, ...options });
  const { arena, alda, stage, give, guidAt } = market;
  const [bryn, cora] = ['Bryn', 'Cora'].map((name) => arena.join('warrior', name));
  const [npc, neutral] = [OWN_HOUSE, NEUTRAL_HOUSE].map((entry) => arena.spawn(entry, arena.ahead(alda, 1)));
  if (!isReopened) for (const name of ['Alda', 'Bryn', 'Cora']) stage.setMoney(name, 10_000);
  arena.run(1000);
  const offer = (held, terms = {}) =>
    errorIn(
      alda.ask('CMSG_AUCTION_SELL_ITEM', {
        npc,
        itemGuid: guidAt(held),
        firstBid: 1000,
        buyout: 2000,
        minutes: 480,
        ...terms,
      }),
    );
  return {
    ...market,
    ...{ bryn, cora, npc, neutral, offer },
    list: (entry, terms) => offer(give(entry), terms),
    bid: (client, bid, terms) =>
      errorIn(client.ask('CMSG_AUCTION_PLACE_BID', { npc, auction: 1, bid, ...terms })),
    search: (filter) => pageIn(bryn.ask('CMSG_AUCTION_LIST_ITEMS', { npc, ...OPEN_SEARCH, ...filter })),
    purses: () => ['Alda', 'Bryn', 'Cora'].map((name) => arena.book(name).copper),
  };
}

test('a buyout repays the last bidder, and posts the item and the price with the deposit, less the cut', async () => {
  const { arena, alda, bryn, cora, list, bid, search, purses } = await openHouse();
  expect(list(Goods.sword)).toBe('ok');
  const bids = [
    [alda, 1000],
    [bryn, 999],
    [bryn, 1000],
    [cora, 1000],
    [cora, 1049],
    [bryn, 1050],
    [cora, 10_001],
  ];
  expect(bids.map(([client, copper]) => bid(client, copper))).toEqual([
    'ownAuction',
    'raiseTooSmall',
    'ok',
    'higherBid',
    'raiseTooSmall',
    'ok',
    undefined,
  ]);
  expect(search().listings).toMatchObject([{ bidder: bryn.guid, bid: 1050, raise: 50 }]);
  expect([bid(cora, 5000), bid(bryn, 2000)]).toEqual(['ok', 'notFound']);
  expect(purses()).toEqual([9900, 8950, 8000]);
  expect([alda, bryn, cora].flatMap(inboxOf)).toMatchObject([
    { senderType: MailSender.auction, subject: `${Goods.sword}:0:2`, money: 2000 + 100 - 100 },
    { subject: `${Goods.sword}:0:0`, money: 1050 },
    { subject: `${Goods.sword}:0:1`, attachment: { item: Goods.sword, count: 1 } },
  ]);
  expect(arena.deeds('auctionSold')).toMatchObject([{ bot: 'Alda', copper: 1900 }]);
  expect(arena.broken()).toEqual([]);
});

test('what is bound, conjured, absent, mispriced or beyond the purse is not listed, and nothing is lost', async () => {
  const { arena, stage, list, offer, give, search, slotOf } = await openHouse();
  const sword = give(Goods.sword);
  expect([list(Goods.keepsake), list(Goods.mirage), offer(own(38))]).toEqual(Array(3).fill('inventory'));
  const terms = [{ firstBid: 0 }, { minutes: 60 }, { buyout: 999 }, { buyout: 2 ** 32 - 1 }];
  expect(terms.map((each) => offer(sword, each))).toEqual([
    undefined,
    'internal',
    'higherBid',
    'notEnoughMoney',
  ]);
  stage.setMoney('Alda', 99);
  expect(offer(sword)).toBe('notEnoughMoney');
  expect([search().total, arena.book().copper, slotOf(Goods.sword)]).toEqual([0, 99, sword]);
});

test('the neutral house has its own auctions and higher fees, and cancelling after a bid costs the cut', async () => {
  const { alda, bryn, npc, neutral, list, bid, search, purses } = await openHouse();
  const cancel = (client, at) => errorIn(client.ask('CMSG_AUCTION_REMOVE_ITEM', { npc: at, auction: 1 }));
  list(Goods.sword, { npc: neutral });
  expect([search().total, search({ npc: neutral }).total]).toEqual([0, 1]);
  expect([bid(bryn, 1000), bid(bryn, 1000, { npc: neutral })]).toEqual(['notFound', 'ok']);
  expect(
    pageIn(bryn.ask('CMSG_AUCTION_LIST_BIDDER_ITEMS', { npc: neutral, from: 0, outbid: [] })).total,
  ).toBe(1);
  expect([cancel(bryn, neutral), cancel(alda, npc), cancel(alda, neutral)]).toEqual([
    'internal',
    'internal',
    'ok',
  ]);
  expect(purses()).toEqual([10_000 - 500 - 150, 9000, 10_000]);
  expect([alda, bryn].flatMap(inboxOf)).toMatchObject([
    { attachment: { item: Goods.sword } },
    { money: 1000 },
  ]);
});

test('a search has filters, and pages of fifty', async () => {
  const { list, search } = await openHouse();
  for (const entry of [Goods.sword, Goods.crown, Goods.mitre, ...Array(50).fill(Goods.tonic)]) list(entry);
  const found = (filter) => search(filter).listings.map(({ item }) => item);
  expect([search().listings.length, search({ from: 50 }).listings.length, search().total]).toEqual([
    50, 3, 53,
  ]);
  expect(found({ name: 'G SWO' })).toEqual([Goods.sword]);
  expect(found({ class: ItemClass.armor })).toEqual([Goods.crown, Goods.mitre]);
  expect(found({ class: ItemClass.armor, usable: true })).toEqual([]);
  expect([found({ minLevel: 40 }), found({ minLevel: 40, maxLevel: 49 })]).toEqual([[Goods.crown], []]);
  expect([found({ inventoryType: 13 }), found({ quality: 2 })]).toEqual([[Goods.sword], []]);
});

test('auctions outlast a restart, and end with the highest bid or back in the post', async () => {
  const records = new Map();
  const characters = {
    load: () => records.values(),
    put: (record) => records.set(record.id, structuredClone(record)),
  };
  const before = await openHouse({ characters });
  before.list(Goods.sword, { minutes: 120 });
  before.list(Goods.wand, { minutes: 120 });
  before.bid(before.bryn, 1200);
  const { auctions } = records.get(before.alda.guid);
  expect(auctions.map(({ leftMs }) => Math.round(leftMs / 60_000))).toEqual([120, 120]);
  for (const auction of auctions) auction.leftMs = 30_000;
  const { arena, alda, bryn, search } = await openHouse({ characters, isReopened: true });
  expect(search().listings).toMatchObject([
    { auction: 1, bid: 1200 },
    { auction: 2, bid: 0 },
  ]);
  arena.run(30_000);
  expect(search().total).toBe(0);
  expect([alda, bryn].flatMap(inboxOf)).toMatchObject([
    { subject: `${Goods.wand}:0:3`, attachment: { item: Goods.wand } },
    { money: 1200 + 25 - 60 },
    { attachment: { item: Goods.sword } },
  ]);
});
