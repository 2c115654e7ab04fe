import { array, list, remaining } from '../codec/collections.ts';
import { family, message } from '../codec/message.ts';
import { bool, f32, guid, i32, text, u8, u32 } from '../codec/primitives.ts';
import { filler, optional, struct } from '../codec/struct.ts';
import { questListing } from './quests.ts';

const gossipOption = struct({ option: u32, icon: u8, asksForCode: bool, text });
const greeting = struct({
  probability: f32,
  maleText: text,
  femaleText: text,
  language: u32,
  emotes: array(3, struct({ delayMs: u32, emote: u32 })),
});

const ware = struct({
  slot: u32,
  item: u32,
  displayId: u32,
  /** -1 if it never runs out. */
  stock: i32,
  price: u32,
  maxDurability: u32,
  bundleSize: u32,
});

const lesson = struct({
  spell: u32,
  state: u8,
  price: u32,
  talentPoints: u32,
  professionSlots: u32,
  requires: struct({ level: u8, skill: u32, skillValue: u32, spells: array(3, u32) }),
});

/** Dealings with gossips, vendors, trainers, bankers and flight masters. */
export const clientNpcs = {
  ...family(
    {
      CMSG_GOSSIP_HELLO: 379,
      CMSG_LIST_INVENTORY: 414,
      CMSG_TRAINER_LIST: 432,
      CMSG_BINDER_ACTIVATE: 437,
      CMSG_BANKER_ACTIVATE: 439,
      CMSG_BUY_BANK_SLOT: 441,
      CMSG_TAXINODE_STATUS_QUERY: 426,
      CMSG_TAXIQUERYAVAILABLENODES: 428,
    },
    { npc: guid },
  ),
  CMSG_GOSSIP_SELECT_OPTION: message(380, { npc: guid, option: u32, code: optional(text) }),
  CMSG_NPC_TEXT_QUERY: message(383, { textId: u32, npc: guid }),
  CMSG_BUY_ITEM: message(418, { npc: guid, item: u32, bundles: u8, unused: filler(u8, 1) }),
  /** A count of 0 sells the whole stack. */
  CMSG_SELL_ITEM: message(416, { npc: guid, itemGuid: guid, count: u8 }),
  /** An item of 0 repairs everything. */
  CMSG_REPAIR_ITEM: message(680, { npc: guid, itemGuid: guid }),
  CMSG_TRAINER_BUY_SPELL: message(434, { npc: guid, spell: u32 }),
  CMSG_ACTIVATETAXI: message(429, { npc: guid, fromNode: u32, toNode: u32 }),
  /** A flight of several hops. The servers work the fare out for themselves. */
  CMSG_ACTIVATETAXIEXPRESS: message(786, { npc: guid, copper: u32, nodes: list(u32, u32) }),
};

export const serverNpcs = {
  SMSG_GOSSIP_MESSAGE: message(381, {
    npc: guid,
    textId: u32,
    options: list(u32, gossipOption),
    quests: list(u32, questListing),
  }),
  SMSG_GOSSIP_COMPLETE: message(382),
  SMSG_GOSSIP_POI: message(548, { flags: u32, x: f32, y: f32, icon: u32, data: u32, name: text }),
  SMSG_NPC_TEXT_UPDATE: message(384, { textId: u32, greetings: array(8, greeting) }),
  /** An error code follows an empty list. */
  SMSG_LIST_INVENTORY: message(415, { npc: guid, wares: list(u8, ware), error: optional(u8) }),
  SMSG_BUY_ITEM: message(420, { npc: guid, slot: u32, stock: i32, bundles: u32 }),
  SMSG_BUY_FAILED: message(421, { npc: guid, item: u32, error: u8 }),
  /** Sent only when a sale fails. */
  SMSG_SELL_ITEM: message(417, { npc: guid, itemGuid: guid, error: u8 }),
  SMSG_TRAINER_LIST: message(433, { npc: guid, type: u32, lessons: list(u32, lesson), greeting: text }),
  SMSG_TRAINER_BUY_SUCCEEDED: message(435, { npc: guid, spell: u32 }),
  /** Only vMaNGOS sends it. CMaNGOS refuses a lesson in silence. */
  SMSG_TRAINER_BUY_FAILED: message(436, { npc: guid, spell: u32, error: u32 }),
  SMSG_SHOW_BANK: message(440, { npc: guid }),
  /** vMaNGOS sends it only on failure. */
  SMSG_BUY_BANK_SLOT_RESULT: message(442, { result: u32 }),
  SMSG_BINDER_CONFIRM: message(747, { npc: guid }),
  SMSG_PLAYERBOUND: message(344, { npc: guid, area: u32 }),
  SMSG_TAXINODE_STATUS: message(427, { npc: guid, known: bool }),
  SMSG_SHOWTAXINODES: message(425, { show: filler(u32, 1), npc: guid, node: u32, knownMask: remaining(u32) }),
  SMSG_NEW_TAXI_PATH: message(431),
  SMSG_ACTIVATETAXIREPLY: message(430, { result: u32 }),
};
