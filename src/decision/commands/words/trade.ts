import { purseOf } from '../../../client/inventory.ts';
import { addToTrade } from '../../../client/trade.ts';
import { TRADED_SLOTS } from '../../../protocol/constants/market.ts';
import { Belongings } from '../../upkeep/belongings.ts';
import { type Call, mayOrder, NOT_YOURS } from '../command.ts';
import { copperIn, linkTo, meantBy, moneyOf } from '../links.ts';

/** A bare item or sum, which means something only while the speaker has a trade open with the bot. */
export function offerInTrade({ mind, by, text }: Call): string | undefined {
  const { client } = mind;
  const { view } = client;
  const { trade } = view.dealings;
  if (trade?.stage !== 'open' || trade.partner !== by.guid) return undefined;
  const copper = copperIn(text);
  const things = meantBy(text, 'item', new Belongings(mind).carried, ({ item }) => item);
  if (copper === undefined && things.length === 0) return undefined;
  if (!mayOrder(mind, by, 'trusted')) return NOT_YOURS;
  if (copper !== undefined) {
    if (copper > purseOf(view)) return `I have only ${moneyOf(purseOf(view))}.`;
    addToTrade(client, { copper });
    return `Offering ${moneyOf(copper)}.`;
  }
  const offered = trade.own?.items ?? [];
  // The servers call the whole trade off at an item that cannot change hands.
  const free = things.filter(
    ({ guid, item }) => !offered.includes(guid) && !view.items.get(guid)?.isBound && item.binds !== 'quest',
  );
  const added = free
    .filter((thing) => free.find(({ item }) => item === thing.item) === thing)
    .slice(0, TRADED_SLOTS - offered.length);
  for (const { guid } of added) addToTrade(client, { item: guid });
  if (added.length === 0) return 'I can put no more of that in the trade.';
  return `Offering ${added.map(({ item }) => linkTo(item)).join(' ')}.`;
}
