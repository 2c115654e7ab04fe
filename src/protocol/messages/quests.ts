import { array, list } from '../codec/collections.ts';
import { family, message } from '../codec/message.ts';
import { bool32, f32, guid, i32, text, u8, u32 } from '../codec/primitives.ts';
import { filler, struct } from '../codec/struct.ts';

const itemCount = struct({ item: u32, count: u32 });
const shownItems = list(u32, struct({ item: u32, count: u32, displayId: u32 }));
/** A negative sum is one that the quest takes. */
const shownRewards = { choices: shownItems, rewards: shownItems, money: i32 };

export const questListing = struct({ quest: u32, icon: u32, level: i32, title: text });

/** The top bit of `target` marks a game object. */
const objective = struct({ target: u32, targetCount: u32, item: u32, itemCount: u32 });
const reputation = struct({ faction: u32, value: i32 });

const dialogue = { giver: guid, quest: u32 };

export const clientQuests = {
  CMSG_QUEST_QUERY: message(92, { quest: u32 }),
  ...family({ CMSG_QUESTGIVER_STATUS_QUERY: 386, CMSG_QUESTGIVER_HELLO: 388 }, { giver: guid }),
  ...family(
    {
      CMSG_QUESTGIVER_QUERY_QUEST: 390,
      CMSG_QUESTGIVER_ACCEPT_QUEST: 393,
      CMSG_QUESTGIVER_COMPLETE_QUEST: 394,
      CMSG_QUESTGIVER_REQUEST_REWARD: 396,
    },
    dialogue,
  ),
  CMSG_QUESTGIVER_CHOOSE_REWARD: message(398, { ...dialogue, choice: u32 }),
  CMSG_QUESTLOG_REMOVE_QUEST: message(404, { slot: u8 }),
  CMSG_QUESTGIVER_CANCEL: message(400),
  CMSG_QUESTLOG_SWAP_QUEST: message(403, { slot: u8, toSlot: u8 }),
  ...family({ CMSG_QUEST_CONFIRM_ACCEPT: 411, CMSG_PUSHQUESTTOPARTY: 413 }, { quest: u32 }),
  MSG_QUEST_PUSH_RESULT: message(630, { player: guid, result: u8 }),
};

export const serverQuests = {
  SMSG_QUEST_QUERY_RESPONSE: message(93, {
    quest: u32,
    method: u32,
    level: i32,
    zoneOrSort: i32,
    type: u32,
    reputation,
    oppositeReputation: reputation,
    nextQuest: u32,
    money: i32,
    moneyAtMaxLevel: u32,
    rewardSpell: u32,
    sourceItem: u32,
    flags: u32,
    rewards: array(4, itemCount),
    choices: array(6, itemCount),
    marker: struct({ map: u32, x: f32, y: f32, option: u32 }),
    title: text,
    summary: text,
    details: text,
    endText: text,
    objectives: array(4, objective),
    objectiveTexts: array(4, text),
  }),
  SMSG_QUESTGIVER_STATUS: message(387, { giver: guid, status: u32 }),
  /** Sent for two or more quests; a giver with one shows that one. */
  SMSG_QUESTGIVER_QUEST_LIST: message(389, {
    giver: guid,
    greeting: text,
    emoteDelayMs: u32,
    emote: u32,
    quests: list(u8, questListing),
  }),
  SMSG_QUESTGIVER_QUEST_DETAILS: message(392, {
    ...dialogue,
    title: text,
    details: text,
    summary: text,
    acceptable: bool32,
    ...shownRewards,
    rewardSpell: u32,
    emotes: list(u32, struct({ emote: u32, delayMs: u32 })),
  }),
  SMSG_QUESTGIVER_REQUEST_ITEMS: message(395, {
    ...dialogue,
    title: text,
    text,
    emoteDelayMs: u32,
    emote: u32,
    closeOnCancel: bool32,
    money: u32,
    items: shownItems,
    unused: filler(u32, 2),
    /** The quest can be completed if none of the three is 0. */
    conditions: array(3, u32),
  }),
  SMSG_QUESTGIVER_OFFER_REWARD: message(397, {
    ...dialogue,
    title: text,
    text,
    completable: bool32,
    emotes: list(u32, struct({ delayMs: u32, emote: u32 })),
    ...shownRewards,
    rewardSpell: u32,
    castSpell: u32,
  }),
  SMSG_QUESTGIVER_QUEST_COMPLETE: message(401, {
    quest: u32,
    unused: filler(u32, 3),
    experience: u32,
    money: i32,
    rewards: list(u32, itemCount),
  }),
  SMSG_QUESTGIVER_QUEST_INVALID: message(399, { reason: u32 }),
  /** vMaNGOS means that there is no room for an item. CMaNGOS sends it in place of `SMSG_QUESTUPDATE_FAILED`. */
  SMSG_QUESTGIVER_QUEST_FAILED: message(402, { quest: u32, reason: u32 }),
  SMSG_QUESTLOG_FULL: message(405),
  /** The last says only that the quest's place is explored or its event is over. */
  ...family(
    { SMSG_QUESTUPDATE_FAILED: 406, SMSG_QUESTUPDATE_FAILEDTIMER: 407, SMSG_QUESTUPDATE_COMPLETE: 408 },
    { quest: u32 },
  ),
  SMSG_QUEST_CONFIRM_ACCEPT: message(412, { quest: u32, title: text, player: guid }),
  SMSG_QUESTUPDATE_ADD_KILL: message(409, {
    quest: u32,
    target: u32,
    count: u32,
    required: u32,
    victim: guid,
  }),
  SMSG_QUESTUPDATE_ADD_ITEM: message(410, { item: u32, count: u32 }),
  MSG_QUEST_PUSH_RESULT: message(630, { player: guid, result: u8 }),
};
