/** One stream of seeded randomness. Plain data, so that it is saved and restored with its owner. */
export interface Random {
  state: number;
}

/** A stream for each distinct list of labels: `seededRandom(seed, 'bot', name)`. */
export function seededRandom(...labels: (string | number)[]): Random {
  const random = { state: 0 };
  for (const character of labels.join('\0')) random.state = nextWord(random) ^ character.charCodeAt(0);
  return random;
}

/** A Weyl sequence through MurmurHash3's finaliser. */
function nextWord(random: Random): number {
  random.state = (random.state + 0x9e3779b9) | 0;
  let word = random.state;
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** From 0 up to, but not including, 1. */
export const fraction = (random: Random): number => (nextWord(random) >>> 0) / 2 ** 32;

/**
 * A number from `low` up to `high`.
 *
 * @example const pauseMs = between(bot.random, 500, 2000);
 */
export const between = (random: Random, low: number, high: number): number =>
  low + fraction(random) * (high - low);

/** Both ends included. */
export const integerBetween = (random: Random, low: number, high: number): number =>
  Math.floor(between(random, low, high + 1));

/**
 * True with this probability.
 *
 * @example if (chance(bot.random, 0.1)) return { type: 'wait' };
 */
export const chance = (random: Random, probability: number): boolean => fraction(random) < probability;

/**
 * One of these, each as likely as the next.
 *
 * @example const post = pick(bot.random, posts);
 */
export const pick = <T>(random: Random, choices: readonly T[]): T =>
  choices[integerBetween(random, 0, choices.length - 1)];

/** Handshake secrets: `randomBytes` of node:crypto, or `seededSecrets` in a simulation. */
export type Secrets = (bytes: number) => Uint8Array;

export const seededSecrets =
  (random: Random): Secrets =>
  (bytes) =>
    Uint8Array.from({ length: bytes }, () => nextWord(random));
