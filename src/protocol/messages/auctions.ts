import { list } from '../codec/collections.ts';
import { family, message } from '../codec/message.ts';
import { bool, guid, i32, text, u8, u32 } from '../codec/primitives.ts';
import { ifOneOf, optional, struct } from '../codec/struct.ts';
import { AuctionError } from '../constants/market.ts';

const listing = struct({
  auction: u32,
  item: u32,
  enchantment: u32,
  randomProperty: u32,
  randomSuffix: u32,
  count: u32,
  charges: i32,
  owner: guid,
  firstBid: u32,
  /** The least by which the next bid must exceed `bid`. */
  raise: u32,
  /** 0 for none. */
  buyout: u32,
  leftMs: u32,
  bidder: guid,
  bid: u32,
});

export const clientAuctions = {
  MSG_AUCTION_HELLO: message(597, { npc: guid }),
  CMSG_AUCTION_SELL_ITEM: message(598, {
    npc: guid,
    itemGuid: guid,
    firstBid: u32,
    buyout: u32,
    minutes: u32,
  }),
  CMSG_AUCTION_REMOVE_ITEM: message(599, { npc: guid, auction: u32 }),
  CMSG_AUCTION_LIST_ITEMS: message(600, {
    npc: guid,
    from: u32,
    name: text,
    minLevel: u8,
    maxLevel: u8,
    inventoryType: u32,
    class: u32,
    subclass: u32,
    quality: u32,
    usable: bool,
  }),
  CMSG_AUCTION_LIST_OWNER_ITEMS: message(601, { npc: guid, from: u32 }),
  CMSG_AUCTION_PLACE_BID: message(602, { npc: guid, auction: u32, bid: u32 }),
  CMSG_AUCTION_LIST_BIDDER_ITEMS: message(612, { npc: guid, from: u32, outbid: list(u32, u32) }),
};

export const serverAuctions = {
  MSG_AUCTION_HELLO: message(597, { npc: guid, house: u32 }),
  SMSG_AUCTION_COMMAND_RESULT: message(603, {
    auction: u32,
    action: u32,
    error: u32,
    inventoryError: ifOneOf('error', [AuctionError.inventory], u32),
    rival: ifOneOf('error', [AuctionError.higherBid], struct({ bidder: guid, bid: u32 })),
    /** After a bid that was taken, or that a rival's exceeds. */
    raise: optional(u32),
  }),
  ...family(
    {
      SMSG_AUCTION_LIST_RESULT: 604,
      SMSG_AUCTION_OWNER_LIST_RESULT: 605,
      SMSG_AUCTION_BIDDER_LIST_RESULT: 613,
    },
    { listings: list(u32, listing), total: u32 },
  ),
  /** A `bid` of 0 says that it has won. */
  SMSG_AUCTION_BIDDER_NOTIFICATION: message(606, {
    house: u32,
    auction: u32,
    bidder: guid,
    bid: u32,
    raise: u32,
    item: u32,
    randomProperty: u32,
  }),
  /** With no `bidder` the auction is over: sold, or with a `bid` of 0 expired. */
  SMSG_AUCTION_OWNER_NOTIFICATION: message(607, {
    auction: u32,
    bid: u32,
    raise: u32,
    bidder: guid,
    item: u32,
    randomProperty: u32,
  }),
  SMSG_AUCTION_REMOVED_NOTIFICATION: message(653, { auction: u32, item: u32, randomProperty: u32 }),
};
