export const TradeStatus = {
  busy: 0,
  proposed: 1,
  opened: 2,
  cancelled: 3,
  accepted: 4,
  noTarget: 6,
  /** An offer has changed, or an acceptance was withdrawn or not counted. */
  reopened: 7,
  completed: 8,
  tooFar: 10,
  otherTeam: 11,
  failed: 12,
  ignored: 14,
  stunned: 15,
  targetStunned: 16,
  dead: 17,
  targetDead: 18,
  loggingOut: 19,
  targetLoggingOut: 20,
  onlyConjured: 22,
} as const;
/** One more slot follows them, for an item that is only shown, to be enchanted or unlocked. */
export const TRADED_SLOTS = 6;

export const AuctionAction = { list: 0, cancel: 1, bid: 2 } as const;
export const AuctionError = {
  ok: 0,
  inventory: 1,
  internal: 2,
  notEnoughMoney: 3,
  notFound: 4,
  higherBid: 5,
  raiseTooSmall: 7,
  ownAuction: 10,
} as const;
/** The last part of the subject of a house's letter, which is `item:property:news`. */
export const AuctionNews = { outbid: 0, won: 1, sold: 2, expired: 3, withdrawn: 4, cancelled: 5 } as const;
export const AuctionMinutes = { short: 120, medium: 480, long: 1440 } as const;
export const AUCTIONS_PER_PAGE = 50;

/** In a search, a slot, class or quality that is left open. */
export const ANY = 0xffff_ffff;
/** A search that finds everything. */
export const OPEN_SEARCH = {
  from: 0,
  name: '',
  minLevel: 0,
  maxLevel: 0,
  inventoryType: ANY,
  class: ANY,
  subclass: ANY,
  quality: ANY,
  usable: false,
};
