import type { Atlas } from '../../atlas/atlas.ts';
import { houseOf } from '../../atlas/auction-rules.ts';
import type { Item } from '../../atlas/content.ts';
import { atlasIndex } from '../../atlas/indexes.ts';
import { isConjured } from '../../atlas/item-rules.ts';
import { recipesOf } from '../../atlas/professions.ts';
import { ownTeam } from '../../client/chat.ts';
import { purseOf } from '../../client/inventory.ts';
import { POSTAGE_COPPER } from '../../protocol/constants/town.ts';
import { isAvoided, type Mind } from '../memory.ts';
import { originsOf } from '../professions/yields.ts';
import type { Belonging } from '../upkeep/belongings.ts';
import { type Counter, countersNear, Service } from '../upkeep/directory.ts';
import { Quality } from '../upkeep/goods.ts';
import { callSubject, type ErrandKind, TOWN_YARDS } from '../upkeep/market.ts';
import { wasRefused } from '../upkeep/refusals.ts';
import { bestOf, sumOf } from '../upkeep/scores.ts';
import { beatsVendor, isStocked, valueAtAuction } from './prices.ts';
import { listingsAllowed } from './share.ts';

// Of what a character would sell to a vendor, what goes to the auction house or into the post instead.

/** It does without a vendor's money for no more than this share of its purse. */
const SHARE_OF_PURSE = 1 / 3;
const MOST_ALIKE = 2;

const reagentsOf = atlasIndex(
  (atlas) => new Set([...recipesOf(atlas).values()].flatMap(({ reagents }) => reagents.map(({ id }) => id))),
);

export const mayChangeHands = ({ client }: Mind, { guid }: Belonging): boolean =>
  !client.view.items.get(guid)?.isBound;

const isMarketable = (atlas: Atlas, item: Item): boolean =>
  !isConjured(item) &&
  !isStocked(atlas, item) &&
  (item.quality >= Quality.uncommon || originsOf(atlas).has(item.id));

/** In the town that it is in. One that has just been visited stands for all, since they show the same. */
export function counterAtHand(mind: Mind, service: number, kind: ErrandKind): Counter | undefined {
  const { client } = mind;
  const counters = countersNear(client, client.mover.place(), TOWN_YARDS).filter(
    ({ services }) => services & service,
  );
  if (counters.some((counter) => isAvoided(mind, 'call', callSubject(counter, kind)))) return undefined;
  return counters.find((counter) => !isAvoided(mind, 'call', callSubject(counter)));
}

/** The stack of materials that is due to the character whom the operator has named. */
export function parcelIn(
  mind: Mind,
  spares: Belonging[],
): { thing: Belonging; to: string; mailbox: Counter } | undefined {
  const { atlas, view, nowMs } = mind.client;
  const { market } = mind.memory;
  const to = market && nowMs >= market.mailsAtMs && market.mailTo[ownTeam(view)];
  if (!to) return undefined;
  const offerFor = ({ item, count }: Belonging): number => item.sellCopper * count;
  const materials = spares.filter(
    (thing) =>
      reagentsOf(atlas).has(thing.item.id) &&
      isMarketable(atlas, thing.item) &&
      mayChangeHands(mind, thing) &&
      offerFor(thing) + POSTAGE_COPPER <= SHARE_OF_PURSE * purseOf(view),
  );
  const thing = bestOf(materials, offerFor);
  const mailbox = thing && counterAtHand(mind, Service.mailbox, 'post');
  return mailbox && { thing, to, mailbox };
}

/** What it would list, the most valuable first. Once the house has shown its own auctions, they count too. */
export function lotsIn(mind: Mind, spares: Belonging[]): Belonging[] {
  const { atlas, view } = mind.client;
  const { house: shown, unsold } = view.dealings;
  if (!mind.memory.market) return [];
  const parcel = parcelIn(mind, spares)?.thing;
  const goods = spares.filter(
    (thing) =>
      thing !== parcel &&
      isMarketable(atlas, thing.item) &&
      mayChangeHands(mind, thing) &&
      !unsold?.has(thing.item.id) &&
      !wasRefused(mind, 'auction', thing.guid),
  );
  const auctioneer = goods.length > 0 ? counterAtHand(mind, Service.auctioneer, 'auction') : undefined;
  if (!auctioneer) return [];
  const house = shown?.house ?? houseOf(atlas, auctioneer.sides[0]);
  const own = shown?.own ?? [];
  const entries = own.map(({ item }) => item);
  const worthOf = ({ item, count }: Belonging): number => valueAtAuction(atlas, item, count);
  let copper =
    SHARE_OF_PURSE * purseOf(view) -
    sumOf(own, ({ item, count }) => (atlas.find('items', item)?.sellCopper ?? 0) * count);
  const lots: Belonging[] = [];
  for (const thing of goods.sort((a, b) => worthOf(b) - worthOf(a))) {
    const { item, count } = thing;
    if (entries.length >= listingsAllowed(mind, house)) break;
    const isRepeated = entries.filter((entry) => entry === item.id).length >= MOST_ALIKE;
    if (isRepeated || item.sellCopper * count > copper || !beatsVendor(house, item, count, worthOf(thing)))
      continue;
    copper -= item.sellCopper * count;
    entries.push(item.id);
    lots.push(thing);
  }
  return lots;
}

/** What is left for a vendor. */
export function unconsigned(mind: Mind, spares: Belonging[]): Belonging[] {
  const consigned = [parcelIn(mind, spares)?.thing, ...lotsIn(mind, spares)];
  return spares.filter((thing) => !consigned.includes(thing));
}
