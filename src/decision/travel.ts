import type { Place } from '../atlas/space.ts';
import { healthShare } from '../client/units.ts';
import { placesNamed, type Whereabouts } from '../travel/destinations.ts';
import { secondsTo } from '../travel/estimate.ts';
import { flightPointsLacked } from '../travel/flight-calls.ts';
import { itineraryTo } from '../travel/next-step.ts';
import { travellerOf } from '../travel/own-means.ts';
import { placeOf } from '../travel/passages.ts';
import { isWithin, planRoute, WHY_NO_ROUTE } from '../travel/plan.ts';
import { nextPastDoors } from './dungeon/lone-way.ts';
import { isPassenger } from './holds.ts';
import { isAvoided, type Mind } from './memory.ts';
import { type Ending, type Objective, spotOf } from './objective.ts';
import { DASH_RANGE_SHARE, deathsInVain, deathsOnTheWay, nextDash } from './pressing-on.ts';
import { because } from './reasoning.ts';
import { nextLooting, nextUpkeep } from './routine.ts';
import { isInInstance } from './stranded.ts';
import { bestOf } from './upkeep/scores.ts';

export const ARRIVAL_YARDS = 5;
/** A place may be given a little above its floor. */
const SLACK_YARDS = 2;
const TRIES = { most: 3, withinMs: 900_000, pauseMs: 2000 };
const MOST_DEATHS = { inAll: 10, inVain: 4 };
/** With less, one that is attacked has not got there alive. */
const DYING_HEALTH = 0.25;
const WARY_MS = 60_000;

interface TravelOrder {
  to?: string | Place;
  withinYards?: number;
  daring?: boolean;
}

/** The one that it is bound for already, or else the nearest of the best that it can get to. */
function bestPlace(mind: Mind, ranks: Whereabouts, withinYards: number): Place {
  const here = mind.client.mover.place();
  const all = ranks.flat();
  const settled = all.length === 1 ? all[0] : all.find((place) => itineraryTo(mind, place));
  if (settled) return settled;
  for (const places of ranks) {
    const nearest = bestOf(places, (place) => -secondsTo(mind, place));
    if (nearest && (isWithin(here, nearest, withinYards) || Number.isFinite(secondsTo(mind, nearest))))
      return nearest;
  }
  return all[0];
}

/** The keeper of the nearest flight point that it has yet to learn, and can get to. */
function flightMasterToVisit(mind: Mind): Place | undefined {
  const masters = flightPointsLacked(mind, () => true)
    .map(({ master }) => master)
    .filter(
      (master) => !isAvoided(mind, 'voyage', spotOf(master)) && Number.isFinite(secondsTo(mind, master)),
    );
  return masters.length > 0 ? placeOf(bestPlace(mind, [masters], 0)) : undefined;
}

function whyGiveUp(mind: Mind, place: Place, rangeYards: number, isDaring?: boolean): string | undefined {
  const { client, memory } = mind;
  const { nowMs } = client;
  const deaths = deathsOnTheWay(mind);
  if (deaths.length >= MOST_DEATHS.inAll || deathsInVain(deaths).length >= MOST_DEATHS.inVain)
    return `it has died ${deaths.length} times on the way`;
  if (!isAvoided(mind, 'voyage', spotOf(place))) return undefined;
  const route = planRoute(client, travellerOf(mind, { isDaring }), client.mover.place(), place, rangeYards);
  if (typeof route === 'string') return WHY_NO_ROUTE[route];
  const failures = memory.failures.filter(
    ({ objective, atMs }) => objective === 'voyage' && nowMs - atMs < TRIES.withinMs,
  );
  return failures.length >= TRIES.most
    ? `the journey has failed ${failures.length} times, the last as ${failures.at(-1)?.reason}`
    : undefined;
}

const isAt = ({ client }: Mind, place: Place, rangeYards: number): boolean =>
  isWithin(client.mover.place(), place, rangeYards + SLACK_YARDS) && !isPassenger(client);

/** It would otherwise flee from where it was sent, and come back, for ever. */
export function hasArrivedPursued(mind: Mind, { to }: TravelOrder): boolean {
  const { mission } = mind.memory.travel;
  const { view } = mind.client;
  return (
    to !== undefined &&
    !!mission &&
    view.attackers.size > 0 &&
    healthShare(view.self) > DYING_HEALTH &&
    isAt(mind, mission.to, mission.rangeYards * DASH_RANGE_SHARE)
  );
}

export function nextTravelObjective(mind: Mind, order: TravelOrder): Objective | Ending | 'finished' {
  const { client, memory } = mind;
  const { to, withinYards: rangeYards = ARRIVAL_YARDS, daring: isDaring } = order;
  const looting = nextLooting(mind);
  if (looting) return looting;
  const named = typeof to === 'string' ? placesNamed(client.atlas, to) : to && [[to]];
  if (typeof named === 'string') return { finished: named };
  const place = named ? bestPlace(mind, named, rangeYards) : flightMasterToVisit(mind);
  if (!place) return { finished: 'it knows every flight point that it can get to' };
  if (named && isAt(mind, place, rangeYards)) {
    memory.travel.itinerary = undefined;
    return 'finished';
  }
  if (named) memory.travel.mission ??= { to: place, rangeYards, sinceMs: client.nowMs };
  if (memory.travel.mission) memory.travel.mission.to = place;
  const reason = named && whyGiveUp(mind, place, rangeYards, isDaring);
  if (reason) return { finished: `cannot get there: ${reason}` };
  const failure = memory.failures.at(-1);
  if (failure?.objective === 'voyage' && client.nowMs - failure.atMs < TRIES.pauseMs)
    return because('its journey has just failed', { type: 'wait', subject: 0 });
  const dash = nextDash(mind);
  if (dash || isInInstance(client)) memory.waryUntilMs = client.nowMs + WARY_MS;
  const upkeep = nextUpkeep(mind, true);
  // Finding a new pet is a journey of its own.
  if (upkeep && upkeep.type !== 'seekBeast') return upkeep;
  return (
    because('it cannot fight its way there, so it runs', dash) ??
    because('a shut door is in its way', nextPastDoors(mind)) ??
    because('it is not there yet', { type: 'voyage', subject: spotOf(place), place, rangeYards, isDaring })
  );
}
