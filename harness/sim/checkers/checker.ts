import type { Simulation } from '../simulation.ts';

/** Something that went wrong in a run: a rule of the realm's, or an invariant of a checker's. */
export interface Breach {
  bot: string;
  rule: string;
  atSeconds: number;
  detail?: string;
}

/** Watches one invariant, once a simulated second. Each bot is reported once for each rule. */
export type Checker = (simulation: Simulation) => Omit<Breach, 'atSeconds'>[];
