import type { Clock } from '../clock.ts';
import type { MovementRule } from '../referee/rules.ts';
import type { Act, Deed } from './deeds.ts';

/** What no honest client does. */
export type Rule =
  | MovementRule
  | 'malformed_packet'
  | 'acted_before_login'
  | 'flooded'
  | 'fast_pings'
  | 'foreign_character'
  | 'unknown_spell'
  | 'unseen_target'
  | 'out_of_reach'
  | 'wrong_service'
  | 'unknown_flight_point'
  | 'far_from_trigger'
  | 'through_door'
  | 'bank_not_open'
  | 'reclaimed_early'
  | 'reclaimed_from_afar';

export interface Violation {
  /** The character, or the account of a client that has none in the world. */
  bot: string;
  rule: Rule;
  atSeconds: number;
}

const MAX_VIOLATIONS = 1000;

export class Ledger {
  /** The first thousand. */
  readonly violations: Violation[] = [];
  onDeed: ((deed: Deed) => void) | undefined;
  readonly #clock: Clock;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  violation(bot: string, rule: Rule): void {
    if (this.violations.length < MAX_VIOLATIONS) {
      this.violations.push({ bot, rule, atSeconds: this.#clock.nowMs / 1000 });
    }
  }

  deed(bot: string, act: Act): void {
    this.onDeed?.({ bot, atSeconds: this.#clock.nowMs / 1000, ...act });
  }
}
