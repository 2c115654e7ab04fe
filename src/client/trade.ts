import type { Guid } from '../protocol/guid.ts';
import { standStill } from './actions.ts';
import type { Client } from './client.ts';
import { slotOf } from './inventory.ts';
import { changeAt, proposedTrade } from './observe/market.ts';

export function proposeTrade(client: Client, partner: Guid): void {
  standStill(client);
  client.view.dealings.trade = proposedTrade(partner);
  client.send('CMSG_INITIATE_TRADE', { player: partner });
}

/** CMaNGOS ends a trade at a step taken away from the partner, so the character stops first. */
export function joinTrade(client: Client): void {
  standStill(client);
  client.send('CMSG_BEGIN_TRADE', {});
}

function offerItem(client: Client, item: Guid, tradeSlot: number): void {
  const at = slotOf(client.view, item);
  if (at) client.send('CMSG_SET_TRADE_ITEM', { tradeSlot, bag: at.bag, slot: at.slot });
}

export function offerItems(client: Client, items: Guid[]): void {
  for (const [tradeSlot, item] of items.entries()) offerItem(client, item, tradeSlot);
}

/** One more item, or a sum in place of the last. */
export function addToTrade(client: Client, offer: { item: Guid } | { copper: number }): void {
  const { trade } = client.view.dealings;
  if (!trade) return;
  trade.own ??= { items: [] };
  Object.assign(trade, changeAt(client.nowMs));
  if ('item' in offer) offerItem(client, offer.item, trade.own.items.push(offer.item) - 1);
  else client.send('CMSG_SET_TRADE_GOLD', { money: offer.copper });
}

export function acceptTrade(client: Client): void {
  const { trade } = client.view.dealings;
  if (trade) trade.hasAccepted = true;
  client.send('CMSG_ACCEPT_TRADE', {});
}

/** After some refusals the server still holds both characters in the trade, so all but a completed one are called off. */
export function leaveTrade(client: Client): void {
  const { dealings } = client.view;
  const stage = dealings.trade?.stage;
  if (stage && stage !== 'completed')
    client.send(stage === 'proposed' ? 'CMSG_BUSY_TRADE' : 'CMSG_CANCEL_TRADE', {});
  dealings.trade = undefined;
}
