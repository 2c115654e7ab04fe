import type { Range } from './measures.ts';

export const GameObjectType = {
  door: 0,
  button: 1,
  questGiver: 2,
  chest: 3,
  scenery: 5,
  trap: 6,
  spellFocus: 8,
  usable: 10,
  lift: 11,
  ship: 15,
  bobber: 17,
  mailbox: 19,
  spellCaster: 22,
  fishingHole: 25,
} as const;

export interface GameObject {
  id: number;
  name: string;
  displayId: number;
  type: number;
  /** Meant as the emulators' `data0` and following columns are, by type. */
  data: number[];
  factionTemplate?: number;
  flags?: number;
  /** Where it is not 1. */
  scale?: number;
  /** The `Lock` that `data` names. */
  lock?: number;
  /** The `LootTable` of `gameObjectLoot` that `data` names. */
  loot?: number;
  copper?: Range;
}

/** Any one of its ways opens it. */
export interface Lock {
  id: number;
  /** A key, or a spell whose opening effect has `type` as its `misc`, cast with at least `skill`. */
  ways: ({ key: number } | { type: number; skill: number })[];
}
