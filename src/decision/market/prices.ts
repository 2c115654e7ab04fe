import type { Atlas } from '../../atlas/atlas.ts';
import { cutOf } from '../../atlas/auction-rules.ts';
import type { Item } from '../../atlas/content.ts';
import { atlasIndex } from '../../atlas/indexes.ts';
import type { Listing } from '../../client/observe/market.ts';
import { remembered } from '../../runtime/remembered.ts';
import { originsOf } from '../professions/yields.ts';
import { sumOf } from '../upkeep/scores.ts';

/** By quality, how many times a vendor's offer an item is worth between players. */
const MARKUPS = [0, 3, 4, 6];
/** Reputation and rank together take a fifth off a vendor's price. */
const BEST_DISCOUNT = 0.8;
/** The lowest cut is 5%, so what is bought from a bot at this share of its worth brings no profit from another. */
const LEAST_SHARE = 0.95;
const MOST_SHARE = 3;
/** With so many on offer at its worth or less, another would only come back. */
const GLUT = 8;
/** It has to bring this many times the vendor's offer, and some copper, to be worth the deposit and the wait. */
const LEAST_GAIN = { factor: 1.5, copper: 10 };

/** Also those sold only in small numbers, or to those who meet a condition. */
const stockedItems = atlasIndex(
  (atlas) => new Set(atlas.table('vendors').flatMap(({ wares }) => wares.map(({ item }) => item))),
);

export const isStocked = (atlas: Atlas, { id }: Item): boolean => stockedItems(atlas).has(id);

const shopCosts = remembered((_: Atlas) => new Map<number, number>());

/** The least that one costs a player who buys it, or all that it is made of, from vendors. */
function shopCostOf(atlas: Atlas, id: number): number {
  const costs = shopCosts(atlas);
  const known = costs.get(id);
  if (known !== undefined) return known;
  // The walk starts afresh for each item, so that no result depends on what was asked before.
  const costOf = (entry: number, makingOf: number[]): number => {
    const item = atlas.find('items', entry);
    if (!item || makingOf.includes(entry)) return Number.POSITIVE_INFINITY;
    const made = (originsOf(atlas).get(entry)?.recipes ?? []).map(
      ({ reagents, product }) =>
        sumOf(reagents, (part) => part.count * costOf(part.id, [entry, ...makingOf])) /
        (product?.count[1] ?? 1),
    );
    return Math.min(
      ...made,
      ...(isStocked(atlas, item) ? [(BEST_DISCOUNT * item.buyCopper) / (item.lot ?? 1)] : []),
    );
  };
  costs.set(id, costOf(id, []));
  return shopCostOf(atlas, id);
}

/**
 * What a stack is worth, and the most that a bot pays for it. It comes from the atlas alone, so no listing can move
 * it, and nothing that vendors supply can be sold to a bot at a profit.
 */
export function valueAtAuction(atlas: Atlas, item: Item, count: number): number {
  const markup = MARKUPS[Math.min(item.quality, MARKUPS.length - 1)];
  return Math.floor(count * Math.min(markup * item.sellCopper, shopCostOf(atlas, item.id)));
}

export const beatsVendor = (house: number, item: Item, count: number, copper: number): boolean =>
  copper - cutOf(house, copper) >= LEAST_GAIN.factor * item.sellCopper * count + LEAST_GAIN.copper;

/** Just under the cheapest of its `rivals`, or its worth if there are none. Nothing in a glut. */
export function askingPrice(atlas: Atlas, item: Item, count: number, rivals: Listing[]): number | undefined {
  const worth = valueAtAuction(atlas, item, count);
  const prices = rivals.flatMap((rival) =>
    rival.buyout > 0 ? Math.floor((rival.buyout * count) / rival.count) : [],
  );
  if (prices.length === 0) return worth;
  const [cheapest, least] = [Math.min(...prices), Math.ceil(LEAST_SHARE * worth)];
  const cheaper = prices.filter((price) => price <= worth).length;
  return cheaper >= GLUT ? undefined : Math.max(least, Math.min(cheapest - 1, MOST_SHARE * worth));
}
