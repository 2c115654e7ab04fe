import type { Item } from '../../atlas/content.ts';
import { isForQuests } from '../../atlas/item-rules.ts';
import type { Deal } from '../../client/deals.ts';
import {
  bankSlots,
  carriedSlots,
  countIn,
  emptySlots,
  freeSlots,
  roomOnStacks,
  slotsFor,
  wornSlots,
} from '../../client/inventory.ts';
import type { LootWindow } from '../../client/world-view.ts';
import { ordersOf } from '../commands/standing-orders.ts';
import type { Mind } from '../memory.ts';
import { type Belonging, Belongings } from './belongings.ts';
import { isKeepsake, Quality } from './goods.ts';
import { gainFrom } from './outfit.ts';

/** Throwing one thing away for another is not worth it for less than this factor. */
const WORTH_SWAPPING = 1.2;
/** Both beyond any price. */
const UPGRADE = 1e9;
const PRECIOUS = 2e9;

export interface Haul {
  /** What to throw away first, to make room. */
  discards: Deal[];
  /** Of the loot window. */
  slots: number[];
}

type Loot = LootWindow['items'][number];

/** In copper: what it would fetch, or for something of use what another would cost. */
function priceOf(belongings: Belongings, thing: Belonging): number {
  const { item, count } = thing;
  if (belongings.isPrecious(thing) || belongings.needs.get(item.id)?.isVital) return PRECIOUS;
  if (belongings.ideal.includes(thing) || gainFrom(belongings.owner, belongings.ideal, item) > 0)
    return UPGRADE;
  return (
    count *
    (belongings.fateOf(thing) === 'sell'
      ? item.sellCopper
      : Math.max(item.sellCopper, item.buyCopper / (item.lot ?? 1)))
  );
}

/** What may be thrown away to make room, the cheapest first. */
export function sparesOf({ client }: Mind, belongings: Belongings): { thing: Belonging; price: number }[] {
  const general = new Set(slotsFor(client).map(({ guid }) => guid));
  return belongings.carried
    .filter((thing) => general.has(thing.guid) && !belongings.isPrecious(thing) && !isKeepsake(thing.item))
    .filter((thing) => belongings.fateOf(thing) !== 'keep')
    .map((thing) => ({ thing, price: priceOf(belongings, thing) }))
    .sort((a, b) => a.price - b.price);
}

/** By `ll`. Under `normal` it takes what it has a use for, and what is green or better. */
function isAllowedByMaster(mind: Mind, item: Item, count: number): boolean {
  const { lootPolicy, lootRules } = ordersOf(mind);
  const rule = lootRules.find((each) => each.item === item.id);
  if (rule) return rule.isWanted;
  if (lootPolicy === 'all' || item.quality >= Quality.uncommon || isForQuests(item)) return true;
  if (item.quality === Quality.poor && lootPolicy === 'gray') return true;
  const [belongings, thing] = [new Belongings(mind), { guid: 0, item, count, durability: 0 }];
  return belongings.fateOf(thing) !== 'sell' || priceOf(belongings, thing) >= UPGRADE;
}

/** What to take of some loot. With bags too tight for all of it, the least valuable things go, whether old or new. */
export function haulOf(mind: Mind, loot: Loot[]): Haul {
  const { client } = mind;
  const { atlas, view } = client;
  const allowed = loot.filter(({ entry, count }) => {
    const item = atlas.find('items', entry);
    if (item && !isAllowedByMaster(mind, item, count)) return false;
    const limit = item?.maxCount;
    return (
      !limit ||
      countIn([...wornSlots(view), ...carriedSlots(view), ...bankSlots(view)], entry) + count <= limit
    );
  });
  let free = allowed.length > 0 ? freeSlots(client) : 0;
  if (allowed.length <= free) return { discards: [], slots: allowed.map(({ slot }) => slot) };

  const belongings = new Belongings(mind);
  const spare = sparesOf(mind, belongings).filter(
    ({ thing }) => !allowed.some(({ entry }) => entry === thing.item.id),
  );
  const offers = allowed.map(({ slot, entry, count }) => {
    const item = atlas.find('items', entry);
    const hasOwnRoom = roomOnStacks(client, entry) >= count || emptySlots(client, item).length > free;
    return {
      slot,
      hasOwnRoom,
      price: item ? priceOf(belongings, { guid: 0, item, count, durability: 0 }) : 0,
    };
  });
  const haul: Haul = { discards: [], slots: [] };
  for (const { slot, hasOwnRoom, price } of offers.sort((a, b) => b.price - a.price)) {
    if (!hasOwnRoom && free-- <= 0) {
      if (spare.length === 0 || price <= spare[0].price * WORTH_SWAPPING) continue;
      haul.discards.push({ kind: 'destroy', item: spare[0].thing.guid });
      spare.shift();
    }
    haul.slots.push(slot);
  }
  return haul;
}
