import { AuctionMinutes } from '../protocol/constants/market.ts';
import type { Atlas } from './atlas.ts';
import type { Item, Team } from './content.ts';

const NEUTRAL_HOUSE = 7;
/** The faction templates that the servers know by number. Any other goes by its groups. */
const HOUSE_OF: Partial<Record<number, number>> = {
  12: 1,
  55: 2,
  534: 2,
  80: 3,
  68: 4,
  104: 5,
  29: 6,
  120: NEUTRAL_HOUSE,
  474: NEUTRAL_HOUSE,
  855: NEUTRAL_HOUSE,
};
const Group = { alliance: 2, horde: 4 };

/** The house of an auctioneer with this faction template. */
export function houseOf(atlas: Atlas, factionTemplate: number): number {
  const groups = atlas.find('factionTemplates', factionTemplate)?.groups ?? 0;
  return (
    HOUSE_OF[factionTemplate] ?? (groups & Group.alliance ? 1 : groups & Group.horde ? 6 : NEUTRAL_HOUSE)
  );
}

/** The three houses of a team show the same auctions. */
export const sideOf = (house: number): Team | 'neutral' =>
  house <= 3 ? 'alliance' : house < NEUTRAL_HOUSE ? 'horde' : 'neutral';

export const feesOf = (house: number): { depositPercent: number; cutPercent: number } =>
  sideOf(house) === 'neutral' ? { depositPercent: 25, cutPercent: 15 } : { depositPercent: 5, cutPercent: 5 };

/** A share of what a vendor would pay, for each two hours. It comes back only with a sale. */
export const depositFor = (house: number, item: Item, count: number, minutes: number): number =>
  Math.floor(
    (item.sellCopper * count * (minutes / AuctionMinutes.short) * feesOf(house).depositPercent) / 100,
  );

export const cutOf = (house: number, bid: number): number =>
  Math.floor((bid * feesOf(house).cutPercent) / 100);

/** The least by which a bid must exceed the last. */
export const raiseOver = (bid: number): number => Math.max(1, 5 * Math.floor(bid / 100));
