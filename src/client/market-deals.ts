import { OPEN_SEARCH } from '../protocol/constants/market.ts';
import { Stationery } from '../protocol/constants/town.ts';
import type { Guid } from '../protocol/guid.ts';
import { slotOf } from './inventory.ts';
import type { Procedures } from './procedure.ts';
import type { WorldView } from './world-view.ts';

export type Search = Partial<typeof OPEN_SEARCH>;

export interface MarketTerms {
  openHouse: { npc: Guid };
  listOwnAuctions: { npc: Guid };
  search: { npc: Guid; search: Search };
  /** `copper` is both the first bid and the buyout. */
  auction: { npc: Guid; item: Guid; copper: number; minutes: number };
  buyOut: { npc: Guid; auction: number; copper: number };
  sendItem: { npc: Guid; item: Guid; to: string; subject: string };
  askName: { npc: Guid };
}

/** The answer to a search, if it has been made since the auctioneer was greeted. */
export const pageFor = ({ dealings }: WorldView, search: Search) =>
  dealings.house?.pages.get(JSON.stringify(search));

export const MARKET_PROCEDURES: Procedures<MarketTerms> = {
  openHouse: {
    ask: (client, { npc }) => client.send('MSG_AUCTION_HELLO', { npc }),
    gauge: ({ dealings }) => dealings.house !== undefined,
  },
  listOwnAuctions: {
    ask: (client, { npc }) => client.send('CMSG_AUCTION_LIST_OWNER_ITEMS', { npc, from: 0 }),
    gauge: ({ dealings }) => dealings.house?.own !== undefined,
  },
  search: {
    ask(client, { npc, search }) {
      const { house } = client.view.dealings;
      if (house) house.awaited = JSON.stringify(search);
      client.send('CMSG_AUCTION_LIST_ITEMS', { npc, ...OPEN_SEARCH, ...search });
    },
    gauge: (view, { search }) => pageFor(view, search) !== undefined,
  },
  auction: {
    ask(client, { npc, item, copper, minutes }) {
      client.send('CMSG_AUCTION_SELL_ITEM', {
        npc,
        itemGuid: item,
        firstBid: copper,
        buyout: copper,
        minutes,
      });
      // Whatever the answer, and however late, it counts its auctions again before it adds another.
      if (client.view.dealings.house) client.view.dealings.house.own = undefined;
    },
    gauge: (view, { item }) => slotOf(view, item) !== undefined,
  },
  buyOut: {
    ask: (client, { npc, auction, copper }) =>
      client.send('CMSG_AUCTION_PLACE_BID', { npc, auction, bid: copper }),
    gauge: ({ dealings }, { auction }) => dealings.house?.won.includes(auction) ?? false,
  },
  sendItem: {
    ask: (client, { npc, item, to, subject }) =>
      client.send('CMSG_SEND_MAIL', {
        mailbox: npc,
        to,
        subject,
        text: '',
        stationery: Stationery.plain,
        package: 0,
        itemGuid: item,
        money: 0,
        cashOnDelivery: 0,
      }),
    gauge: (view, { item }) => slotOf(view, item) !== undefined,
  },
  askName: {
    ask: (client, { npc }) => client.send('CMSG_NAME_QUERY', { guid: npc }),
    gauge: ({ dealings }, { npc }) => dealings.names?.has(npc) ?? false,
  },
};
