import { InputError } from '../../../src/runtime/input-error.ts';
import type { Doing } from './doing.ts';
import type { Human } from './human.ts';
import type { Part } from './plan.ts';
import type { Play } from './play.ts';
import type { Person } from './scenario.ts';
import { STEPS } from './steps.ts';
import type { Verdict } from './verdict.ts';

/** Takes a human through its steps. They are expected to succeed: the rest of a scenario counts on them. */
export class Script {
  readonly #play: Play;
  readonly #part: Part<Person>;
  readonly #doing: Doing;
  #taken = 0;
  #verdict: Verdict | undefined;

  constructor(play: Play, human: Human, part: Part<Person>) {
    this.#play = play;
    this.#part = part;
    this.#doing = this.#follow(human);
  }

  frame(): void {
    if (this.#verdict) return;
    try {
      if (this.#doing.next().done) this.#verdict = this.#judge(undefined);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#verdict = this.#judge(error.message);
    }
  }

  verdict(): Verdict {
    return this.#verdict ?? this.#judge('the run ended');
  }

  *#follow(human: Human): Doing {
    for (const { do: verb, ...values } of this.#part.wanted.steps) {
      yield* STEPS[verb].take(this.#play, human, values as never);
      this.#taken++;
    }
  }

  #judge(trouble: string | undefined): Verdict {
    const { path, wanted } = this.#part;
    const taken = this.#taken;
    return {
      path: trouble ? [...path, 'steps', taken] : path,
      expected: `${wanted.name} takes every step`,
      met: !trouble,
      found: trouble ? `that in step ${taken + 1}, ${wanted.steps[taken].do}, ${trouble}` : `${taken} taken`,
      atSeconds: this.#play.seconds,
    };
  }
}
