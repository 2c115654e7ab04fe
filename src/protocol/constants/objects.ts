/** In a create block. */
export const ObjectType = {
  item: 1,
  container: 2,
  unit: 3,
  player: 4,
  gameObject: 5,
  dynamicObject: 6,
  corpse: 7,
} as const;

/** The bits of `ObjectField.typeMask`. A player has `object`, `unit` and `player`. */
export const TypeMask = {
  object: 0x1,
  item: 0x2,
  container: 0x4,
  unit: 0x8,
  player: 0x10,
  gameObject: 0x20,
  dynamicObject: 0x40,
  corpse: 0x80,
} as const;

/** Which parts a create block has. */
export const UpdateFlag = {
  self: 0x1,
  transport: 0x2,
  attacking: 0x4,
  highGuid: 0x8,
  all: 0x10,
  living: 0x20,
  hasPosition: 0x40,
} as const;

export const UnitFlag = {
  spawning: 0x2,
  controlLost: 0x4,
  playerControlled: 0x8,
  notAttackable: 0x80,
  immuneToPlayers: 0x100,
  immuneToCreatures: 0x200,
  looting: 0x400,
  pvp: 0x1000,
  silenced: 0x2000,
  swimming: 0x8000,
  untargetable: 0x10000,
  pacified: 0x20000,
  stunned: 0x40000,
  inCombat: 0x80000,
  onTaxi: 0x100000,
  disarmed: 0x200000,
  confused: 0x400000,
  fleeing: 0x800000,
  possessed: 0x1000000,
  notSelectable: 0x2000000,
  skinnable: 0x4000000,
} as const;

/** Any of these keeps a unit out of a fight. */
export const UNATTACKABLE =
  UnitFlag.spawning |
  UnitFlag.notAttackable |
  UnitFlag.immuneToPlayers |
  UnitFlag.untargetable |
  UnitFlag.onTaxi |
  UnitFlag.notSelectable;

/** The server works these out for each viewer: vMaNGOS marks one's own prey `tapped` too, with `tappedByViewer`. */
export const DynamicFlag = {
  lootable: 0x1,
  tracked: 0x2,
  tapped: 0x4,
  tappedByViewer: 0x8,
  looksDead: 0x20,
} as const;

export const NpcFlag = {
  gossip: 0x1,
  questGiver: 0x2,
  vendor: 0x4,
  flightMaster: 0x8,
  trainer: 0x10,
  spiritHealer: 0x20,
  spiritGuide: 0x40,
  innkeeper: 0x80,
  banker: 0x100,
  petitioner: 0x200,
  tabardDesigner: 0x400,
  battlemaster: 0x800,
  auctioneer: 0x1000,
  stableMaster: 0x2000,
  repairer: 0x4000,
} as const;

export const PlayerFlag = {
  groupLeader: 0x1,
  away: 0x2,
  busy: 0x4,
  gameMaster: 0x8,
  ghost: 0x10,
  resting: 0x20,
  pvpDesired: 0x200,
} as const;

export const StandState = { stand: 0, sit: 1, sitOnChair: 2, sleep: 3, dead: 7, kneel: 8 } as const;

/** Rage is sent in tenths. */
export const PowerType = { mana: 0, rage: 1, focus: 2, energy: 3, happiness: 4 } as const;
