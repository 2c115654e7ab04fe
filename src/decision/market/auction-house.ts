import { sideOf } from '../../atlas/auction-rules.ts';
import { type Item, ItemClass } from '../../atlas/content.ts';
import type { Deal } from '../../client/deals.ts';
import { freeSlots } from '../../client/inventory.ts';
import { pageFor, type Search } from '../../client/market-deals.ts';
import type { HouseWindow, Listing } from '../../client/observe/market.ts';
import { AUCTIONS_PER_PAGE, AuctionMinutes } from '../../protocol/constants/market.ts';
import type { Guid } from '../../protocol/guid.ts';
import type { Mind } from '../memory.ts';
import type { Belongings } from '../upkeep/belongings.ts';
import type { Errand } from '../upkeep/market.ts';
import { bestOutfit } from '../upkeep/outfit.ts';
import { wasRefused } from '../upkeep/refusals.ts';
import { bestOf, sumOf } from '../upkeep/scores.ts';
import { bargainsIn } from '../upkeep/shopping.ts';
import { thingsToPartWith } from '../upkeep/surplus.ts';
import { lotsIn } from './consignments.ts';
import { materialsWanted } from './errands.ts';
import { askingPrice, valueAtAuction } from './prices.ts';
import { allowanceOf } from './share.ts';

// What a character does at an auctioneer's. Each generator yields the deals that it needs, and is run afresh after each.

const GEAR = [ItemClass.armor, ItemClass.weapon, ItemClass.container];
/** It looks at no gear that asks for so many levels less than it has. */
const LEVELS_BACK = 8;
const MOST_PAGES = 3;
const MOST_MATERIALS = 4;
/** It takes a stack that holds up to so many times what it lacks. */
const MOST_EXCESS = 2;

interface Visit {
  mind: Mind;
  belongings: Belongings;
  npc: Guid;
  window: HouseWindow;
}

type Offer = Omit<Listing, 'item'> & { item: Item; copper: number };

/** Gives nothing unless the house has answered. */
function* find({ mind, npc }: Visit, filter: Search, mostPages = 1): Generator<Deal, Listing[] | undefined> {
  const found: Listing[] = [];
  for (let from = 0; from < mostPages * AUCTIONS_PER_PAGE; from += AUCTIONS_PER_PAGE) {
    const search = { from, ...filter };
    const page = pageFor(mind.client.view, search);
    if (!page) {
      yield { kind: 'search', npc, search };
      return undefined;
    }
    found.push(...page.listings);
    if (from + AUCTIONS_PER_PAGE >= page.total) break;
  }
  return found;
}

/** A name also finds the items that it is only a part of. */
function* findItem(visit: Visit, item: Item): Generator<Deal, Listing[] | undefined> {
  const found = yield* find(visit, { name: item.name, class: item.class, subclass: item.subclass });
  return found?.filter((listing) => listing.item === item.id);
}

function* selling(visit: Visit): Generator<Deal> {
  const { mind, belongings, npc, window } = visit;
  const { atlas, view } = mind.client;
  // The neutral house asks five times the deposit.
  const minutes = sideOf(window.house) === 'neutral' ? AuctionMinutes.short : AuctionMinutes.medium;
  for (const { guid, item, count } of lotsIn(mind, thingsToPartWith(mind, belongings))) {
    if (!window.own) return yield { kind: 'listOwnAuctions', npc };
    const rivals = (yield* findItem(visit, item))?.filter(({ owner }) => owner !== view.self.guid);
    const copper = rivals && askingPrice(atlas, item, count, rivals);
    if (copper) yield { kind: 'auction', npc, item: guid, copper, minutes };
  }
}

const offersIn = ({ mind }: Visit, listings: Listing[]): Offer[] =>
  listings.flatMap((listing) => {
    const item = mind.client.atlas.find('items', listing.item);
    return item ? { ...listing, item, copper: listing.buyout } : [];
  });

const isWon = ({ window }: Visit, { auction }: Offer): boolean => window.won.includes(auction);

function isFair(visit: Visit, offer: Offer): boolean {
  const { mind } = visit;
  const { item, count, copper, owner, auction } = offer;
  return (
    copper > 0 &&
    copper <= Math.min(allowanceOf(mind), valueAtAuction(mind.client.atlas, item, count)) &&
    owner !== mind.client.view.self.guid &&
    !isWon(visit, offer) &&
    !wasRefused(mind, 'buyOut', auction)
  );
}

const buyOut = ({ npc }: Visit, { auction, copper }: Offer): Deal => ({
  kind: 'buyOut',
  npc,
  auction,
  copper,
});

function* buyingMaterials(visit: Visit, copper: number): Generator<Deal> {
  for (const { item, count } of materialsWanted(visit.mind).slice(0, MOST_MATERIALS)) {
    const offers = offersIn(visit, (yield* findItem(visit, item)) ?? []);
    const lack = count - sumOf(offers, (offer) => (isWon(visit, offer) ? offer.count : 0));
    const fitting = offers.filter(
      (offer) => offer.count <= MOST_EXCESS * lack && offer.copper <= copper && isFair(visit, offer),
    );
    const best = bestOf(fitting, (offer) => -offer.copper / offer.count);
    if (best) yield buyOut(visit, best);
  }
}

function* buyingGear(visit: Visit, copper: number): Generator<Deal> {
  const { owner, ideal } = visit.belongings;
  const offers: Offer[] = [];
  for (const itemClass of GEAR) {
    const minLevel = itemClass === ItemClass.container ? 0 : Math.max(0, owner.level - LEVELS_BACK);
    offers.push(
      ...offersIn(
        visit,
        (yield* find(visit, { class: itemClass, minLevel, usable: true }, MOST_PAGES)) ?? [],
      ),
    );
  }
  // What it has won is still in the post.
  const outfit = bestOutfit<{ item: Item }>(
    owner,
    ideal,
    offers.filter((offer) => isWon(visit, offer)),
  );
  const bargains = bargainsIn(
    owner,
    outfit,
    offers.filter((offer) => isFair(visit, offer)),
    copper,
  );
  const best = bestOf(bargains, ({ bargain }) => bargain)?.ware;
  if (best) yield buyOut(visit, best);
}

export function* dealsAtAuction(
  mind: Mind,
  belongings: Belongings,
  npc: Guid,
  { means }: Errand,
): Generator<Deal> {
  const { house: window, hasMail } = mind.client.view.dealings;
  if (!window) return yield { kind: 'openHouse', npc };
  const visit = { mind, belongings, npc, window };
  if (!means) return yield* selling(visit);
  // A letter that it has yet to open may hold the very thing.
  if ((hasMail && window.won.length === 0) || window.won.length >= freeSlots(mind.client)) return;
  yield* buyingMaterials(visit, means.forMaterials);
  if (means.forGear > 0) yield* buyingGear(visit, means.forGear);
}
