import type { Mind } from '../../src/decision/memory.ts';
import type { Occasion, Wording } from '../../src/decision/talk/occasion.ts';

/**
 * Words a bot's lines in place of the built-in ones. It is asked only where the bot speaks to somebody who is
 * not of the fleet, and never whether the bot is a bot.
 */
export interface Voice {
  /** How long the fleet waits for an answer, by its own clock. */
  readonly patienceMs: number;
  /**
   * Called within a frame, so it must return at once. `mind` is to be read before then, and never changed.
   * `answer` may be called at any time, once; with nothing, the built-in line is said.
   */
  word(occasion: Occasion, answer: (wording?: Wording) => void, mind: Mind): void;
}
