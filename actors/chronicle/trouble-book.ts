import type { Atlas } from '../../src/atlas/atlas.ts';
import type { Place } from '../../src/atlas/space.ts';
import type { FailureReason } from '../../src/decision/failure.ts';
import type { Death, Failure } from '../../src/decision/memory.ts';

const CELL_YARDS = 100;
const HALF_LIFE_MS = 10 * 60_000;
/** At twice as many, the less pressing half is forgotten. */
export const SPOTS_KEPT = 500;
export const BOTS_KEPT = 25;
const MAX_REASON_LENGTH = 200;

const WEIGHT = { crash: 100, stall: 25, death: 5, failure: 1 };
const ROUTINE_WEIGHT = 0.05;
/** What happens to anybody who plays among others. */
const ROUTINE: readonly string[] = ['tapped', 'target_lost', 'displaced'] satisfies FailureReason[];

interface Mishap {
  kind: keyof typeof WEIGHT;
  /** A failure's `FailureReason`, a death's killer, a stall's Activity or a crash's message. Empty if unknown. */
  reason: string;
  objective?: string;
  /** A crash has none: its message says where it is. */
  place?: Place;
  atMs: number;
}

/** Like mishaps in one neighbourhood. Its place and time are the latest's. */
export interface Spot extends Mishap {
  id: number;
  count: number;
  firstAtMs: number;
  /**
   * The logarithm of the sum of its mishaps' weights, each doubled for every half-life since time began. That
   * orders spots as letting the weights fade would, and changes only when something happens.
   */
  pressure: number;
  /** The last to whom it happened, the latest last. */
  bots: Set<string>;
  hasMoreBots?: true;
}

export const mishapOfFailure = (failure: Failure): Mishap => ({ kind: 'failure', ...failure });

export const mishapOfDeath = (atlas: Atlas, { place, atMs, killers: [killer] }: Death): Mishap => ({
  kind: 'death',
  reason: atlas.find('creatures', killer)?.name ?? '',
  place,
  atMs,
});

/** The place's own cell, and then the three that are nearest, so that an edge does not split a cluster. */
function cellsAbout(place: Place | undefined): string[] {
  if (!place) return [''];
  const [xs, ys] = [place.x, place.y].map((yards) => {
    const own = Math.round(yards / CELL_YARDS);
    return [own, yards / CELL_YARDS < own ? own - 1 : own + 1];
  });
  return [0, 1, 2, 3].map((corner) => `${place.map} ${xs[corner & 1]} ${ys[corner >> 1]}`);
}

const addLogarithms = (a: number, b: number): number => Math.max(a, b) + Math.log2(1 + 2 ** -Math.abs(a - b));

/** Mishaps grouped by reason and place, in bounded memory. */
export class TroubleBook {
  #spots = new Map<string, Spot>();
  #lastId = 0;

  note(bot: string, { kind, objective, place, atMs, reason: whole }: Mishap): void {
    const reason = whole.slice(0, MAX_REASON_LENGTH);
    const keys = cellsAbout(place).map((cell) => `${cell} ${kind} ${objective} ${reason}`);
    const key = keys.find((near) => this.#spots.has(near)) ?? keys[0];
    const spot = this.#spots.get(key) ?? this.#open(key, { kind, reason, objective, place, atMs });
    const weight = kind === 'failure' && ROUTINE.includes(reason) ? ROUTINE_WEIGHT : WEIGHT[kind];
    spot.pressure = addLogarithms(spot.pressure, Math.log2(weight) + atMs / HALF_LIFE_MS);
    spot.count++;
    spot.place = place;
    spot.atMs = atMs;
    spot.bots.delete(bot);
    spot.bots.add(bot);
    if (spot.bots.size <= BOTS_KEPT) return;
    spot.bots.delete(spot.bots.values().next().value as string);
    spot.hasMoreBots = true;
  }

  /** The most pressing first: the graver, the more frequent and the more recent. */
  ranked(): Spot[] {
    return [...this.#spots.values()].sort((a, b) => b.pressure - a.pressure);
  }

  #open(key: string, first: Mishap): Spot {
    if (this.#spots.size >= 2 * SPOTS_KEPT) {
      const kept = new Set(this.ranked().slice(0, SPOTS_KEPT));
      this.#spots = new Map([...this.#spots].filter(([, spot]) => kept.has(spot)));
    }
    const spot: Spot = {
      id: ++this.#lastId,
      count: 0,
      firstAtMs: first.atMs,
      pressure: Number.NEGATIVE_INFINITY,
      bots: new Set(),
      ...first,
    };
    this.#spots.set(key, spot);
    return spot;
  }
}
