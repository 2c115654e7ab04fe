/** Both ends included. For a creature's health and mana, the values at its lowest and highest level. */
export type Range = [low: number, high: number];

export type Attributes = Record<'strength' | 'agility' | 'stamina' | 'intellect' | 'spirit', number>;

/** By school: holy, fire, nature, frost, shadow, arcane. */
export type Resistances = number[];

export type Team = 'alliance' | 'horde';

export interface ItemCount {
  id: number;
  count: number;
}

export interface SkillLevel {
  id: number;
  level: number;
}

/** Whether a mask of races or classes has this one. Bit n − 1 stands for id n; no mask allows all. */
export const allows = (mask: number | undefined, id: number): boolean =>
  !mask || (mask & (1 << (id - 1))) !== 0;
