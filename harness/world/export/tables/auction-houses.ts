import { feesOf } from '../../../../src/atlas/auction-rules.ts';
import type { Mapping } from '../rows.ts';

/** The game's seven. The servers know them by id: 1 to 3 are the Alliance's, 4 to 6 the Horde's, and 7 is neutral. */
export const auctionHouses: Mapping = () => ({
  'AuctionHouse.dbc': [1, 3, 4, 5, 6, 2, 369].map((faction, i) => ({ id: i + 1, faction, ...feesOf(i + 1) })),
});
