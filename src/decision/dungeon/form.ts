import type { Guid } from '../../protocol/guid.ts';

/** In the weights of `Kind`. */
const NERVE = { first: 3, least: 1.5, most: 8 };
/** The health of the member that fared worst. */
const CLOSE_HEALTH = 0.25;
const EASY_HEALTH = 0.55;
const FIRST_MANA_PER_WEIGHT = 0.15;
/** A healer wants this much left over, for an add or a run of bad luck. */
const MANA = { reserve: 0.25, margin: 1.25 };
const LEARNING = 0.35;

/** How a party's fights have been going. */
export interface Form {
  /** The weight that it trusts itself with. */
  nerve: number;
  /** The share of a healer's pool that each unit of weight costs. */
  manaPerWeight: number;
  /** The last fight cost a life. */
  isShaken: boolean;
}

/** Of the fight in hand. */
export interface Tally {
  /** Each foe's weight. */
  foes: Map<Guid, number>;
  firstMana: number;
  leastMana: number;
  leastHealth: number;
  /** The foes' health in all, and when that last changed. */
  health: number;
  stirredAtMs: number;
}

export const createForm = (): Form => ({
  nerve: NERVE.first,
  manaPerWeight: FIRST_MANA_PER_WEIGHT,
  isShaken: false,
});

export function learnFromFight(form: Form, { foes, firstMana, leastMana, leastHealth }: Tally): void {
  const weight = [...foes.values()].reduce((sum, each) => sum + each, 0);
  // A stray rat says nothing of a pack.
  const learning = LEARNING * Math.min(1, weight / 2);
  form.manaPerWeight += learning * ((firstMana - leastMana) / Math.max(weight, 0.5) - form.manaPerWeight);
  form.isShaken = leastHealth === 0;
  if (leastHealth < CLOSE_HEALTH) form.nerve = Math.min(form.nerve, weight) * (form.isShaken ? 0.75 : 0.9);
  else if (leastHealth > EASY_HEALTH) form.nerve = Math.max(form.nerve, Math.min(form.nerve, weight) + 0.5);
  form.nerve = Math.min(Math.max(form.nerve, NERVE.least), NERVE.most);
}

/** The weight that the party can take on, with so much of its healer's mana. */
export const capacityOf = ({ nerve, manaPerWeight }: Form, mana: number): number =>
  Math.min(nerve, Math.max(0, mana - MANA.reserve) / (MANA.margin * Math.max(manaPerWeight, 0.01)));

/** The share of its mana that a healer wants for some weight, in tenths: all of it, for more than the party trusts itself with. */
export const manaFor = ({ nerve, manaPerWeight, isShaken }: Form, weight: number): number =>
  isShaken || weight > nerve + 1
    ? 1
    : Math.min(1, Math.ceil(10 * (MANA.reserve + MANA.margin * manaPerWeight * weight)) / 10);
