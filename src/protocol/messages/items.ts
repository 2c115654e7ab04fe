import { message } from '../codec/message.ts';
import { bool32, guid, i32, u8, u16, u32 } from '../codec/primitives.ts';
import { filler, ifOneOf, struct, unless } from '../codec/struct.ts';
import { InventoryError } from '../constants/items.ts';
import { castTargets } from './spells.ts';

const place = { bag: u8, slot: u8 };

export const clientItems = {
  CMSG_USE_ITEM: message(171, { ...place, spellIndex: u8, targets: castTargets }),
  CMSG_AUTOEQUIP_ITEM: message(266, place),
  /** Into the first place that takes it in `toBag`: 0 for any bag, 255 for the backpack. */
  CMSG_AUTOSTORE_BAG_ITEM: message(267, { ...place, toBag: u8 }),
  CMSG_AUTOEQUIP_ITEM_SLOT: message(271, { itemGuid: guid, toSlot: u8 }),
  /** Out of the bank if it is in it, and otherwise into it. */
  CMSG_AUTOSTORE_BANK_ITEM: message(642, place),
  CMSG_AUTOBANK_ITEM: message(643, place),
  /** An item of 0 unloads. */
  CMSG_SET_AMMO: message(616, { item: u32 }),
  CMSG_SWAP_ITEM: message(268, { toBag: u8, toSlot: u8, ...place }),
  CMSG_SWAP_INV_ITEM: message(269, { slot: u8, toSlot: u8 }),
  CMSG_SPLIT_ITEM: message(270, { ...place, toBag: u8, toSlot: u8, count: u8 }),
  /** A count of 0 destroys the whole stack. */
  CMSG_DESTROYITEM: message(273, { ...place, count: u8, unused: filler(u8), unusedToo: filler(u16) }),
};

export const serverItems = {
  SMSG_ITEM_ENCHANT_TIME_UPDATE: message(491, { itemGuid: guid, slot: u32, seconds: u32, player: guid }),
  SMSG_ITEM_PUSH_RESULT: message(358, {
    player: guid,
    /** Given by someone, rather than looted. */
    received: bool32,
    created: bool32,
    announced: bool32,
    bag: u8,
    /** -1 if it went onto a stack. */
    slot: i32,
    item: u32,
    randomSuffix: u32,
    randomProperty: u32,
    count: u32,
  }),
  SMSG_INVENTORY_CHANGE_FAILURE: message(274, {
    error: u8,
    requiredLevel: ifOneOf('error', [InventoryError.levelTooLow], u32),
    items: unless('error', InventoryError.none, struct({ first: guid, second: guid, bagType: filler(u8) })),
  }),
  SMSG_OPEN_CONTAINER: message(275, { guid }),
};
