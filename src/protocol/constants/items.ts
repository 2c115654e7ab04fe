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
export const InventorySlot = { firstBag: 19, firstBackpack: 23, firstBank: 39 } as const;
export const BAG_SLOTS = 4;
export const BACKPACK_SLOTS = 16;

export const InventoryError = {
  none: 0,
  levelTooLow: 1,
  skillTooLow: 2,
  wrongSlot: 3,
  bagFull: 4,
  noProficiency: 8,
  neverUsable: 10,
  tooManyOfItem: 17,
  notEquippable: 20,
  slotEmpty: 22,
  itemNotFound: 23,
  outOfRange: 25,
  notEnoughMoney: 29,
  itemLocked: 36,
  stunned: 37,
  dead: 38,
  notNow: 39,
  alreadyLooted: 49,
  inventoryFull: 50,
  inCombat: 60,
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
