import { GameObjectType } from '../../../src/atlas/content.ts';
import { isConjured } from '../../../src/atlas/item-rules.ts';
import { InventoryError } from '../../../src/protocol/constants/items.ts';
import { ObjectType } from '../../../src/protocol/constants/objects.ts';
import {
  MailAction,
  MailFlag,
  MailResult,
  MailSender,
  POSTAGE_COPPER,
} from '../../../src/protocol/constants/town.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import type { ClientMessage, ServerMessage } from '../../../src/protocol/messages.ts';
import { GameObjectField } from '../../../src/protocol/update-fields.ts';
import { mayChangeHands } from '../characters/equipping.ts';
import {
  consume,
  copperOf,
  earn,
  itemNamed,
  spend,
  storageFor,
  storeError,
} from '../characters/inventory.ts';
import { isWithinReach } from '../characters/reach.ts';
import { stow } from '../characters/slots.ts';
import { chargesShownOf, Item } from '../entities/item.ts';
import { type Player, properName } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import { save } from '../saving/saving.ts';
import { canDeal, refuseDeal } from './dealings.ts';
import { blankDraft, DAY_MS, inboxOf, type Letter, throwAway } from './letters.ts';
import { clearExpired, DELIVERY_MS, post, sendBack } from './post.ts';

const MAX_LISTED = 254;
/** A mailbox that holds more takes no further letters from players. */
const MAX_LETTERS = 100;
/** vMaNGOS drops a longer letter without a word. */
const MAX_BYTES = { subject: 64, text: 500 };
const KEPT_READ_MS = 3 * DAY_MS;

type Answer = ServerMessage<'SMSG_SEND_MAIL_RESULT'>;
type Result = keyof typeof MailResult;
type Outcome = { result: Result } & Pick<Answer, 'inventoryError' | 'taken'>;

function isAtMailbox(player: Player, guid: Guid): boolean {
  const body = player.sight.find(guid);
  const isMailbox =
    body?.objectType === ObjectType.gameObject && body.get(GameObjectField.type) === GameObjectType.mailbox;
  if (body && !isMailbox) player.violate('wrong_service');
  if (!body && !player.sight.hasLost(guid)) player.violate('unseen_target');
  const isThere = isMailbox && isWithinReach(player, body) && canDeal(player);
  if (!isThere) refuseDeal(player, 'mail', 'noMailbox');
  return isThere;
}

function answer(player: Player, mail: number, action: keyof typeof MailAction, outcome: Outcome): void {
  const { result, inventoryError, taken } = outcome;
  if (result !== 'ok') refuseDeal(player, 'mail', result);
  const hasCounts = action === 'takeItem' && result !== 'inventoryError';
  player.send('SMSG_SEND_MAIL_RESULT', {
    mail,
    action: MailAction[action],
    result: MailResult[result],
    inventoryError,
    taken: hasCounts ? (taken ?? { itemCounter: 0, count: 0 }) : undefined,
  });
}

/** Answers a request about one letter. */
const onLetter =
  (action: keyof typeof MailAction, act: (player: Player, letter: Letter) => Outcome) =>
  (player: Player, { mailbox, mail }: ClientMessage<'CMSG_MAIL_DELETE'>): void => {
    if (!isAtMailbox(player, mailbox)) return;
    const letter = inboxOf(player).find(({ id }) => id === mail);
    const missing = action === 'delete' ? 'ok' : 'internalError';
    answer(player, mail, action, letter ? act(player, letter) : { result: missing });
  };

function listingOf(
  { world }: Player,
  letter: Letter,
): ServerMessage<'SMSG_MAIL_LIST_RESULT'>['letters'][number] {
  const { id, stack } = letter;
  const item = stack && world.atlas.find('items', stack.entry);
  return {
    mail: id,
    senderType: letter.house ? MailSender.auction : MailSender.player,
    senderId: letter.house,
    player: letter.from,
    subject: letter.subject,
    textId: letter.text === '' ? 0 : id,
    package: 0,
    stationery: letter.stationery,
    attachment: {
      item: stack?.entry ?? 0,
      enchantment: 0,
      randomProperty: 0,
      randomSuffix: 0,
      count: (stack?.count ?? 0) & 0xff,
      charges: chargesShownOf(item, stack),
      maxDurability: item?.durability ?? 0,
      durability: stack?.durability ?? item?.durability ?? 0,
    },
    money: letter.copper,
    cashOnDelivery: letter.chargeCopper,
    flags: letter.flags,
    daysLeft: (letter.expiresAtMs - world.nowMs) / DAY_MS,
    template: 0,
  };
}

function takeItem(player: Player, letter: Letter): Outcome {
  const { stack, chargeCopper, subject } = letter;
  const { atlas, characters } = player.world;
  const template = stack && atlas.find('items', stack.entry);
  if (!stack || !template) return { result: 'internalError' };
  if (copperOf(player) < chargeCopper) return { result: 'notEnoughMoney' };
  const error = storeError(player, template, stack.count);
  if (error) return { result: 'inventoryError', inventoryError: InventoryError[error] };
  letter.stack = undefined;
  letter.chargeCopper = 0;
  spend(player, chargeCopper);
  stow(player, new Item(player, template, stack), storageFor(player, template));
  player.record({ kind: 'tookMail', item: stack.entry, count: stack.count, copper: 0 });
  player.gained();
  const seller = chargeCopper > 0 && characters.get(letter.from);
  if (seller)
    post(seller, { ...blankDraft(player.guid, subject), copper: chargeCopper, flags: MailFlag.payment });
  save(player);
  return { result: 'ok', taken: { itemCounter: stack.entry, count: stack.count } };
}

const mayBePosted = (player: Player, item: Item): boolean =>
  mayChangeHands(player, item) && !isConjured(item.template);

function send(player: Player, message: ClientMessage<'CMSG_SEND_MAIL'>): Result {
  const { subject, text, money: copper, itemGuid } = message;
  const to = player.world.characterNamed(properName(message.to));
  const item = itemNamed(player, itemGuid);
  if (!to) return 'noRecipient';
  if (to === player) return 'toSelf';
  if (copperOf(player) < copper + POSTAGE_COPPER) return 'notEnoughMoney';
  if (to.letters.length > MAX_LETTERS) return 'mailboxFull';
  if (to.team !== player.team) return 'otherTeam';
  if (itemGuid !== 0 && !(item && mayBePosted(player, item))) return 'internalError';

  const stack = item?.stack;
  spend(player, copper + POSTAGE_COPPER);
  if (item) consume(player, item, item.count);
  const flags = text === '' ? MailFlag.copied : MailFlag.hasBody;
  const chargeCopper = stack ? message.cashOnDelivery : 0;
  const draft = { ...blankDraft(player.guid, subject), text, copper, stack, chargeCopper, flags };
  // vMaNGOS brings mere words at once.
  post(to, draft, DELIVERY_MS);
  player.record({ kind: 'mailed', to: to.name, item: stack?.entry ?? 0, count: stack?.count ?? 0, copper });
  save(player);
  return 'ok';
}

export const mail: Rules = {
  events: { arrived: clearExpired },
  requests: {
    CMSG_SEND_MAIL(player, message) {
      const fits = (part: keyof typeof MAX_BYTES): boolean =>
        Buffer.byteLength(message[part]) <= MAX_BYTES[part];
      if (isAtMailbox(player, message.mailbox) && message.to !== '' && fits('subject') && fits('text')) {
        answer(player, 0, 'send', { result: send(player, message) });
      }
    },
    CMSG_GET_MAIL_LIST(player, { mailbox }) {
      if (!isAtMailbox(player, mailbox)) return;
      clearExpired(player);
      const letters = inboxOf(player).slice(0, MAX_LISTED);
      player.send('SMSG_MAIL_LIST_RESULT', { letters: letters.map((letter) => listingOf(player, letter)) });
    },
    CMSG_MAIL_TAKE_ITEM: onLetter('takeItem', takeItem),
    CMSG_MAIL_TAKE_MONEY: onLetter('takeMoney', (player, letter) => {
      if (letter.copper > 0) player.record({ kind: 'tookMail', item: 0, count: 0, copper: letter.copper });
      earn(player, letter.copper);
      letter.copper = 0;
      return { result: 'ok' };
    }),
    CMSG_MAIL_DELETE: onLetter('delete', (player, letter) => {
      if (letter.chargeCopper > 0) return { result: 'internalError' };
      throwAway(player, letter);
      return { result: 'ok' };
    }),
    CMSG_MAIL_RETURN_TO_SENDER: onLetter('return', (player, letter) => {
      sendBack(player, letter);
      return { result: 'ok' };
    }),
    CMSG_MAIL_MARK_AS_READ(player, { mailbox, mail: id }) {
      const letter = isAtMailbox(player, mailbox) && inboxOf(player).find((other) => other.id === id);
      if (!letter) return;
      letter.flags |= MailFlag.read;
      letter.expiresAtMs = Math.min(letter.expiresAtMs, player.world.nowMs + KEPT_READ_MS);
    },
    CMSG_ITEM_TEXT_QUERY(player, { textId }) {
      const text = inboxOf(player).find(({ id }) => id === textId)?.text ?? '';
      player.send('SMSG_ITEM_TEXT_QUERY_RESPONSE', { textId, text });
    },
    MSG_QUERY_NEXT_MAIL_TIME(player) {
      const hasUnread = inboxOf(player).some(({ flags }) => (flags & MailFlag.read) === 0);
      player.send('MSG_QUERY_NEXT_MAIL_TIME', { waitSeconds: hasUnread ? 0 : -DAY_MS / 1000 });
    },
  },
};
