export const EquipmentSlot = {
  head: 0,
  neck: 1,
  shoulders: 2,
  shirt: 3,
  chest: 4,
  waist: 5,
  legs: 6,
  feet: 7,
  wrists: 8,
  hands: 9,
  finger1: 10,
  finger2: 11,
  trinket1: 12,
  trinket2: 13,
  back: 14,
  mainHand: 15,
  offHand: 16,
  ranged: 17,
  tabard: 18,
} as const;

/** The `bag` that stands for the character's own slots. Any other bag is named by the slot it is worn in. */
export const OWN_SLOTS_BAG = 255;

/** The character's own slots after the equipment. Each range ends where the next begins. */
export const InventorySlot = {
  firstBag: 19,
  firstBackpack: 23,
  firstBank: 39,
  firstBankBag: 63,
  firstBuyback: 69,
  firstKey: 81,
} as const;
export const KEYRING_SLOTS = 16;
export const BAG_SLOTS = 4;
export const BACKPACK_SLOTS = 16;
export const BANK_BAG_SLOTS = 6;

/** In `ItemField.flags`. */
export const ItemState = { bound: 0x1, unlocked: 0x4 } as const;
/** In the `flags` of an item's template. */
export const ItemFlag = { conjured: 0x2, indestructible: 0x20, oneForEachLooter: 0x800 } as const;

export const InventoryError = {
  none: 0,
  levelTooLow: 1,
  skillTooLow: 2,
  wrongSlot: 3,
  bagFull: 4,
  bagInBag: 5,
  noProficiency: 8,
  noFreeSlot: 9,
  neverUsable: 10,
  twoHanderWorn: 13,
  cannotDualWield: 14,
  wrongBag: 16,
  tooManyOfItem: 17,
  cannotStack: 19,
  notEquippable: 20,
  cannotSwap: 21,
  slotEmpty: 22,
  itemNotFound: 23,
  onlyAmmo: 7,
  cannotDestroy: 24,
  outOfRange: 25,
  splitTooMany: 26,
  cannotSplit: 27,
  notEnoughMoney: 29,
  notABag: 30,
  bagNotEmpty: 31,
  oneQuiverOnly: 33,
  bankSlotNotBought: 34,
  tooFarFromBank: 35,
  itemLocked: 36,
  stunned: 37,
  dead: 38,
  notNow: 39,
  onePouchOnly: 42,
  alreadyLooted: 49,
  inventoryFull: 50,
  bankFull: 51,
  /** Nothing to show: it only frees the item in the client. */
  unshown: 59,
  inCombat: 60,
  rankTooLow: 63,
  reputationTooLow: 64,
  cannotLootNow: 66,
} as const;

export const LootType = { error: 0, corpse: 1, pickpocketing: 2, fishing: 3, disenchanting: 4 } as const;

export const LootError = {
  didNotKill: 0,
  tooFar: 4,
  badFacing: 5,
  locked: 6,
  notStanding: 8,
  stunned: 9,
} as const;

/** What the looter may do with one item. */
export const LootAccess = { take: 0, viewOnly: 1, masterLooter: 2, locked: 3 } as const;
