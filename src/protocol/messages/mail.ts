import { list } from '../codec/collections.ts';
import { family, message } from '../codec/message.ts';
import { f32, guid, i32, text, u8, u32 } from '../codec/primitives.ts';
import { filler, ifOneOf, optional, struct } from '../codec/struct.ts';
import { MailResult, MailSender } from '../constants/town.ts';

const letter = struct({
  mail: u32,
  senderType: u8,
  player: ifOneOf('senderType', [MailSender.player], guid),
  senderId: ifOneOf('senderType', [MailSender.auction, MailSender.creature, MailSender.gameObject], u32),
  subject: text,
  textId: u32,
  package: u32,
  stationery: u32,
  attachment: struct({
    item: u32,
    enchantment: u32,
    randomProperty: u32,
    randomSuffix: u32,
    count: u8,
    charges: i32,
    maxDurability: u32,
    durability: u32,
  }),
  money: u32,
  cashOnDelivery: u32,
  flags: u32,
  daysLeft: f32,
  template: u32,
});

export const clientMail = {
  CMSG_SEND_MAIL: message(568, {
    mailbox: guid,
    to: text,
    subject: text,
    text,
    stationery: u32,
    package: u32,
    itemGuid: guid,
    money: u32,
    cashOnDelivery: u32,
    unusedGuid: filler(guid),
    unused: filler(u8),
  }),
  CMSG_GET_MAIL_LIST: message(570, { mailbox: guid }),
  ...family(
    {
      CMSG_MAIL_TAKE_MONEY: 581,
      CMSG_MAIL_TAKE_ITEM: 582,
      CMSG_MAIL_MARK_AS_READ: 583,
      CMSG_MAIL_RETURN_TO_SENDER: 584,
      CMSG_MAIL_DELETE: 585,
    },
    { mailbox: guid, mail: u32 },
  ),
  CMSG_ITEM_TEXT_QUERY: message(579, { textId: u32, mail: u32, unused: filler(u32) }),
  MSG_QUERY_NEXT_MAIL_TIME: message(644),
};

export const serverMail = {
  SMSG_SEND_MAIL_RESULT: message(569, {
    mail: u32,
    action: u32,
    result: u32,
    inventoryError: ifOneOf('result', [MailResult.inventoryError], u32),
    taken: optional(struct({ itemCounter: u32, count: u32 })),
  }),
  SMSG_MAIL_LIST_RESULT: message(571, { letters: list(u8, letter) }),
  SMSG_ITEM_TEXT_QUERY_RESPONSE: message(580, { textId: u32, text }),
  SMSG_RECEIVED_MAIL: message(645, { unused: filler(u32) }),
  /** 0 if there is unread mail, negative if there is none. */
  MSG_QUERY_NEXT_MAIL_TIME: message(644, { waitSeconds: f32 }),
};
