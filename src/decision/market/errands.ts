import type { Item } from '../../atlas/content.ts';
import type { Deal } from '../../client/deals.ts';
import type { Guid } from '../../protocol/guid.ts';
import type { Mind } from '../memory.ts';
import { materialsLacking } from '../professions/stock.ts';
import type { Belongings } from '../upkeep/belongings.ts';
import { Service } from '../upkeep/directory.ts';
import type { Outing } from '../upkeep/shopping.ts';
import { thingsToPartWith } from '../upkeep/surplus.ts';
import { counterAtHand, lotsIn, parcelIn } from './consignments.ts';
import { isStocked } from './prices.ts';
import { allowanceOf } from './share.ts';

/** With less, a look round the house is not worth the walk across town. */
const LEAST_TO_BROWSE_COPPER = 100;
const YARDS_PER_LOT = 15;
/** Enough to call by itself, before it leaves the town to seek them. */
const YARDS_FOR_MATERIALS = 1000;

/** What its plan would otherwise have to seek in the field. */
export const materialsWanted = (mind: Mind): { item: Item; count: number }[] =>
  materialsLacking(mind).flatMap(({ id, count }) => {
    const item = mind.client.atlas.find('items', id);
    return item && !isStocked(mind.client.atlas, item) ? { item, count } : [];
  });

/** A look round the house is always due, and so after each is put off as any errand is that a call has not settled. */
function browse({ mind, budget, hasSetOut }: Outing): void {
  const means = {
    forGear: Math.max(0, budget.spare - budget.takings),
    forMaterials: Math.max(0, budget.forTrades('inHand') - budget.earmarked),
  };
  const mayBuy = (copper: number): boolean =>
    budget.slots > 0 && Math.min(allowanceOf(mind), copper) >= LEAST_TO_BROWSE_COPPER;
  const seeksMaterials = mayBuy(means.forMaterials) && materialsWanted(mind).length > 0;
  if (!seeksMaterials && !(hasSetOut && mayBuy(means.forGear))) return;
  const counter = counterAtHand(mind, Service.auctioneer, 'browse');
  const yards = seeksMaterials ? YARDS_FOR_MATERIALS : 0;
  if (counter) budget.allow({ kind: 'browse', counter, yards, isNeeded: false, means });
}

/** A parcel and a call on the auctioneer, in the town that the character is in anyway. */
export function goToMarket(outing: Outing): void {
  const { mind, belongings, budget } = outing;
  const spares = thingsToPartWith(mind, belongings);
  const mailbox = parcelIn(mind, spares)?.mailbox;
  if (mailbox) budget.allow({ kind: 'post', counter: mailbox, yards: YARDS_PER_LOT, isNeeded: true });
  const lots = lotsIn(mind, spares).length;
  const counter = lots > 0 && counterAtHand(mind, Service.auctioneer, 'auction');
  if (counter) budget.allow({ kind: 'auction', counter, yards: lots * YARDS_PER_LOT, isNeeded: true });
  browse(outing);
}

export function postingOf(mind: Mind, belongings: Belongings, npc: Guid): Deal[] {
  const parcel = parcelIn(mind, thingsToPartWith(mind, belongings));
  return parcel
    ? [{ kind: 'sendItem', npc, item: parcel.thing.guid, to: parcel.to, subject: 'Spare materials' }]
    : [];
}
