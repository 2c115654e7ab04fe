import type { Atlas } from '../../atlas/atlas.ts';
import { type Item, ItemClass } from '../../atlas/content.ts';
import { InventoryType, wornSlotsOf } from '../../atlas/item-rules.ts';
import { emptySlots, freeSlots, roomOnStacks } from '../../client/inventory.ts';
import { petOf } from '../../client/pet.ts';
import { remembered } from '../../runtime/remembered.ts';
import type { Mind } from '../memory.ts';
import { petSpellTaughtBy, wantsGrimoire } from '../pet-needs.ts';
import type { Belongings } from './belongings.ts';
import type { Budget } from './budget.ts';
import { type Counter, Service, type Ware } from './directory.ts';
import { MOST_LOTS, mountSpeedOf, useOf } from './goods.ts';
import type { ErrandKind, Market } from './market.ts';
import { bestMount } from './mounts.ts';
import { bestOutfit, gainFrom, type Outfit, outfitWorth } from './outfit.ts';
import { canUse, hasSkill, type Owner, skillGrantedBy } from './owner.ts';
import { bestOf } from './scores.ts';
import { gradeOf, type Supply } from './supplies.ts';
import { worthOf } from './worth.ts';

const SLOTS_FOR_LOOT = 5;
const TOP_UP_BELOW = 0.75;
const MOUNT_YARDS = 3000;
/** A piece that is better by less than this share of itself is not worth its price. */
const LEAST_GAIN = 0.15;
/** It spends all that it can spare on something that betters its whole outfit by this share, and less on less. */
const GAIN_WORTH_EVERYTHING = 0.1;
const BAG_SLOTS_WORTH_EVERYTHING = 6;
const MOST_PIECES = 6;

/** One look at the shops. */
export interface Outing {
  mind: Mind;
  belongings: Belongings;
  market: Market;
  budget: Budget;
  /** It is in town or on its way, and not merely asking itself whether to go. */
  hasSetOut: boolean;
}

const lotOf = ({ lot = 1 }: Item): number => lot;

/** Whether an item could serve some kind of errand, whoever is buying. */
function isGoodFor(atlas: Atlas, kind: ErrandKind, item: Item): boolean {
  switch (kind) {
    case 'ammunition':
      return item.class === ItemClass.ammunition;
    case 'gear':
      return wornSlotsOf(item, false).length > 0;
    case 'lesson':
      return petSpellTaughtBy(atlas, item.use?.spell) !== undefined;
    case 'petFood':
      return item.petFood !== undefined;
    case 'reagent':
      return true;
    default:
      return useOf(atlas, item) === kind;
  }
}

/** A vendor's wares by what they are good for. All bots share those of the atlas's vendors. */
const shelvesOf = remembered((_: Ware[]) => new Map<ErrandKind, Ware[]>());

function onSale(
  { market, mind }: Outing,
  kind: ErrandKind,
  test: (ware: Ware) => boolean = () => true,
): (Ware & { counter: Counter })[] {
  return market.search(Service.vendor, kind, (counter) => {
    const wares = market.waresOf(counter);
    const shelves = shelvesOf(wares);
    if (!shelves.has(kind))
      shelves.set(
        kind,
        wares.filter(({ item }) => isGoodFor(mind.client.atlas, kind, item)),
      );
    return (shelves.get(kind) as Ware[]).filter(test);
  });
}

/** Up to its ration, which is needed, or once that is had up to a full stock. */
export function restock(outing: Outing, supply: Supply, upTo: 'ration' | 'full'): void {
  const { mind, belongings, budget } = outing;
  const { kind, fits, full, ration } = supply;
  const isNeeded = upTo === 'ration';
  const copper = isNeeded ? budget.copper : budget.spare;
  const enough = isNeeded ? ration : TOP_UP_BELOW * full;
  // With enough that is fit for its level, no ware could make it want more.
  if (belongings.stockOf(supply, { requiredLevel: belongings.owner.level }) >= enough) return;
  const isOut = belongings.stockOf(supply) <= ration / 2;
  if (!isOut && !outing.hasSetOut) return;
  // It takes the best that it can spare the money for, and else the cheapest.
  const merit = ({ item, copper: price }: Ware): number =>
    (kind !== 'petFood' && (price * supply[upTo]) / lotOf(item) <= budget.spare ? gradeOf(item) : 0) -
    price / lotOf(item) / 1e6;
  const ware = bestOf(
    onSale(outing, kind, ({ item, copper: price }) => price <= copper && fits(item)),
    merit,
  );
  if (!ware) return;
  const { item, counter } = ware;
  const lot = lotOf(item);
  const stock = belongings.stockOf(supply, item);
  if (stock >= enough) return;
  const inOwnBag = emptySlots(mind.client, item).length - freeSlots(mind.client);
  const roomAtHand = roomOnStacks(mind.client, item.id) + inOwnBag * item.stackSize;
  const slots = Math.max(0, budget.slots - (isNeeded ? 0 : SLOTS_FOR_LOOT));
  const lots = Math.min(
    Math.ceil((supply[upTo] - stock) / lot),
    Math.floor(
      Math.min(roomAtHand + slots * item.stackSize, ware.stock, item.maxCount || Number.POSITIVE_INFINITY) /
        lot,
    ),
    Math.floor(copper / Math.max(ware.copper, 1)),
    MOST_LOTS,
  );
  if (lots < 1) return;
  const yards = isOut ? supply.yards * Math.min(1, (lots * lot) / full) : 0;
  const slotsTaken = Math.max(0, Math.ceil((lots * lot - roomAtHand) / item.stackSize));
  budget.allow(
    { kind, counter, yards, isNeeded, purchase: { entry: item.id, lots } },
    lots * ware.copper,
    slotsTaken,
  );
}

/** The riding lesson and the mount are bought together or saved up for. */
export function buyMount(outing: Outing): void {
  const { mind, belongings, market, budget } = outing;
  const { owner } = belongings;
  const speedOf = (item: Item): number => mountSpeedOf(owner.atlas.find('spells', item.use?.spell ?? 0));
  const own = bestMount(mind)?.percent ?? 0;
  const isBetter = ({ item }: Ware): boolean =>
    speedOf(item) > own && canUse(owner, { ...item, requiredSkill: undefined });
  const mount = bestOf(onSale(outing, 'mount', isBetter), ({ copper }) => -copper);
  if (!mount) return;
  const { requiredSkill: skill, id: entry } = mount.item;
  const teachesIt = (counter: Counter) =>
    market.lessonsOf(counter).flatMap((lesson) => {
      const spell = owner.atlas.find('spells', lesson.teaches);
      return spell && skillGrantedBy(spell)?.id === skill?.id ? { lesson } : [];
    });
  const course = hasSkill(owner, skill) ? undefined : market.search(Service.trainer, 'mount', teachesIt)[0];
  if (!course && !hasSkill(owner, skill)) return;
  const copper = mount.copper + (course?.lesson.copper ?? 0);
  const step = course ?? { counter: mount.counter, purchase: { entry, lots: 1 } };
  const isListed =
    copper <= budget.spare &&
    budget.allow({ kind: 'mount', yards: MOUNT_YARDS, isNeeded: true, ...step }, copper, 1);
  // A swifter one is not worth going without everything else for.
  if (!isListed && own === 0) budget.savings += copper;
}

export function buyGrimoires(outing: Outing): void {
  const { mind, belongings, budget } = outing;
  const { client, profile } = mind;
  if (!petOf(client.view)) return;
  const had = new Set(belongings.carried.map(({ item }) => item));
  for (const { item, copper, counter } of onSale(outing, 'lesson', (ware) =>
    wantsGrimoire(client, ware.item, profile.spells),
  )) {
    if (!had.has(item))
      budget.allow(
        { kind: 'lesson', counter, yards: 0, isNeeded: true, purchase: { entry: item.id, lots: 1 } },
        copper,
        1,
      );
    had.add(item);
  }
}

/** The wares that better an outfit enough for their price, to one who has so much to `spare`. */
export function bargainsIn<Priced extends Pick<Ware, 'item' | 'copper'>>(
  owner: Owner,
  outfit: Outfit,
  wares: Priced[],
  spare: number,
): { ware: Priced; bargain: number }[] {
  const whole = outfitWorth(owner, outfit);
  return wares.flatMap((ware) => {
    const gain = ware.copper <= spare ? gainFrom(owner, outfit, ware.item) : 0;
    if (gain <= 0) return [];
    const isBag = ware.item.inventoryType === InventoryType.bag;
    const share = gain / (isBag ? BAG_SLOTS_WORTH_EVERYTHING : GAIN_WORTH_EVERYTHING * whole);
    const isGain = gain > LEAST_GAIN * (isBag ? ware.item.bagSlots : worthOf(owner, ware.item));
    const isFair = isGain && ware.copper <= spare * share;
    return isFair ? { ware, bargain: share / (ware.copper + spare / 2) } : [];
  });
}

/** Gear and bags from the nearest town, the best bargain first. */
export function buyGear(outing: Outing): void {
  const { belongings, budget } = outing;
  const { owner } = belongings;
  let outfit: Outfit = belongings.ideal;
  let wares = onSale(outing, 'gear');
  for (let pieces = 0; pieces < MOST_PIECES; pieces++) {
    const weighed = bargainsIn(owner, outfit, wares, budget.spare);
    const best = bestOf(weighed, ({ bargain }) => bargain)?.ware;
    if (!best) return;
    const { item, counter, copper } = best;
    if (
      !budget.allow(
        { kind: 'gear', counter, yards: 0, isNeeded: false, purchase: { entry: item.id, lots: 1 } },
        copper,
        1,
      )
    )
      return;
    outfit = bestOutfit(owner, outfit, [{ item }]);
    wares = weighed.map(({ ware }) => ware);
  }
}
