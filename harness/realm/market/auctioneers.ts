import { cutOf, depositFor, houseOf, raiseOver, sideOf } from '../../../src/atlas/auction-rules.ts';
import { isConjured } from '../../../src/atlas/item-rules.ts';
import { InventoryError } from '../../../src/protocol/constants/items.ts';
import { AuctionAction, AuctionError, AuctionMinutes } from '../../../src/protocol/constants/market.ts';
import { NpcFlag } from '../../../src/protocol/constants/objects.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import type { ClientMessage } from '../../../src/protocol/messages.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { mayChangeHands } from '../characters/equipping.ts';
import { consume, copperOf, itemNamed, spend } from '../characters/inventory.ts';
import type { Player } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import { save } from '../saving/saving.ts';
import { npcFor, refuseDeal } from '../town/dealings.ts';
import { type Auction, open, takeBid, withdraw } from './auctions.ts';
import { auctionsIn, matching, pageOf } from './searching.ts';

/** vMaNGOS's; CMaNGOS allows a little more. */
const MAX_PRICE = 2_000_000_000;
const DURATIONS: number[] = Object.values(AuctionMinutes);

/** `unanswered` is a refusal that the servers make without a word. */
type Verdict = { error: keyof typeof AuctionError | 'unanswered'; auction?: Auction };

/** Answers a request that is made of an auctioneer. */
const atHouse =
  <Message extends { npc: Guid }>(act: (player: Player, house: number, message: Message) => void) =>
  (player: Player, message: Message): void => {
    const npc = npcFor(player, message.npc, NpcFlag.auctioneer);
    if (npc) act(player, houseOf(player.world.atlas, npc.get(UnitField.factionTemplate)), message);
    else refuseDeal(player, 'auction', 'noAuctioneer');
  };

function answer(player: Player, action: keyof typeof AuctionAction, { error, auction }: Verdict): void {
  if (error === 'ok') save(player);
  else refuseDeal(player, 'auction', error);
  if (error === 'unanswered') return;
  const { id = 0, bidder = 0, bid = 0 } = auction ?? {};
  const tellsRaise = error === 'higherBid' || (error === 'ok' && action === 'bid');
  player.send('SMSG_AUCTION_COMMAND_RESULT', {
    auction: id,
    action: AuctionAction[action],
    error: AuctionError[error],
    inventoryError: InventoryError.itemNotFound,
    rival: { bidder, bid },
    raise: tellsRaise ? raiseOver(bid) : undefined,
  });
}

function auctionNamed({ world }: Player, house: number, id: number): Auction | undefined {
  const auction = world.auctions.get(id);
  return auction && sideOf(auction.house) === sideOf(house) ? auction : undefined;
}

function list(player: Player, house: number, message: ClientMessage<'CMSG_AUCTION_SELL_ITEM'>): Verdict {
  const { firstBid, buyout, minutes } = message;
  const { world } = player;
  const item = itemNamed(player, message.itemGuid);
  if (firstBid === 0 || minutes === 0) return { error: 'unanswered' };
  if (Math.max(firstBid, buyout) > MAX_PRICE) return { error: 'notEnoughMoney' };
  if (buyout > 0 && firstBid > buyout) return { error: 'higherBid' };
  if (!DURATIONS.includes(minutes)) return { error: 'internal' };
  if (!item || !mayChangeHands(player, item) || isConjured(item.template)) return { error: 'inventory' };
  const { stack, template, count } = item;
  const deposit = depositFor(house, template, count, minutes);
  if (copperOf(player) < deposit) return { error: 'notEnoughMoney' };
  const id = world.lastAuctionId + 1;
  spend(player, deposit);
  consume(player, item, count);
  open(player, { id, house, stack, firstBid, buyout, deposit, bidder: 0, bid: 0, leftMs: minutes * 60_000 });
  player.record({ kind: 'auctionListed', item: template.id, count, copper: buyout, deposit });
  return { error: 'ok', auction: world.auctions.get(id) };
}

function bid(player: Player, house: number, message: ClientMessage<'CMSG_AUCTION_PLACE_BID'>): Verdict {
  const auction = auctionNamed(player, house, message.auction);
  if (!auction || message.bid === 0) return { error: 'notFound' };
  const owner = player.world.characters.get(auction.owner);
  const isBuyout = auction.buyout > 0 && message.bid >= auction.buyout;
  if (owner?.account === player.account) return { error: 'ownAuction' };
  if (message.bid < auction.firstBid) return { error: 'raiseTooSmall' };
  if (message.bid <= auction.bid) return { error: 'higherBid', auction };
  if (!isBuyout && message.bid < auction.bid + raiseOver(auction.bid))
    return { error: 'raiseTooSmall', auction };
  // The whole bid must be in the purse, even if most of it has been paid already.
  if (message.bid > copperOf(player)) return { error: 'unanswered' };
  const copper = isBuyout ? auction.buyout : message.bid;
  spend(player, copper - (auction.bidder === player.guid ? auction.bid : 0));
  player.record({ kind: 'auctionBid', item: auction.stack.entry, count: auction.stack.count, copper });
  takeBid(player, auction, copper);
  if (owner) save(owner);
  return { error: 'ok', auction };
}

function cancel(player: Player, auction: Auction | undefined): Verdict {
  if (auction?.owner !== player.guid) return { error: 'internal' };
  const cut = cutOf(auction.house, auction.bid);
  if (copperOf(player) < cut) return { error: 'unanswered' };
  spend(player, cut);
  player.record({ kind: 'auctionCancelled', item: auction.stack.entry, count: auction.stack.count });
  withdraw(player, auction);
  return { error: 'ok', auction };
}

export const greetBidder = atHouse((player, house, { npc }) =>
  player.send('MSG_AUCTION_HELLO', { npc, house }),
);

export const auctioneers: Rules = {
  requests: {
    MSG_AUCTION_HELLO: greetBidder,
    CMSG_AUCTION_SELL_ITEM: atHouse((player, house, message) =>
      answer(player, 'list', list(player, house, message)),
    ),
    CMSG_AUCTION_PLACE_BID: atHouse((player, house, message) =>
      answer(player, 'bid', bid(player, house, message)),
    ),
    CMSG_AUCTION_REMOVE_ITEM: atHouse((player, house, { auction }) =>
      answer(player, 'cancel', cancel(player, auctionNamed(player, house, auction))),
    ),
    CMSG_AUCTION_LIST_ITEMS: atHouse((player, house, search) => {
      const found = auctionsIn(player.world.auctions.values(), house).filter(matching(player, search));
      player.send('SMSG_AUCTION_LIST_RESULT', pageOf(player.world, found, search.from));
    }),
    CMSG_AUCTION_LIST_OWNER_ITEMS: atHouse((player, house, { from }) =>
      player.send(
        'SMSG_AUCTION_OWNER_LIST_RESULT',
        pageOf(player.world, auctionsIn(player.auctions, house), from),
      ),
    ),
    CMSG_AUCTION_LIST_BIDDER_ITEMS: atHouse((player, house, { from, outbid }) => {
      const lost = outbid.flatMap((id) => auctionNamed(player, house, id) ?? []);
      const led = auctionsIn(player.world.auctions.values(), house).filter(
        ({ bidder }) => bidder === player.guid,
      );
      player.send('SMSG_AUCTION_BIDDER_LIST_RESULT', pageOf(player.world, [...lost, ...led], from));
    }),
  },
};
