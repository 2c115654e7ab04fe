import { AuctionAction, AuctionError, TRADED_SLOTS, TradeStatus } from '../../protocol/constants/market.ts';
import type { Guid } from '../../protocol/guid.ts';
import type { ServerMessage } from '../../protocol/messages.ts';
import { Fact } from '../facts.ts';
import { hear, hearRefusal } from './dealings.ts';
import type { Observations, Witness } from './witness.ts';

const MOST_PLEAS = 8;
const MOST_NAMES = 200;

/** What a character may ask of a friend, by the word that it uses: "need water". */
const WANTS = ['arrows', 'bullets', 'food', 'water'] as const;
export type Want = (typeof WANTS)[number];
const PLEA = new RegExp(`^need (${WANTS.join('|')})\\b`, 'i');

export interface Listing {
  auction: number;
  item: number;
  count: number;
  owner: Guid;
  /** 0 for none. */
  buyout: number;
}

/** What an auctioneer has shown the character since it was greeted. */
export interface HouseWindow {
  house: number;
  own?: Listing[];
  /** By the key of its search. An answer does not say what was asked, so the key is kept as `awaited`. */
  pages: Map<string, { listings: Listing[]; total: number }>;
  awaited?: string;
  /** The auctions that it has bought out. */
  won: number[];
}

export interface Trade {
  partner: Guid;
  stage: 'proposed' | 'open' | 'completed' | 'ended';
  /** The partner has put something up, and has accepted the trade as it stands. */
  offersAnything: boolean;
  partnerAccepts: boolean;
  /** Any change takes back the character's own acceptance. */
  hasAccepted: boolean;
  changedAtMs: number;
  /** What the character has put up at its master's word. */
  own?: { items: Guid[] };
}

export interface MarketNews {
  house?: HouseWindow;
  /** The items that have come back from an auction with no bid. */
  unsold?: Set<number>;
  trade?: Trade;
  pleas?: { from: Guid; want: Want; atMs: number }[];
  /** Of the players that it has asked the server about. */
  names?: Map<Guid, string>;
}

export const proposedTrade = (partner: Guid): Trade => ({
  partner,
  stage: 'proposed',
  offersAnything: false,
  partnerAccepts: false,
  hasAccepted: false,
  changedAtMs: 0,
});

const listingsIn = ({ listings }: ServerMessage<'SMSG_AUCTION_LIST_RESULT'>): Listing[] =>
  listings.map(({ auction, item, count, owner, buyout }) => ({ auction, item, count, owner, buyout }));

function noteTrade({ view }: Witness, news: Partial<Trade>): void {
  const { trade } = view.dealings;
  if (trade && trade.stage !== 'completed' && trade.stage !== 'ended') Object.assign(trade, news);
  view.changed |= Fact.trade;
}

export const changeAt = (changedAtMs: number): Partial<Trade> => ({
  changedAtMs,
  hasAccepted: false,
  partnerAccepts: false,
});

export function hearPlea({ view, nowMs }: Witness, sender: Guid, text: string): void {
  const want = PLEA.exec(text)?.[1].toLowerCase() as Want | undefined;
  if (!want) return;
  const others = (view.dealings.pleas ?? []).filter(({ from }) => from !== sender);
  view.dealings.pleas = [...others, { from: sender, want, atMs: nowMs }].slice(-MOST_PLEAS);
  view.changed |= Fact.trade;
}

export const marketObservations: Observations = {
  MSG_AUCTION_HELLO: ({ view }, { house }) => hear(view, { house: { house, pages: new Map(), won: [] } }),
  SMSG_AUCTION_OWNER_LIST_RESULT({ view }, page) {
    if (view.dealings.house) view.dealings.house.own = listingsIn(page);
    view.changed |= Fact.dealings;
  },
  SMSG_AUCTION_LIST_RESULT({ view }, page) {
    const { house } = view.dealings;
    if (house?.awaited) house.pages.set(house.awaited, { listings: listingsIn(page), total: page.total });
    view.changed |= Fact.dealings;
  },
  SMSG_AUCTION_COMMAND_RESULT(witness, { auction, action, error }) {
    const { house } = witness.view.dealings;
    if (error !== AuctionError.ok) return hearRefusal(witness);
    if (action === AuctionAction.bid) house?.won.push(auction);
    else if (house) house.own = undefined;
    witness.view.changed |= Fact.dealings;
  },
  SMSG_TRADE_STATUS(witness, { status, player }) {
    const { view, nowMs } = witness;
    if (player) view.dealings.trade = proposedTrade(player);
    if (status === TradeStatus.proposed) noteTrade(witness, {});
    else if (status === TradeStatus.opened) noteTrade(witness, { stage: 'open', changedAtMs: nowMs });
    else if (status === TradeStatus.accepted) noteTrade(witness, { partnerAccepts: true });
    else if (status === TradeStatus.reopened) noteTrade(witness, changeAt(nowMs));
    else noteTrade(witness, { stage: status === TradeStatus.completed ? 'completed' : 'ended' });
  },
  SMSG_TRADE_STATUS_EXTENDED(witness, { theirs, money, items }) {
    const offersAnything = money > 0 || items.some(({ slot, item }) => slot < TRADED_SLOTS && item !== 0);
    if (theirs) noteTrade(witness, { offersAnything, ...changeAt(witness.nowMs) });
  },
  SMSG_NAME_QUERY_RESPONSE({ view }, { guid, name }) {
    const { names = new Map<Guid, string>() } = view.dealings;
    if (names.size >= MOST_NAMES) names.clear();
    hear(view, { names: names.set(guid, name) });
  },
};
