import { chance, pick, type Random } from '../../runtime/random.ts';
import type { Mind } from '../memory.ts';
import { AVERAGE, type Voice } from '../persona/persona.ts';
import { PHRASES, type Phrase, type Phrasing } from './phrases.ts';

const PLAIN: Voice = { tone: 'warm', wordiness: AVERAGE, isCasual: false };

/** Puts things in one bot's voice. It draws on a stream of its own, since it must leave the bot as it is. */
export class Voicing {
  readonly #voice: Voice;
  readonly #random: Random;

  constructor({ memory }: Pick<Mind, 'memory'>, random: Random) {
    this.#voice = memory.persona?.voice ?? PLAIN;
    this.#random = random;
  }

  phrase(phrase: Phrase, slots: Record<string, string | number> = {}): string {
    return this.#typed(this.#draw(phrase).replace(/\{(\w+)\}/g, (_, slot) => `${slots[slot]}`));
  }

  /** The first sentence is the answer. The wordier the bot, the more it adds. */
  tell([answer, ...details]: string[]): string {
    const { wordiness } = this.#voice;
    const added = details.slice(0, Math.round(wordiness * details.length));
    const flourish = chance(this.#random, wordiness / 2) ? this.#draw('flourish') : '';
    return this.#typed([answer, ...added, flourish].join(' ').trim());
  }

  #draw(phrase: Phrase): string {
    const { tone, wordiness } = this.#voice;
    const { any, [tone]: own }: Phrasing = PHRASES[phrase];
    return pick(this.#random, own && chance(this.#random, 0.25 + 0.7 * wordiness) ? own : any);
  }

  #typed(line: string): string {
    return this.#voice.isCasual ? line.toLowerCase().replace(/\.$/, '') : line;
  }
}
