import type { Errand } from './market.ts';

/** About what a character of a level makes in an hour of grinding, and so what it likes to have in hand. */
export const hourlyCopper = (level: number): number => 100 + 30 * level ** 2;

/** What is left of a character's money and bag slots as it lists its errands, the most pressing first. */
export class Budget {
  readonly errands: Errand[] = [];
  copper: number;
  slots: number;
  /** Put by for something that it cannot afford yet. Only what is needed may touch it. */
  savings = 0;
  /** Of `savings`, what is for lessons that are still some levels off. */
  foresight = 0;
  /** Of `copper`, what it would only have after selling. */
  takings = 0;
  /** What its professions wait for. Like `savings`, but they may touch it. */
  earmarked = 0;

  constructor(copper: number, slots: number) {
    this.copper = copper;
    this.slots = slots;
  }

  get spare(): number {
    return Math.max(0, this.copper - this.savings - this.earmarked);
  }

  /** Professions get nothing while a class lesson waits, and at most half of what is put by for a later one. */
  forTrades(when: 'inHand' | 'afterSelling'): number {
    const free = this.copper - (when === 'inHand' ? this.takings : 0) - this.savings + this.foresight;
    return Math.max(0, free - this.foresight, free / 2);
  }

  /** Lists an errand, if the money and the room are there. */
  allow(errand: Errand, copper = 0, slots = 0): boolean {
    if (copper > (errand.isNeeded ? this.copper : this.spare) || slots > this.slots) return false;
    this.copper -= copper;
    this.slots -= slots;
    this.errands.push(errand);
    return true;
  }
}
