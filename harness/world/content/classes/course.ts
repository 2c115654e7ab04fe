/** A spell that is paid for, with the spell that teaches it. Those from 45000 up are this world's own. */
export type Course = [level: number, spell: number, teaching: number, copper: number];

/** What a hunter's pet can learn: the hunter casts `teaching` on it, having bought that from a pet trainer. */
export type Trick = [
  petLevel: number,
  spell: number,
  teaching: number,
  trainingPoints: number,
  bought?: number,
  copper?: number,
];

/** The skill of a kind of pet: the spells that come with it, and the first ranks of those that can be learnt. */
export interface PetLine {
  skill: number;
  innate: number[];
  learns: number[];
}
