export const GameObjectFlag = {
  inUse: 0x1,
  locked: 0x2,
  /** Usable only by those to whom it is `GameObjectDynamicFlag.active`. */
  conditional: 0x4,
  transport: 0x8,
  notUsable: 0x10,
  neverDespawns: 0x20,
} as const;

/** The server works these out for each viewer, from its quests. */
export const GameObjectDynamicFlag = { active: 0x1, sparkles: 0x8 } as const;

/** A door that is `ready` is shut. */
export const GameObjectState = { active: 0, ready: 1 } as const;

/** The `type` of a way to open a `Lock`, and the `misc` of the spell effect that opens it. */
export const LockType = {
  pick: 1,
  herb: 2,
  mine: 3,
  open: 5,
  treasure: 6,
  quickOpen: 10,
  tinkering: 12,
  kneeling: 13,
  attacking: 14,
  slowOpen: 17,
  fishing: 19,
} as const;
