import { regionsAt } from '../atlas/regions/regions.ts';
import { distance, type Place } from '../atlas/space.ts';
import type { Client } from '../client/client.ts';
import type { Mind } from '../decision/memory.ts';
import { BASE_SPEEDS } from '../protocol/movement-constants.ts';
import { remembered } from '../runtime/remembered.ts';
import { Field } from './field.ts';
import { type Network, networkOf } from './network.ts';
import { travellerOf } from './own-means.ts';
import { reachOf } from './reach.ts';
import type { Setback } from './travel-memory.ts';

/** This near, and on about the same level, a place is taken to be a plain walk away. */
const NEAR = { yards: 100, heightYards: 12, winding: 1.15 };
const FIELDS_KEPT = 4;

/** A field holds for one character in one frame, so that no answer depends on what is kept. */
interface Kept {
  field: Field;
  client?: Client;
  atMs?: number;
  setbacks?: Setback[];
  origin?: number;
  byHearth?: boolean;
}

const keptOf = remembered((network: Network) =>
  Array.from({ length: FIELDS_KEPT }, (): Kept => ({ field: new Field(network) })),
);

function fieldFrom(mind: Mind, network: Network, from: Place, byHearth: boolean): Field {
  const { client } = mind;
  const { setbacks } = mind.memory.travel;
  const [origin] = regionsAt(network.regions, from);
  const all = keptOf(network);
  const found = all.findIndex(
    (kept) =>
      kept.client === client &&
      kept.atMs === client.nowMs &&
      kept.setbacks === setbacks &&
      kept.origin === origin &&
      kept.byHearth === byHearth,
  );
  // With none found, that is the last: the longest unused.
  const [{ field }] = all.splice(found, 1);
  if (found < 0) field.begin(travellerOf(mind, { byHearth }), origin);
  all.unshift({ field, client, atMs: client.nowMs, setbacks, origin, byHearth });
  return field;
}

export const isPlainWalk = (from: Place, to: Place): boolean =>
  from.map === to.map && distance(from, to) <= NEAR.yards && Math.abs(from.z - to.z) <= NEAR.heightYards;

function secondsFor(mind: Mind, from: Place, to: Place, byHearth: boolean): number {
  if (isPlainWalk(from, to)) return (NEAR.winding * distance(from, to)) / BASE_SPEEDS.run;
  const network = networkOf(mind.client);
  const field = fieldFrom(mind, network, from, byHearth);
  for (const region of regionsAt(network.regions, to)) {
    const price = field.priceOf(region);
    // Both ends may lie far from their anchors.
    if (price) return Math.max(price.ms / 1000, Math.min(distance(from, to), NEAR.yards) / BASE_SPEEDS.run);
  }
  return Number.POSITIVE_INFINITY;
}

/**
 * About how long the character would take to get to a place, with its fights and waits; infinite if it cannot
 * get there, or not alive. One search serves all the places of a decision.
 */
export const secondsTo = (mind: Mind, place: Place): number =>
  reachOf(mind.client).has(place)
    ? secondsFor(mind, mind.client.mover.place(), place, true)
    : Number.POSITIVE_INFINITY;

/** The same between two places, without the hearthstone. Each `from` costs a search as far as its furthest `to`. */
export const secondsBetween = (mind: Mind, from: Place, to: Place): number =>
  secondsFor(mind, from, to, false);
