import { InputError } from '../../../src/runtime/input-error.ts';
import type { Claim } from './expectations.ts';
import type { Timing } from './scenario.ts';

/** The result of one expectation for one subject, or of an event or a script that went wrong. */
export interface Verdict {
  /** Where it stands in the scenario, such as `['expect', 0]`. */
  path: (string | number)[];
  expected: string;
  met: boolean;
  found: string;
  /** When it was settled, from the scenario's second 0. */
  atSeconds: number;
}

const WORDING = { end: 'at the end', always: 'always', never: 'never' };

/** Follows one claim until its timing settles it. */
export class Judge {
  verdict: Verdict | undefined;
  readonly #heading: Pick<Verdict, 'path' | 'expected'>;
  readonly #claim: Claim;
  readonly #when: Timing;

  constructor(path: Verdict['path'], who: string, claim: Claim, when: Timing) {
    const timing = typeof when === 'string' ? WORDING[when] : `by ${when.bySeconds} s`;
    this.#heading = { path, expected: `${timing}, ${who} ${claim.text}` };
    this.#claim = claim;
    this.#when = when;
  }

  look(atSeconds: number, isEnd: boolean): void {
    const when = this.#when;
    if (this.verdict || (when === 'end' && !isEnd)) return;
    const isDue = isEnd || (typeof when === 'object' && atSeconds >= when.bySeconds);
    try {
      const met = this.#claim.holds() !== (when === 'never');
      const isDecisive = typeof when === 'object' ? met : !met;
      if (isDue || isDecisive)
        this.verdict = { ...this.#heading, met, found: this.#claim.found(), atSeconds };
    } catch (error) {
      // It is about an enemy that has yet to appear, or a place with no ground: neither so nor not so.
      if (!(error instanceof InputError)) throw error;
      if (isDue) this.verdict = { ...this.#heading, met: false, found: `that ${error.message}`, atSeconds };
    }
  }
}
