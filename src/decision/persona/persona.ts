import type { Pastime } from '../auto/mix.ts';
import type { Mind } from '../memory.ts';

/** Each runs from 0 to 1. The words are for its two ends. */
export const TRAITS = {
  adventure: ['plodding', 'adventurous'],
  industry: ['unhandy', 'industrious'],
  boldness: ['cautious', 'bold'],
  sociability: ['solitary', 'sociable'],
  chattiness: ['quiet', 'chatty'],
  kindness: ['aloof', 'kind'],
  alertness: ['dreamy', 'alert'],
  waywardness: ['direct', 'wayward'],
  diligence: ['leisurely', 'tireless'],
} as const;
export type Trait = keyof typeof TRAITS;
export type Traits = Record<Trait, number>;
export const TRAIT_NAMES = Object.keys(TRAITS) as Trait[];
export const AVERAGE = 0.5;

export const TONES = ['warm', 'dry', 'gruff', 'eager', 'formal'] as const;
export type Tone = (typeof TONES)[number];

/** How it talks. */
export interface Voice {
  tone: Tone;
  /** From 0, a word or two, to 1, whole sentences. */
  wordiness: number;
  /** It types in lower case, with no full stop. */
  isCasual: boolean;
  /** The operator's own words on who it is, for a language model. */
  about?: string;
}

/** Each runs from -1, shunned, to 1, loved. What is absent is 0. */
export interface Tastes {
  activities: Partial<Record<Pastime, number>>;
  /** By the name that `gather` and `craft` take. */
  professions: Partial<Record<string, number>>;
  /** By the zone's id. */
  zones: Partial<Record<number, number>>;
}

/** Minutes since midnight, by the operator's clock. It may run through midnight. */
export interface Hours {
  from: number;
  to: number;
}

/** Who a bot is. Plain data, which only the operator changes. */
export interface Persona {
  traits: Traits;
  tastes: Tastes;
  voice: Voice;
  hours: Hours;
  /** Where it keeps on a road: from -1, far left, to 1, far right. */
  side: number;
}

/** A bot with no persona is average. */
export const traitOf = ({ memory }: Pick<Mind, 'memory'>, trait: Trait): number =>
  memory.persona?.traits[trait] ?? AVERAGE;

/** A trait from -1 to 1. */
export const leaningOf = (mind: Pick<Mind, 'memory'>, trait: Trait): number =>
  2 * (traitOf(mind, trait) - AVERAGE);

const MARKED = 0.2;

/** The words for its marked traits, the strongest first. */
export const adjectivesOf = ({ traits }: Persona): string[] =>
  TRAIT_NAMES.filter((trait) => Math.abs(traits[trait] - AVERAGE) >= MARKED)
    .sort((a, b) => Math.abs(traits[b] - AVERAGE) - Math.abs(traits[a] - AVERAGE))
    .map((trait) => TRAITS[trait][Number(traits[trait] > AVERAGE)]);
