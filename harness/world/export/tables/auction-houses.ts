import type { Mapping } from '../rows.ts';

const house = (id: number, faction: number, depositPercent = 5, cutPercent = 5) => ({
  id,
  faction,
  depositPercent,
  cutPercent,
});

/** The game's seven. The servers know them by id: 1 to 3 are the Alliance's, 4 to 6 the Horde's, and 7 is neutral. */
export const auctionHouses: Mapping = () => ({
  'AuctionHouse.dbc': [
    ...[1, 3, 4, 5, 6, 2].map((faction, i) => house(i + 1, faction)),
    house(7, 369, 25, 15),
  ],
});
