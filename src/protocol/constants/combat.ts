/** Flags of a melee swing. */
export const HitInfo = {
  affectsVictim: 0x2,
  offHand: 0x4,
  miss: 0x10,
  absorb: 0x20,
  resist: 0x40,
  critical: 0x80,
  glancing: 0x4000,
  crushing: 0x8000,
  noAnimation: 0x10000,
} as const;

export const VictimState = {
  unaffected: 0,
  hit: 1,
  dodge: 2,
  parry: 3,
  interrupt: 4,
  block: 5,
  evade: 6,
  immune: 7,
  deflect: 8,
} as const;

export const MirrorTimer = { fatigue: 0, breath: 1, feignDeath: 2 } as const;

export const EnvironmentalDamage = { fatigue: 0, drowning: 1, fall: 2, lava: 3, slime: 4, fire: 5 } as const;
