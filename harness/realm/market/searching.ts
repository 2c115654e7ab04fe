import { raiseOver, sideOf } from '../../../src/atlas/auction-rules.ts';
import { type Item, ItemClass } from '../../../src/atlas/content.ts';
import { ANY, AUCTIONS_PER_PAGE } from '../../../src/protocol/constants/market.ts';
import type { ClientMessage, ServerMessage } from '../../../src/protocol/messages.ts';
import { useError } from '../characters/equipping.ts';
import { chargesShownOf } from '../entities/item.ts';
import type { Player } from '../entities/player.ts';
import type { World } from '../world.ts';
import type { Auction } from './auctions.ts';

const [CHEST, ROBE] = [5, 20];

/** Those that a house shows, oldest first as on CMaNGOS. vMaNGOS sorts them by buyout. */
export const auctionsIn = (auctions: Iterable<Auction>, house: number): Auction[] =>
  [...auctions].filter((auction) => sideOf(auction.house) === sideOf(house)).sort((a, b) => a.id - b.id);

function isOfUse(player: Player, item: Item): boolean {
  const lesson = item.class === ItemClass.recipe && player.world.atlas.find('spells', item.use?.spell ?? 0);
  return !useError(player, item) && !(lesson && player.spells.has(lesson.effects[0]?.triggerSpell));
}

export function matching(player: Player, search: ClientMessage<'CMSG_AUCTION_LIST_ITEMS'>) {
  const { inventoryType, quality, minLevel, maxLevel, usable } = search;
  const name = search.name.toLowerCase();
  return ({ stack }: Auction): boolean => {
    const item = player.world.atlas.find('items', stack.entry);
    return (
      item !== undefined &&
      [ANY, item.class].includes(search.class) &&
      [ANY, item.subclass].includes(search.subclass) &&
      ([ANY, item.inventoryType].includes(inventoryType) ||
        (inventoryType === CHEST && item.inventoryType === ROBE)) &&
      (quality === ANY || item.quality >= quality) &&
      // The servers heed the upper level only beside a lower one.
      (minLevel === 0 ||
        (item.requiredLevel >= minLevel && (maxLevel === 0 || item.requiredLevel <= maxLevel))) &&
      item.name.toLowerCase().includes(name) &&
      (!usable || isOfUse(player, item))
    );
  };
}

export const pageOf = (
  world: World,
  found: Auction[],
  from: number,
): ServerMessage<'SMSG_AUCTION_LIST_RESULT'> => ({
  total: found.length,
  listings: found.slice(from, from + AUCTIONS_PER_PAGE).map(({ id, stack, endsAtMs, ...terms }) => ({
    auction: id,
    item: stack.entry,
    enchantment: stack.enchantment ?? 0,
    randomProperty: 0,
    randomSuffix: 0,
    count: stack.count,
    charges: chargesShownOf(world.atlas.find('items', stack.entry), stack),
    raise: terms.bid > 0 ? raiseOver(terms.bid) : 0,
    leftMs: endsAtMs - world.nowMs,
    ...terms,
  })),
});
