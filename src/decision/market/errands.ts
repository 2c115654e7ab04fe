import type { Item } from '../../atlas/content.ts';
import type { Deal } from '../../client/deals.ts';
import type { Guid } from '../../protocol/guid.ts';
import type { Mind } from '../memory.ts';
import { materialsLacking } from '../professions/stock.ts';
import type { Belongings } from '../upkeep/belongings.ts';
import type { Outing } from '../upkeep/shopping.ts';
import { thingsToPartWith } from '../upkeep/surplus.ts';
import { auctioneerAtHand, lotsIn, parcelIn } from './consignments.ts';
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

/** A parcel and a call on the auctioneer, in the town that the character is in anyway. */
export function goToMarket({ mind, belongings, budget, hasSetOut }: Outing): void {
  if (!mind.memory.market) return;
  const spares = thingsToPartWith(mind, belongings);
  const mailbox = parcelIn(mind, spares)?.mailbox;
  if (mailbox) budget.allow({ kind: 'post', counter: mailbox, yards: YARDS_PER_LOT, isNeeded: true });
  const counter = auctioneerAtHand(mind);
  if (!counter) return;
  const lots = lotsIn(mind, spares).length;
  const [allowance, room] = [allowanceOf(mind), budget.slots];
  const means = {
    forGear: Math.max(0, budget.spare - budget.takings),
    forMaterials: Math.max(0, budget.forTrades('inHand') - budget.earmarked),
  };
  const mayBuy = (copper: number): boolean =>
    room > 0 && Math.min(allowance, copper) >= LEAST_TO_BROWSE_COPPER;
  const seeksMaterials = mayBuy(means.forMaterials) && materialsWanted(mind).length > 0;
  if (lots === 0 && !seeksMaterials && !(hasSetOut && mayBuy(means.forGear))) return;
  const yards = lots * YARDS_PER_LOT + (seeksMaterials ? YARDS_FOR_MATERIALS : 0);
  budget.allow({ kind: 'auction', counter, yards, isNeeded: true, means });
}

export function postingOf(mind: Mind, belongings: Belongings, npc: Guid): Deal[] {
  const parcel = parcelIn(mind, thingsToPartWith(mind, belongings));
  return parcel
    ? [{ kind: 'sendItem', npc, item: parcel.thing.guid, to: parcel.to, subject: 'Spare materials' }]
    : [];
}
