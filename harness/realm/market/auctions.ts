import { cutOf, raiseOver } from '../../../src/atlas/auction-rules.ts';
import { AuctionNews } from '../../../src/protocol/constants/market.ts';
import { MailFlag, Stationery } from '../../../src/protocol/constants/town.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import type { Stack } from '../entities/item.ts';
import type { Player } from '../entities/player.ts';
import { blankDraft, type Draft } from '../town/letters.ts';
import { post } from '../town/post.ts';
import type { World } from '../world.ts';

// An auction from its opening to its end, and the letters that the house sends about it.

export interface Auction {
  id: number;
  house: number;
  owner: Guid;
  stack: Stack;
  firstBid: number;
  /** 0 for none. */
  buyout: number;
  deposit: number;
  /** Both 0 until somebody bids. */
  bidder: Guid;
  bid: number;
  endsAtMs: number;
}

/** It is stored with its owner. */
export type StoredAuction = Omit<Auction, 'owner' | 'endsAtMs'> & { leftMs: number };

const noticeOf = ({ id, house, stack, bidder, bid }: Auction) => ({
  auction: id,
  house,
  item: stack.entry,
  randomProperty: 0,
  bidder,
  bid,
  raise: raiseOver(bid),
});

/** The figures from which a client words an invoice. */
const invoice = (other: Guid, ...figures: number[]): string =>
  [other.toString(16).padStart(16), ...figures].join(':');

function write(
  to: Player,
  { house, stack }: Auction,
  news: keyof typeof AuctionNews,
  rest: Partial<Draft>,
): void {
  const draft = blankDraft(0, `${stack.entry}:0:${AuctionNews[news]}`);
  post(to, { ...draft, house, stationery: Stationery.auction, flags: MailFlag.copied, ...rest });
}

function strikeOff(world: World, auction: Auction): Player | undefined {
  const owner = world.characters.get(auction.owner);
  world.auctions.delete(auction.id);
  owner?.auctions.delete(auction);
  return owner;
}

/** To the highest bidder, or with none back to its owner. */
export function close(world: World, auction: Auction): void {
  const { stack, bid, buyout, deposit, house } = auction;
  const [owner, bidder] = [strikeOff(world, auction), world.characters.get(auction.bidder)];
  const goods = { item: stack.entry, count: stack.count };
  const cut = cutOf(house, bid);
  owner?.send('SMSG_AUCTION_OWNER_NOTIFICATION', { ...noticeOf(auction), bidder: 0 });
  if (owner && bid === 0) {
    owner.record({ kind: 'auctionExpired', ...goods });
    write(owner, auction, 'expired', { stack });
  } else if (owner) {
    owner.record({ kind: 'auctionSold', copper: bid - cut, ...goods });
    const text = invoice(auction.bidder, bid, buyout, deposit, cut);
    write(owner, auction, 'sold', { copper: bid + deposit - cut, text });
  }
  if (!bidder) return;
  bidder.record({ kind: 'auctionWon', copper: bid, ...goods });
  bidder.send('SMSG_AUCTION_BIDDER_NOTIFICATION', { ...noticeOf(auction), bid: 0 });
  write(bidder, auction, 'won', { stack, text: invoice(auction.owner, bid, buyout) });
}

export function open(owner: Player, { leftMs, ...terms }: StoredAuction): void {
  const { world } = owner;
  const auction = { ...terms, owner: owner.guid, endsAtMs: world.nowMs + leftMs };
  world.auctions.set(auction.id, auction);
  world.lastAuctionId = Math.max(world.lastAuctionId, auction.id);
  owner.auctions.add(auction);
  world.clock.after(leftMs, () => world.auctions.has(auction.id) && close(world, auction));
}

/** The last bidder gets its money back, unless it has only raised its own bid. */
export function takeBid(bidder: Player, auction: Auction, bid: number): void {
  const { world } = bidder;
  const rival = world.characters.get(auction.bidder);
  if (rival && rival !== bidder) {
    rival.send('SMSG_AUCTION_BIDDER_NOTIFICATION', noticeOf(auction));
    write(rival, auction, 'outbid', { copper: auction.bid });
  }
  auction.bidder = bidder.guid;
  auction.bid = bid;
  if (bid === auction.buyout) close(world, auction);
  else world.characters.get(auction.owner)?.send('SMSG_AUCTION_OWNER_NOTIFICATION', noticeOf(auction));
}

export function withdraw(owner: Player, auction: Auction): void {
  const bidder = owner.world.characters.get(auction.bidder);
  strikeOff(owner.world, auction);
  bidder?.send('SMSG_AUCTION_REMOVED_NOTIFICATION', noticeOf(auction));
  if (bidder) write(bidder, auction, 'withdrawn', { copper: auction.bid });
  write(owner, auction, 'cancelled', { stack: auction.stack });
}
