import type { Build } from './profile.ts';

type Weights = Build['weights'];

// Fourteen points of attack power make one of damage a second, and that sets the scale.

export const FIGHTER: Weights = {
  strength: 1,
  agility: 0.6,
  stamina: 0.6,
  spirit: 0.1,
  armor: 0.02,
  meleeDps: 7,
  rangedDps: 0.1,
  attackPower: 0.5,
  critical: 10,
  hit: 9,
};

export const TANK: Weights = { ...FIGHTER, stamina: 1.2, armor: 0.06, meleeDps: 5 };

export const CRUSADER: Weights = {
  ...FIGHTER,
  intellect: 0.5,
  spirit: 0.2,
  rangedDps: 0,
  spellDamage: 0.3,
  manaPer5: 1,
};

export const SKIRMISHER: Weights = { ...FIGHTER, strength: 0.5, agility: 1 };

/** A beast's form has no use for a weapon's damage. */
export const FERAL: Weights = { ...FIGHTER, agility: 1, intellect: 0.3, meleeDps: 0.1, rangedDps: 0 };

export const ARCHER: Weights = {
  agility: 1.2,
  stamina: 0.5,
  intellect: 0.4,
  spirit: 0.2,
  armor: 0.01,
  meleeDps: 1,
  rangedDps: 7,
  attackPower: 0.5,
  critical: 10,
  hit: 9,
  manaPer5: 1,
};

export const CASTER: Weights = {
  intellect: 0.8,
  stamina: 0.6,
  spirit: 0.5,
  armor: 0.01,
  meleeDps: 0.1,
  rangedDps: 1.5,
  spellDamage: 1,
  spellCritical: 7,
  manaPer5: 1.5,
};

export const HEALER: Weights = {
  ...CASTER,
  intellect: 1,
  spirit: 0.8,
  spellDamage: 0.6,
  healing: 0.5,
  manaPer5: 2.5,
};
