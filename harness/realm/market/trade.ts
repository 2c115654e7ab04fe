import { InventoryError } from '../../../src/protocol/constants/items.ts';
import { TRADED_SLOTS, TradeStatus } from '../../../src/protocol/constants/market.ts';
import { mayChangeHands } from '../characters/equipping.ts';
import { copperOf, type ItemError } from '../characters/inventory.ts';
import { isInBank, slotAt } from '../characters/slots.ts';
import { chargesShownOf, type Item } from '../entities/item.ts';
import { Player } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import { refuseDeal } from '../town/dealings.ts';
import { exchange, type Lot, roomError } from './exchange.ts';

const TRADE_YARDS = 11.11;
/** CMaNGOS ends a trade at any step that is taken further off: 5 yards, and the reach of both. */
const STRAYING_YARDS = 8;

type Status = keyof typeof TradeStatus;

/** One character's side of a trade. */
export interface Offer {
  partner: Player;
  items: (Item | undefined)[];
  copper: number;
  isAccepted: boolean;
  /** vMaNGOS does not count an acceptance in the same second of its clock as a change. */
  changedInSecond: number;
}

const secondOf = ({ world }: Player): number => Math.floor(world.nowMs / 1000);

const tell = (player: Player, status: Status): void =>
  player.send('SMSG_TRADE_STATUS', { status: TradeStatus[status] });

function refuse(player: Player, status: Status): void {
  refuseDeal(player, 'trade', status);
  tell(player, status);
}

function end(player: Player, status: Status): void {
  for (const side of player.offer ? [player, player.offer.partner] : []) {
    side.offer = undefined;
    tell(side, status);
  }
}

/** Answers a request that means nothing outside a trade. */
const inTrade =
  <Message>(act: (player: Player, offer: Offer, message: Message) => void) =>
  (player: Player, message: Message): void => {
    if (player.offer) act(player, player.offer, message);
  };

function reopen(player: Player, { partner }: Offer): void {
  for (const side of [player, partner]) {
    Object.assign(side.offer as Offer, { isAccepted: false, changedInSecond: secondOf(side) });
    tell(side, 'reopened');
  }
}

function change(player: Player, offer: Offer): void {
  reopen(player, offer);
  const items = Array.from({ length: TRADED_SLOTS + 1 }, (_, slot) => {
    const item = offer.items[slot];
    return {
      slot,
      item: item?.template.id ?? 0,
      displayId: item?.template.displayId ?? 0,
      count: item?.count ?? 0,
      wrapped: false,
      wrapper: 0,
      enchantment: item?.enchantment ?? 0,
      creator: 0,
      charges: chargesShownOf(item?.template, item?.stack),
      randomSuffix: 0,
      randomProperty: 0,
      lock: item?.template.lock ?? 0,
      maxDurability: item?.maxDurability ?? 0,
      durability: item?.durability ?? 0,
    };
  });
  const slotCounts = [items.length, items.length];
  offer.partner.send('SMSG_TRADE_STATUS_EXTENDED', {
    theirs: true,
    slotCounts,
    money: offer.copper,
    spell: 0,
    items,
  });
}

const isWithin = (player: Player, other: Player, yards: number): boolean => player.yardsTo(other) <= yards;

function obstacleTo(player: Player, other: unknown): Status | undefined {
  if (!player.alive) return 'dead';
  if (player.logoutTimer) return 'loggingOut';
  if (player.isStunned) return 'stunned';
  if (!(other instanceof Player)) return 'noTarget';
  if (other === player || other.offer) return 'busy';
  if (!other.alive) return 'targetDead';
  if (other.logoutTimer) return 'targetLoggingOut';
  if (other.isStunned) return 'targetStunned';
  if (other.team !== player.team) return 'otherTeam';
  return player.flight || other.flight || !isWithin(player, other, TRADE_YARDS) ? 'tooFar' : undefined;
}

/** An item that has gone since it was offered is left out, as on the servers. */
function lotOf(player: Player): Lot {
  const { items, copper } = player.offer as Offer;
  return { player, copper, items: items.slice(0, TRADED_SLOTS).flatMap((item) => (item?.slot ? item : [])) };
}

/** The window stays open, and both have to accept again. */
function fail(culprit: Player, error: ItemError): void {
  const offer = culprit.offer as Offer;
  refuseDeal(culprit, 'trade', error);
  for (const side of [culprit, offer.partner]) {
    const failure = { error: InventoryError[error], theirs: side !== culprit, category: 0 };
    side.send('SMSG_TRADE_STATUS', { status: TradeStatus.failed, failure });
  }
  reopen(culprit, offer);
}

function objectionTo(player: Player, offer: Offer, lots: Lot[]): Status | undefined {
  if (offer.changedInSecond === secondOf(player)) return 'reopened';
  if (!isWithin(player, offer.partner, TRADE_YARDS)) return 'tooFar';
  return lots.every((lot) => lot.items.every((item) => mayChangeHands(lot.player, item)))
    ? undefined
    : 'cancelled';
}

function complete(lots: [Lot, Lot]): void {
  for (const [side, lot] of lots.entries()) {
    const error = lot.copper > copperOf(lot.player) ? 'notEnoughMoney' : roomError(lot, lots[1 - side].items);
    if (!error) continue;
    fail(lot.player, error);
    return;
  }
  exchange(lots);
  end(lots[0].player, 'completed');
}

function accept(player: Player, offer: Offer): void {
  const { partner } = offer;
  const lots: [Lot, Lot] = [lotOf(player), lotOf(partner)];
  const objection = objectionTo(player, offer, lots);
  if (objection) {
    refuse(player, objection);
    return;
  }
  offer.isAccepted = true;
  tell(partner, 'accepted');
  if (partner.offer?.isAccepted) complete(lots);
}

export const trade: Rules = {
  requests: {
    CMSG_INITIATE_TRADE(player, { player: guid }) {
      if (player.offer) return;
      const other = player.bodyNamed(guid) as Player;
      const obstacle = obstacleTo(player, other);
      if (obstacle) return refuse(player, obstacle);
      const offerTo = (partner: Player): Offer => ({
        partner,
        items: [],
        copper: 0,
        isAccepted: false,
        changedInSecond: -1,
      });
      player.offer = offerTo(other);
      other.offer = offerTo(player);
      other.send('SMSG_TRADE_STATUS', { status: TradeStatus.proposed, player: player.guid });
    },
    CMSG_BEGIN_TRADE: inTrade((player, { partner }) => {
      for (const side of [partner, player]) tell(side, 'opened');
    }),
    CMSG_SET_TRADE_ITEM: inTrade((player, offer, { tradeSlot, bag, slot: index }) => {
      const slot = slotAt(player, bag, index);
      const item = slot && !isInBank(slot) && tradeSlot <= TRADED_SLOTS ? slot.item : undefined;
      if (!item || offer.items.includes(item) || (tradeSlot < TRADED_SLOTS && !mayChangeHands(player, item)))
        return refuse(player, 'cancelled');
      offer.items[tradeSlot] = item;
      change(player, offer);
    }),
    CMSG_CLEAR_TRADE_ITEM: inTrade((player, offer, { tradeSlot }) => {
      if (!offer.items[tradeSlot]) return;
      offer.items[tradeSlot] = undefined;
      change(player, offer);
    }),
    CMSG_SET_TRADE_GOLD: inTrade((player, offer, { money }) => {
      if (money > copperOf(player)) return refuseDeal(player, 'trade', 'notEnoughMoney');
      if (money === offer.copper) return;
      offer.copper = money;
      change(player, offer);
    }),
    CMSG_ACCEPT_TRADE: inTrade(accept),
    CMSG_UNACCEPT_TRADE: inTrade((_, offer) => {
      offer.isAccepted = false;
      tell(offer.partner, 'reopened');
    }),
    CMSG_BUSY_TRADE: (player) => end(player, 'busy'),
    CMSG_IGNORE_TRADE: (player) => end(player, 'ignored'),
    CMSG_CANCEL_TRADE: (player) => end(player, 'cancelled'),
  },
  events: {
    moved(player) {
      if (player.offer && !isWithin(player, player.offer.partner, STRAYING_YARDS)) end(player, 'tooFar');
    },
    departing: (player) => end(player, 'cancelled'),
  },
};
