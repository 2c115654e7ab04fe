import { list } from '../codec/collections.ts';
import { message } from '../codec/message.ts';
import { guid, u8, u32 } from '../codec/primitives.ts';
import { filler, ifOneOf, struct, unless } from '../codec/struct.ts';
import { LootType } from '../constants/items.ts';

const randomised = { randomSuffix: filler(u32), randomProperty: u32 };

const lootItem = struct({ slot: u8, item: u32, count: u32, displayId: u32, ...randomised, access: u8 });

const rolledSlot = { source: guid, slot: u32 };
const rolledItem = { item: u32, ...randomised };

export const clientLoot = {
  CMSG_LOOT: message(349, { guid }),
  CMSG_LOOT_MONEY: message(350),
  CMSG_AUTOSTORE_LOOT_ITEM: message(264, { slot: u8 }),
  CMSG_LOOT_RELEASE: message(351, { guid }),
  CMSG_LOOT_ROLL: message(672, { ...rolledSlot, vote: u8 }),
  CMSG_OPEN_ITEM: message(172, { bag: u8, slot: u8 }),
};

export const serverLoot = {
  SMSG_LOOT_RESPONSE: message(352, {
    guid,
    lootType: u8,
    error: ifOneOf('lootType', [LootType.error], u8),
    loot: unless('lootType', LootType.error, struct({ money: u32, items: list(u8, lootItem) })),
  }),
  SMSG_LOOT_RELEASE_RESPONSE: message(353, { guid, released: filler(u8, 1) }),
  SMSG_LOOT_REMOVED: message(354, { slot: u8 }),
  SMSG_LOOT_MONEY_NOTIFY: message(355, { money: u32 }),
  SMSG_LOOT_CLEAR_MONEY: message(357),
  SMSG_LOOT_START_ROLL: message(673, { ...rolledSlot, ...rolledItem, countdownMs: u32 }),
  /** A need vote is announced as roll 0 and vote 0, a greed vote as roll 128 and vote 2. */
  SMSG_LOOT_ROLL: message(674, { ...rolledSlot, player: guid, ...rolledItem, roll: u8, vote: u8 }),
  /** The emulators differ on the order of the two random words. */
  SMSG_LOOT_ALL_PASSED: message(670, { ...rolledSlot, ...rolledItem }),
  SMSG_LOOT_ROLL_WON: message(671, { ...rolledSlot, ...rolledItem, winner: guid, roll: u8, vote: u8 }),
};
