import { array, remaining } from '../codec/collections.ts';
import { message } from '../codec/message.ts';
import { bool, bool32, guid, i32, u8, u32 } from '../codec/primitives.ts';
import { filler, ifOneOf, struct } from '../codec/struct.ts';
import { TradeStatus } from '../constants/market.ts';

const offeredItem = struct({
  slot: u8,
  item: u32,
  displayId: u32,
  count: u32,
  wrapped: bool32,
  wrapper: guid,
  enchantment: u32,
  creator: guid,
  charges: i32,
  randomSuffix: u32,
  randomProperty: u32,
  lock: u32,
  maxDurability: u32,
  durability: u32,
});

export const clientTrade = {
  CMSG_INITIATE_TRADE: message(278, { player: guid }),
  CMSG_BEGIN_TRADE: message(279),
  CMSG_BUSY_TRADE: message(280),
  CMSG_IGNORE_TRADE: message(281),
  CMSG_UNACCEPT_TRADE: message(283),
  CMSG_CLEAR_TRADE_ITEM: message(286, { tradeSlot: u8 }),
  CMSG_SET_TRADE_ITEM: message(285, { tradeSlot: u8, bag: u8, slot: u8 }),
  CMSG_SET_TRADE_GOLD: message(287, { money: u32 }),
  CMSG_ACCEPT_TRADE: message(282, { unused: filler(u32, 1) }),
  CMSG_CANCEL_TRADE: message(284),
};

export const serverTrade = {
  SMSG_TRADE_STATUS: message(288, {
    status: u32,
    player: ifOneOf('status', [TradeStatus.proposed], guid),
    failure: ifOneOf('status', [TradeStatus.failed], struct({ error: u32, theirs: bool, category: u32 })),
    slot: ifOneOf('status', [TradeStatus.onlyConjured], u8),
  }),
  SMSG_TRADE_STATUS_EXTENDED: message(289, {
    theirs: bool,
    slotCounts: array(2, u32),
    money: u32,
    /** Cast on the item in the last slot, which is not traded. */
    spell: u32,
    items: remaining(offeredItem),
  }),
};
