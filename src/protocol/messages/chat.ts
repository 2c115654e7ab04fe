import { list, repeated, sized } from '../codec/collections.ts';
import { message } from '../codec/message.ts';
import { guid, remainingBytes, text, u8, u32 } from '../codec/primitives.ts';
import { given, ifOneOf, struct, unless, when } from '../codec/struct.ts';
import { ChatType, FriendResult } from '../constants/chat.ts';

const sizedText = sized(u32, text);

/** Players' speech has a second guid, for whose head the bubble hangs over. */
const SPOKEN: number[] = [ChatType.say, ChatType.party, ChatType.yell];
const MONSTER_SPOKEN = [ChatType.monsterSay, ChatType.monsterYell];
/** These name their sender but give no guid for it. */
const NAME_ONLY: number[] = [
  ChatType.monsterEmote,
  ChatType.monsterWhisper,
  ChatType.bossWhisper,
  ChatType.bossEmote,
];
const FROM_MONSTER = [...MONSTER_SPOKEN, ...NAME_ONLY];

const FRIEND_OFFLINE = 0;
const whereabouts = struct({ zone: u32, level: u32, class: u32 });
const friend = struct({ guid, status: u8, whereabouts: unless('status', FRIEND_OFFLINE, whereabouts) });

const whoListing = struct({ name: text, guild: text, level: u32, class: u32, race: u32, zone: u32 });

export const clientChat = {
  CMSG_MESSAGECHAT: message(149, {
    type: u32,
    language: u32,
    /** The player or the channel. */
    to: ifOneOf('type', [ChatType.whisper, ChatType.channel], text),
    text,
  }),
  CMSG_TEXT_EMOTE: message(260, { textEmote: u32, variant: u32, target: guid }),
  CMSG_JOIN_CHANNEL: message(151, { channel: text, password: text }),
  CMSG_LEAVE_CHANNEL: message(152, { channel: text }),
  CMSG_ADD_FRIEND: message(105, { name: text }),
  CMSG_DEL_FRIEND: message(106, { guid }),
  CMSG_WHO: message(98, {
    minLevel: u32,
    maxLevel: u32,
    name: text,
    guild: text,
    raceMask: u32,
    classMask: u32,
    zones: list(u32, u32),
    words: list(u32, text),
  }),
};

export const serverChat = {
  SMSG_MESSAGECHAT: message(150, {
    type: u8,
    language: u32,
    channel: ifOneOf('type', [ChatType.channel], struct({ name: text, senderRank: u32 })),
    bubbleOwner: ifOneOf('type', SPOKEN, guid),
    sender: when('type', (type) => !NAME_ONLY.includes(type), guid),
    monster: ifOneOf('type', FROM_MONSTER, struct({ name: sizedText, target: guid })),
    text: sizedText,
    /** Away, busy or game master. */
    tag: u8,
  }),
  SMSG_CHAT_PLAYER_NOT_FOUND: message(681, { name: text }),
  SMSG_NOTIFICATION: message(459, { text }),
  SMSG_CHANNEL_NOTIFY: message(153, { notice: u8, channel: text, details: remainingBytes }),
  SMSG_EXPECTED_SPAM_RECORDS: message(818, { patterns: list(u32, text) }),
  SMSG_EMOTE: message(259, { emote: u32, guid }),
  SMSG_TEXT_EMOTE: message(261, { guid, textEmote: u32, variant: u32, targetName: sizedText }),
  SMSG_FRIEND_LIST: message(103, { friends: list(u8, friend) }),
  SMSG_FRIEND_STATUS: message(104, {
    result: u8,
    guid,
    presence: ifOneOf(
      'result',
      [FriendResult.online, FriendResult.addedOnline],
      struct({ status: u8, whereabouts }),
    ),
  }),
  SMSG_IGNORE_LIST: message(107, { ignored: list(u8, guid) }),
  SMSG_WHO: message(99, { listed: u32, matching: u32, players: given('listed', repeated(whoListing)) }),
};
