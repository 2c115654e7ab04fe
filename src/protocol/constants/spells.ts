/** Which targets a cast names. A cast on oneself names none. */
export const TargetFlag = {
  self: 0,
  unit: 0x2,
  item: 0x10,
  source: 0x20,
  destination: 0x40,
  enemyCorpse: 0x200,
  gameObject: 0x800,
  tradeItem: 0x1000,
  text: 0x2000,
  allyCorpse: 0x8000,
} as const;

/** The emulators set `start` on every SMSG_SPELL_START and `go` on every SMSG_SPELL_GO. */
export const CastFlag = { hidden: 0x1, start: 0x2, ammo: 0x20, go: 0x100 } as const;

/** In SMSG_CAST_RESULT. */
export const CastStatus = { ok: 0, failed: 2 } as const;

/** The reasons met in ordinary play. */
export const CastFailure = {
  inCombat: 0x00,
  fullHealth: 0x01,
  fullPower: 0x02,
  alreadyHaveSummon: 0x05,
  strongerAuraActive: 0x07,
  noTarget: 0x09,
  badTarget: 0x0a,
  casterAuraState: 0x12,
  casterDead: 0x13,
  charmed: 0x14,
  confused: 0x16,
  unreported: 0x17,
  equippedItem: 0x18,
  equippedItemClass: 0x19,
  error: 0x1c,
  fizzled: 0x1d,
  fleeing: 0x1e,
  foodTooLow: 0x1f,
  targetLevelTooHigh: 0x20,
  immune: 0x22,
  interrupted: 0x23,
  interruptedByCombat: 0x24,
  itemNotFound: 0x27,
  itemNotReady: 0x28,
  levelRequirement: 0x29,
  lineOfSight: 0x2a,
  targetLevelTooLow: 0x2b,
  moving: 0x2e,
  noPath: 0x32,
  notBehind: 0x33,
  notInFront: 0x36,
  notKnown: 0x38,
  mounted: 0x39,
  notReady: 0x3c,
  shapeshifted: 0x3d,
  notStanding: 0x3e,
  noAmmo: 0x43,
  noCharges: 0x44,
  noComboPoints: 0x46,
  noMountsHere: 0x4b,
  noPet: 0x4c,
  noPower: 0x4d,
  onlyAboveWater: 0x50,
  onlyOutdoors: 0x55,
  wrongForm: 0x56,
  outOfRange: 0x59,
  pacified: 0x5a,
  reagents: 0x5c,
  rooted: 0x5f,
  silenced: 0x60,
  spellInProgress: 0x61,
  alreadyLearnt: 0x62,
  stunned: 0x64,
  targetDead: 0x65,
  targetInCombat: 0x66,
  targetAuraState: 0x67,
  targetHostile: 0x69,
  targetFriendly: 0x6b,
  targetNotDead: 0x6e,
  tooClose: 0x76,
  tooManyOfItem: 0x77,
  trainingPoints: 0x79,
  tryAgain: 0x7a,
  unitNotBehind: 0x7b,
  unitNotInFront: 0x7c,
  wrongPetFood: 0x7d,
  tooManySkills: 0x89,
} as const;

export const SpellMiss = {
  none: 0,
  miss: 1,
  resist: 2,
  dodge: 3,
  parry: 4,
  block: 5,
  evade: 6,
  immune: 7,
  damageImmune: 8,
  deflect: 9,
  absorb: 10,
  reflect: 11,
} as const;

/** Flags in SMSG_SPELLNONMELEEDAMAGELOG. */
export const SpellHitFlag = { critical: 0x2 } as const;

/** The auras whose ticks SMSG_PERIODICAURALOG reports. */
export const PeriodicAura = {
  damage: 3,
  heal: 8,
  healPercent: 20,
  manaPercent: 21,
  energize: 24,
  manaLeech: 64,
  damagePercent: 89,
} as const;
