import type { ItemCount, TrainerOffer } from '../../atlas/content.ts';
import type { Place } from '../../atlas/space.ts';

/** Where something is got in the field. `entries` are the creatures or the nodes that give it. */
export type Site =
  | { by: 'picking' | 'killing'; place: Place; entries: number[] }
  | { by: 'fishing'; place: Place; facing: number };

/** Where a recipe is made: by a forge, say, or at a fire of the character's own that `spell` lights. */
export type Workplace = { place: Place; yards: number } | { spell: number };

/** A step with `until` is over when the character has that many. One without goes on to the plan's `untilSkill`. */
export type Step =
  | { kind: 'learn'; counter: number; offer: TrainerOffer }
  | { kind: 'buy'; counter: number; until: ItemCount; teaches?: number }
  | { kind: 'seek'; site: Site; until?: ItemCount }
  | { kind: 'make'; spell: number; at?: Workplace; until?: ItemCount }
  | { kind: 'level'; level: number };

/** One batch of work towards some points of one skill. Plain data, and made afresh if it is lost. */
export interface Plan {
  skill: number;
  untilSkill: number;
  /** The recipe, or else the skill negated: what is avoided if the plan comes to nothing. */
  subject: number;
  /** Those that are still to be done. */
  steps: Step[];
  /** Everything that the steps use. */
  needs: ItemCount[];
  points: number;
  seconds: number;
  /** What it gains by sales, less what it spends. */
  copper: number;
  /** In seconds for a point, with money counted as the time that it takes to earn. */
  price: number;
}

/** The plan that a character is following. */
export interface Undertaking {
  plan: Plan;
  /** The Activity and parameters that it is for, and the level at which it was made. */
  purpose: string;
  /** It is forgotten if the Activity has not looked at it by then. */
  lapsesAtMs: number;
  /** What the present step in the field has brought so far, and when it is given up if that stays the same. */
  progress?: { mark: number; dueAtMs: number; idleSinceMs?: number };
}
