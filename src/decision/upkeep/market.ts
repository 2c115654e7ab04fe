import type { TrainerOffer } from '../../atlas/content.ts';
import { distance, type Place } from '../../atlas/space.ts';
import { LessonState } from '../../protocol/constants/town.ts';
import { isAvoided, type Mind } from '../memory.ts';
import { type Counter, countersAround, FURTHEST_ERRAND_YARDS, nearestFirst, type Ware } from './directory.ts';
import { isGuardedCounter } from './guarded-counters.ts';
import { lessonsFrom } from './lessons.ts';
import { knows, ownerOf } from './owner.ts';
import { wasRefused } from './refusals.ts';

/** What is this near counts as the same town. */
export const TOWN_YARDS = 250;

const ERRANDS = [
  'sell',
  'repair',
  'mail',
  'bank',
  'bind',
  'lesson',
  'gear',
  'mount',
  'ammunition',
  'reagent',
  'food',
  'drink',
  'healingPotion',
  'manaPotion',
  'petFood',
  'bandage',
  'trade',
  'auction',
  'browse',
  'post',
] as const;
export type ErrandKind = (typeof ERRANDS)[number];

/** One thing to do at one counter. */
export interface Errand {
  kind: ErrandKind;
  counter: Counter;
  /** How far it alone is worth walking, there and back. */
  yards: number;
  /** It is not merely nice to have done. */
  isNeeded: boolean;
  purchase?: { entry: number; lots: number };
  lesson?: TrainerOffer;
  /** What its purse can spare at an auction house. */
  means?: { forGear: number; forMaterials: number };
}

/** What is avoided: a counter, or only one kind of errand there. */
export const callSubject = ({ id }: Counter, kind?: ErrandKind): number =>
  id * (ERRANDS.length + 1) + (kind ? ERRANDS.indexOf(kind) + 1 : 0);

/** It has not lately failed to get there, and would not be killed there. */
export const mayCallAt = (mind: Mind, counter: Counter): boolean =>
  !isAvoided(mind, 'call', callSubject(counter)) && !isGuardedCounter(mind.client, counter);

/** The counters within reach of a place. Of the one that the character is `at`, it knows what the server has listed. */
export class Market {
  readonly from: Place;
  readonly at: Counter | undefined;
  readonly #mind: Mind;
  readonly #counters: readonly Counter[];
  readonly #byService = new Map<number, Counter[]>();

  constructor(mind: Mind, from: Place, at?: Counter) {
    this.from = from;
    this.at = at;
    this.#mind = mind;
    this.#counters = countersAround(mind.client, from);
  }

  #withService(service: number): Counter[] {
    const { at } = this;
    const others = this.#counters.filter(
      (counter) => counter.services & service && counter !== at && mayCallAt(this.#mind, counter),
    );
    const counters = nearestFirst(others, this.from);
    return at && at.services & service ? [at, ...counters] : counters;
  }

  /** Nearest first, without those that have let the character down in this kind of errand. */
  offering(service: number, kind: ErrandKind): Counter[] {
    const counters = this.#byService.get(service) ?? this.#withService(service);
    this.#byService.set(service, counters);
    return counters.filter((counter) => !isAvoided(this.#mind, 'call', callSubject(counter, kind)));
  }

  /** What `pick` finds at the nearest counter where it finds anything, and at those that are little further. */
  search<Find>(
    service: number,
    kind: ErrandKind,
    pick: (counter: Counter) => Find[],
  ): (Find & { counter: Counter })[] {
    const finds: (Find & { counter: Counter })[] = [];
    let limitYards = FURTHEST_ERRAND_YARDS;
    for (const counter of this.offering(service, kind)) {
      const yards = distance(counter, this.from);
      if (yards > limitYards) break;
      for (const find of pick(counter)) finds.push({ counter, ...find });
      if (finds.length > 0) limitYards = Math.min(limitYards, yards + TOWN_YARDS);
    }
    return finds;
  }

  waresOf(counter: Counter): Ware[] {
    const { atlas, view } = this.#mind.client;
    if (counter !== this.at) return counter.wares;
    return (view.dealings.wares ?? []).flatMap(({ item: entry, copper, stock }) => {
      const item = atlas.find('items', entry);
      return item && stock > 0 && !wasRefused(this.#mind, 'buy', entry) ? { item, copper, stock } : [];
    });
  }

  lessonsOf(counter: Counter): TrainerOffer[] {
    if (counter === this.at) return listedLessons(this.#mind, counter);
    return counter.trainer ? lessonsFrom(ownerOf(this.#mind), counter.trainer) : [];
  }
}

/** What the trainer's open list says that the character can learn, at the prices that it asks. */
export function listedLessons(mind: Mind, { trainer }: Counter): TrainerOffer[] {
  const { atlas, view } = mind.client;
  const owner = ownerOf(mind);
  return (view.dealings.lessons ?? []).flatMap(({ spell, copper, state }) => {
    if (state !== LessonState.available || wasRefused(mind, 'learn', spell)) return [];
    const offer = trainer?.offers.find((each) => each.spell === spell);
    const teaches = offer?.teaches ?? atlas.find('spells', spell)?.effects[0]?.triggerSpell;
    return teaches && !knows(owner, teaches) ? { level: owner.level, ...offer, spell, teaches, copper } : [];
  });
}
