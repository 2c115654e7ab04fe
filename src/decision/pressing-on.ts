import { anchorOf } from '../atlas/regions/regions.ts';
import { distance, type Place, type Point } from '../atlas/space.ts';
import { itineraryTo } from '../travel/next-step.ts';
import { isWithin } from '../travel/plan.ts';
import { routsOf } from '../travel/routs.ts';
import { isPassenger } from './holds.ts';
import { type Death, isAvoided, type Mind } from './memory.ts';
import type { Objective } from './objective.ts';
import { needsRest } from './recovery.ts';
import { isInInstance } from './stranded.ts';

// Getting through country that it cannot fight its way through, as a player does: it runs, and rises ahead of its corpse.

/** So near to where it has lately been beaten, it is taken to be in the same country. */
const BEATEN = { withinYards: 250, withinMs: 600_000 };
const DEATHS_COUNT_MS = 1_800_000;
const SAME_SPOT_YARDS = 25;
/** Beyond a ghost's reach of its corpse. */
const AHEAD_YARDS = 60;

/** It runs well into the range that it was given, since it will not stay there for long. */
export const DASH_RANGE_SHARE = 1 / 3;

/** Since it set out on its mission. */
export function deathsOnTheWay(mind: Mind): Death[] {
  const { memory, client } = mind;
  const { mission } = memory.travel;
  if (!mission) return [];
  // A change of map begins the Activity anew, but not the route.
  const sinceMs = Math.min(mission.sinceMs, itineraryTo(mind, mission.to)?.sinceMs ?? mission.sinceMs);
  return memory.deaths.filter(({ atMs }) => atMs > sinceMs && client.nowMs - atMs < DEATHS_COUNT_MS);
}

/** Those that brought it no further than an earlier one. */
export const deathsInVain = (deaths: Death[]): Death[] =>
  deaths.filter((death, i) =>
    deaths.slice(0, i).some(({ place }) => isWithin(place, death.place, SAME_SPOT_YARDS)),
  );

function hasBeenBeatenHere(mind: Mind): boolean {
  const { client, memory } = mind;
  const here = client.mover.place();
  return [...routsOf(mind), ...memory.deaths].some(
    ({ place, atMs }) => client.nowMs - atMs < BEATEN.withinMs && isWithin(place, here, BEATEN.withinYards),
  );
}

export function nextDash(mind: Mind): Objective | undefined {
  if (isInInstance(mind.client)) return undefined;
  const { mission } = mind.memory.travel;
  if (!mission || isAvoided(mind, 'dash', 0) || !mind.client.mover.canMove || !hasBeenBeatenHere(mind))
    return undefined;
  if (isWithin(mind.client.mover.place(), mission.to, mission.rangeYards)) return undefined;
  return { type: 'dash', subject: 0, place: mission.to, rangeYards: mission.rangeYards * DASH_RANGE_SHARE };
}

/** It is attacked, and is held, or waits for a ride. */
export const isCornered = ({ client: { view, mover } }: Mind): boolean =>
  view.attackers.size > 0 && (mover.lease === 0 || !mover.canMove);

export function mayPause(mind: Mind): boolean {
  if (mind.client.view.attackers.size > 0 || isPassenger(mind.client)) return false;
  return !hasBeenBeatenHere(mind) || (needsRest(mind) && !isAvoided(mind, 'recover', 0));
}

/** What a character with a mission makes for next from a place, if that is on foot. */
export function onwardFrom(mind: Mind, place: Place): Point | undefined {
  const { mission } = mind.memory.travel;
  if (!mission) return undefined;
  if (isWithin(place, mission.to, AHEAD_YARDS)) return mission.to;
  const itinerary = itineraryTo(mind, mission.to);
  const leg = itinerary?.legs[0];
  if (!itinerary || leg?.by !== 'foot') return mission.to.map === place.map ? mission.to : undefined;
  const anchors = leg.regions
    .slice(itinerary.passed)
    .map((region) => anchorOf(mind.client.atlas.regions, region));
  const yards = anchors.map((anchor) => distance(anchor, place));
  const abreast = yards.indexOf(Math.min(...yards));
  return anchors.find((_, i) => i > abreast && yards[i] > AHEAD_YARDS) ?? leg.to;
}
