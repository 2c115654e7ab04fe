/** What choosing a gossip option opens. */
export const GossipAction = {
  talk: 1,
  quests: 2,
  vendor: 3,
  flights: 4,
  trainer: 5,
  spiritHealer: 6,
  innkeeper: 8,
  banker: 9,
  auctioneer: 13,
} as const;

export const BuyError = {
  notSold: 0,
  soldOut: 1,
  notEnoughMoney: 2,
  tooFar: 5,
  rank: 11,
  reputation: 12,
} as const;
export const SellError = { notWanted: 2, noVendor: 3 } as const;

export const LessonState = { available: 0, unavailable: 1, known: 2 } as const;

export const BankSlotResult = { tooMany: 0, notEnoughMoney: 1, notBanker: 2, ok: 3 } as const;
/** The byte of `PlayerField.bytes1` that counts the bank's bag slots that have been bought. */
export const BANK_BAG_SLOTS_BYTE = 2;

export const MailSender = { player: 0, auction: 2, creature: 3, gameObject: 4 } as const;
export const MailAction = { send: 0, takeMoney: 1, takeItem: 2, return: 3, delete: 4 } as const;
export const MailResult = {
  ok: 0,
  inventoryError: 1,
  toSelf: 2,
  notEnoughMoney: 3,
  noRecipient: 4,
  otherTeam: 5,
  internalError: 6,
  mailboxFull: 15,
  badAttachment: 19,
} as const;
export const MailFlag = { read: 0x1, returned: 0x2, copied: 0x4, payment: 0x8, hasBody: 0x10 } as const;
export const Stationery = { plain: 41, console: 61, auction: 62 } as const;
export const POSTAGE_COPPER = 30;
