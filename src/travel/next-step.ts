import { anchorOf } from '../atlas/regions/regions.ts';
import { distance, flatDistance, type Place } from '../atlas/space.ts';
import { knownFlightPoints } from '../client/flight-points.ts';
import type { FailureReason } from '../decision/failure.ts';
import { isPassenger } from '../decision/holds.ts';
import type { Mind } from '../decision/memory.ts';
import { isPlainWalk } from './estimate.ts';
import { flightPointToLearn, lacksFlightPointNear } from './flight-calls.ts';
import { SURE_YARDS } from './locate.ts';
import { networkOf } from './network.ts';
import { mayHearth, travellerOf } from './own-means.ts';
import { placeOf } from './passages.ts';
import { isWithin, type NoRoute, planRoute, type Ride, type Walk } from './plan.ts';
import { noteSetback, TIMES_TO_GIVE_UP } from './setbacks.ts';
import { MOST_REGIONS_A_STRIDE, type Stride, strideAlong } from './stride.ts';
import type { Itinerary } from './travel-memory.ts';

/** A route that has not been followed for this long was made for a character that has changed. */
const STALE_MS = 600_000;
/** Further than this from its route, it plans again. */
const ASTRAY_YARDS = 130;
/** The two ends of a lift differ in little but height. */
const HEIGHT_WEIGHT = 3;
const SAME_GOAL_YARDS = 30;
/** The Task of a ride walks the last of the way to it. */
const BOARDING_YARDS = 25;
const TOWN_GATE_YARDS = 30;

export interface Destination {
  to: Place;
  rangeYards: number;
  /** Go even past what would kill the character. */
  isDaring?: boolean;
}

/** The next thing that a journey does. `near` and `last` end it. */
export type Step =
  | { by: 'near' | 'last'; to: Place; rangeYards: number; boundFor?: Place }
  | ({ by: 'foot'; boundFor: Place } & Stride)
  | { by: 'asking'; node: number }
  | Ride;

export const itineraryTo = ({ memory, client }: Mind, to: Place): Itinerary | undefined => {
  const { itinerary } = memory.travel;
  const isLive =
    itinerary && isWithin(itinerary.to, to, SAME_GOAL_YARDS) && client.nowMs - itinerary.atMs < STALE_MS;
  return isLive ? itinerary : undefined;
};

/** By the plan, what is left of the journey that it is on. */
export function msLeftOf({ legs, passed }: Itinerary): number {
  const [leg] = legs;
  const doneMs = leg.by === 'foot' ? (leg.ms * passed) / leg.regions.length : 0;
  return legs.reduce((sum, { ms }) => sum + ms, -doneMs);
}

function finishLeg(itinerary: Itinerary): void {
  itinerary.legs.shift();
  itinerary.passed = 0;
}

function catchUpOnFoot({ client }: Mind, itinerary: Itinerary, walk: Walk): boolean {
  const here = client.mover.place();
  const ahead = walk.regions.slice(itinerary.passed, itinerary.passed + MOST_REGIONS_A_STRIDE + 1);
  const yards = ahead.map((region) => distance(anchorOf(client.atlas.regions, region), here));
  const least = Math.min(...yards);
  itinerary.passed += yards.indexOf(least);
  return walk.to.map === here.map && least <= ASTRAY_YARDS;
}

/** Strikes off what has been done since the route was last looked at. False if the character has left it. */
function catchUp(mind: Mind, itinerary: Itinerary): boolean {
  const here = mind.client.mover.place();
  const [leg] = itinerary.legs;
  if (leg.by === 'foot') return catchUpOnFoot(mind, itinerary, leg);
  if (isPassenger(mind.client)) return true;
  const yardsTo = (place: Place): number =>
    place.map === here.map
      ? distance(place, here) + HEIGHT_WEIGHT * Math.abs(place.z - here.z)
      : Number.POSITIVE_INFINITY;
  if (yardsTo(leg.to) < Math.min(yardsTo(leg.from), ASTRAY_YARDS) && leg.by !== 'link') {
    finishLeg(itinerary);
    return catchUp(mind, itinerary);
  }
  if (leg.by === 'link')
    return yardsTo(leg.from) <= ASTRAY_YARDS + (leg.ms / 1000) * mind.client.state.mover.runSpeed;
  return leg.by === 'hearthstone' ? mayHearth(mind) : yardsTo(leg.from) <= ASTRAY_YARDS;
}

function plan(mind: Mind, { to, rangeYards, isDaring }: Destination): Itinerary | NoRoute {
  const { client, memory } = mind;
  const here = client.mover.place();
  const route = planRoute(client, travellerOf(mind, { isDaring }), here, to, rangeYards);
  if (typeof route === 'string') return route;
  const sinceMs = itineraryTo(mind, to)?.sinceMs ?? client.nowMs;
  const isSure = isWithin(here, to, SURE_YARDS);
  memory.travel.itinerary = {
    to: placeOf(to),
    legs: route.legs,
    passed: 0,
    sinceMs,
    atMs: client.nowMs,
    isSure,
  };
  return memory.travel.itinerary;
}

/** `mayBeNear` is false once a plain walk has been tried, and has not got there. */
export function nextStep(mind: Mind, destination: Destination, mayBeNear: boolean): Step | NoRoute {
  const { client } = mind;
  const { to, rangeYards } = destination;
  const here = client.mover.place();
  const kept = itineraryTo(mind, to);
  if (!kept && mayBeNear && (isPlainWalk(here, to) || isWithin(here, to, 2 * rangeYards))) {
    const node = flightPointToLearn(mind, to, 0);
    // A path's last leg is measured on the level, so on a slope it would end short, again and again.
    const riseYards = isWithin(here, to, rangeYards) ? 0 : Math.abs(to.z - here.z);
    const isShort = flatDistance(here, to) <= rangeYards;
    const nearYards = isShort && riseYards > 0 ? Math.max(1, flatDistance(here, to) - riseYards) : rangeYards;
    return node === undefined ? { by: 'near', to, rangeYards: nearYards } : { by: 'asking', node };
  }
  const itinerary = kept && catchUp(mind, kept) ? kept : plan(mind, destination);
  if (typeof itinerary === 'string') return itinerary;
  itinerary.atMs = client.nowMs;
  const [leg, after] = itinerary.legs;
  if (leg.by !== 'foot') return leg;
  const node = flightPointToLearn(mind, leg.to, msLeftOf(itinerary));
  if (node !== undefined) return { by: 'asking', node };
  const stride = strideAlong(mind, leg, itinerary.passed, after ? BOARDING_YARDS : rangeYards);
  const last = leg.regions.length - 1;
  if (after || stride.reaches < last) return { by: 'foot', boundFor: leg.to, ...stride };
  // It stops short of a town whose flight point it lacks, to think about that before it has arrived.
  if (last > 0 && !isWithin(here, to, rangeYards + 2 * TOWN_GATE_YARDS) && lacksFlightPointNear(mind, to))
    return { by: 'foot', boundFor: to, to, rangeYards: rangeYards + TOWN_GATE_YARDS, reaches: last - 1 };
  return { by: 'last', to, rangeYards };
}

export function noteStep(mind: Mind, step: Step): void {
  const { memory, client } = mind;
  // The server may give a flight master another point than the atlas does.
  if (step.by === 'asking' && !knownFlightPoints(client).has(step.node))
    noteSetback(mind, 'flightPoint', step.node);
  const { travel } = memory;
  const { itinerary } = travel;
  if (!itinerary || step.by === 'near') return;
  const [leg] = itinerary.legs;
  itinerary.atMs = client.nowMs;
  // What a flight master has listed may make a better route.
  if (step.by === 'last' || step.by === 'asking') travel.itinerary = undefined;
  else if (step.by === 'foot' && leg.by === 'foot' && step.reaches < leg.regions.length - 1)
    itinerary.passed = step.reaches;
  else finishLeg(itinerary);
}

/** Remembers what went wrong, so that the next plan differs. False if no other plan would do better. */
export function noteFailedStep(mind: Mind, step: Step, reason: FailureReason): boolean {
  const { travel } = mind.memory;
  const { itinerary } = travel;
  if (step.by === 'near') return reason === 'unreachable';
  if (step.by === 'asking') {
    noteSetback(mind, 'flightPoint', step.node);
    return true;
  }
  travel.itinerary = undefined;
  const leg = itinerary?.legs[0];
  if (!itinerary || !leg || reason === 'displaced') return true;
  if (leg.by === 'foot') {
    catchUpOnFoot(mind, itinerary, leg);
    // A walk that found no path never began, so its end is in doubt. Otherwise it is what lay just ahead.
    const blamed = reason === 'unreachable' && step.by === 'foot' ? step.reaches : itinerary.passed + 1;
    if (blamed >= leg.regions.length - 1 && step.by === 'last') return !itinerary.isSure;
    noteSetback(mind, 'region', leg.regions[Math.min(blamed, leg.regions.length - 1)]);
    return true;
  }
  // Where it could not board for one place, it cannot for another.
  const { links, linksFrom } = networkOf(mind.client);
  const isAlike = (id: number): boolean =>
    leg.by === 'flight' && reason !== 'refused' && links[id].means.by === 'flight';
  const others = (linksFrom.get(links[leg.links[0]]?.start) ?? []).map(({ id }) => id).filter(isAlike);
  for (const id of new Set([...leg.links, ...others]))
    noteSetback(mind, 'link', id, reason === 'refused' ? TIMES_TO_GIVE_UP : 1);
  return true;
}
