import { distance, type Place } from '../../atlas/space.ts';
import { BASE_SPEEDS } from '../../protocol/movement-constants.ts';
import { spaced } from '../../runtime/spaced.ts';
import { secondsBetween } from '../../travel/estimate.ts';
import { mayHearth } from '../../travel/own-means.ts';
import { isWithin } from '../../travel/plan.ts';
import { avoid, isAvoided, type Mind } from '../memory.ts';
import { type Objective, spotOf } from '../objective.ts';
import { because } from '../reasoning.ts';
import { type Counter, countersAround, countersNear, Service } from './directory.ts';
import { errandsIn } from './errands.ts';
import { farCounters } from './far-counters.ts';
import { callSubject, type Errand, type ErrandKind, Market, TOWN_YARDS } from './market.ts';
import { wasRefused } from './refusals.ts';
import { bestOf, sumOf } from './scores.ts';

/** What any trip costs besides the walk, so that a character beside a town does not drop in for every trifle. */
const BOTHER_YARDS = 500;
/** Soon after one trip, another has to be worth more: only full bags, broken gear or an empty quiver will do. */
const RELUCTANCE = { yards: 2000, fadesInMs: 1200_000 };
const REVIEW_MS = 60_000;
const BETWEEN_TRIPS_MS = 300_000;
const AFTER_GIVING_UP_MS = 1200_000;
const LONGEST_TRIP_MS = 3600_000;
const FORGOTTEN_MS = 1500_000;
const MOST_CALLS = 30;
const DEATHS_TO_GIVE_UP = 2;
/** How long a counter is left alone when it cannot be got to, or for the errand that it failed in. */
const LET_DOWN_MS = 1800_000;
/** The hearthstone is ready once an hour, and is also the last way out of a trap. */
const HEARTH_SAVING_YARDS = 500;
/** From this near, it sees the prey that it left. */
const BACK_YARDS = 40;
/** The worth of errands is in yards as the crow flies, and a usual way is this much longer. */
const WINDING = 1.3;
/** Money and room come first. */
const FIRST_CALLS: ErrandKind[] = ['sell', 'mail'];

/** `thorough` does all that is needed, however far; `thrifty` only what is worth the walk. */
type Manner = 'thorough' | 'thrifty';

const worthAround = (errands: Errand[], { counter }: Errand): number =>
  sumOf(errands, (other) => (distance(other.counter, counter) <= TOWN_YARDS ? other.yards : 0));

/** Where there is no way, the call fails at once, and the next counter is tried. */
function yardsBetween(mind: Mind, from: Place, to: Place): number {
  const yards = (secondsBetween(mind, from, to) * BASE_SPEEDS.run) / WINDING;
  return Number.isFinite(yards) ? yards : distance(from, to);
}

function botherOf({ memory: { upkeep }, client }: Mind): number {
  const faded = upkeep.lastTrip ? (client.nowMs - upkeep.lastTrip.endedAtMs) / RELUCTANCE.fadesInMs : 1;
  return BOTHER_YARDS + RELUCTANCE.yards * Math.max(0, 1 - faded);
}

/** The errand to see to first, of those that are worth going on for. */
function firstErrand(mind: Mind, from: Place, manner: Manner): Errand | undefined {
  const { trip } = mind.memory.upkeep;
  const market = new Market(mind, from);
  const hasSetOut = trip !== undefined || manner === 'thorough';
  const errands = errandsIn(mind, market, hasSetOut ? (trip?.from ?? from) : undefined);
  const isInTown = (trip?.calls ?? 0) > 0;
  const town = isInTown || manner === 'thrifty' ? from : (market.offering(Service.vendor, 'gear')[0] ?? from);
  const isWorthIt = (errand: Errand): boolean =>
    worthAround(errands, errand) >=
      2 * yardsBetween(mind, from, errand.counter) + (hasSetOut ? 0 : botherOf(mind)) ||
    (hasSetOut && distance(town, errand.counter) <= TOWN_YARDS) ||
    (manner === 'thorough' && errand.isNeeded);
  const batch = errands.filter(isWorthIt);
  const nearest = bestOf(batch, ({ counter }) => -distance(from, counter));
  const isOnTheWay = ({ kind, counter }: Errand): boolean =>
    FIRST_CALLS.includes(kind) &&
    distance(from, counter) <= distance(from, nearest?.counter ?? from) + TOWN_YARDS;
  return batch.find(isOnTheWay) ?? nearest;
}

/** A trainer or a smith beyond reach, if all that there is to do in its town is worth the journey. */
function farErrand(mind: Mind, from: Place, manner: Manner): Errand | undefined {
  const { trip } = mind.memory.upkeep;
  for (const counter of farCounters(mind, from)) {
    const errands = errandsIn(mind, new Market(mind, counter));
    const errand = errands.find((each) => each.isNeeded && isWithin(each.counter, counter, TOWN_YARDS));
    const costYards = 2 * yardsBetween(mind, from, counter) + (trip ? 0 : botherOf(mind));
    if (errand && (manner === 'thorough' || worthAround(errands, errand) >= costYards)) return errand;
  }
  return undefined;
}

/** Counting the walk back to where it plays. */
function savesByHearth(mind: Mind, here: Place, to: Counter, manner: Manner): boolean {
  const { home } = mind.client.view.dealings;
  const onFoot = 2 * distance(here, to);
  if (home?.map !== here.map || to.map !== here.map || onFoot - distance(here, home) < HEARTH_SAVING_YARDS)
    return false;
  if (!mayHearth(mind)) return false;
  const there = firstErrand(mind, home, manner)?.counter;
  return there !== undefined && onFoot - distance(home, there) - distance(there, here) >= HEARTH_SAVING_YARDS;
}

function isHopeless({ memory, client }: Mind): boolean {
  const { trip } = memory.upkeep;
  return (
    trip !== undefined &&
    (trip.calls >= MOST_CALLS ||
      client.nowMs - trip.beganAtMs > LONGEST_TRIP_MS ||
      memory.deaths.filter(({ atMs }) => atMs > trip.beganAtMs).length >= DEATHS_TO_GIVE_UP)
  );
}

export function asksForMail(mind: Mind): boolean {
  const { client } = mind;
  return (
    client.view.dealings.hasMail === undefined &&
    !wasRefused(mind, 'askForMail', 0) &&
    countersAround(client, client.mover.place()).some(({ services }) => services & Service.mailbox)
  );
}

/** The next step of a trip to town, which this begins and ends. Between trips it thinks about one once a minute. */
export function nextErrand(mind: Mind, manner: Manner): Objective | undefined {
  const {
    client,
    memory: { upkeep },
  } = mind;
  // Another Activity has come between, and what was due then says nothing now.
  if (client.nowMs > upkeep.reviewAtMs + FORGOTTEN_MS) upkeep.trip = undefined;
  const { trip } = upkeep;
  if (!trip && manner === 'thrifty' && client.nowMs < upkeep.reviewAtMs) return undefined;
  if (!isAvoided(mind, 'tidy', 0) && asksForMail(mind)) return { type: 'tidy', subject: 0 };
  const here = client.mover.place();
  const givesUp = isHopeless(mind);
  const errand = givesUp ? undefined : (firstErrand(mind, here, manner) ?? farErrand(mind, here, manner));
  if (!errand) {
    upkeep.trip = undefined;
    upkeep.reviewAtMs = client.nowMs + (givesUp ? AFTER_GIVING_UP_MS : trip ? BETWEEN_TRIPS_MS : REVIEW_MS);
    if (trip) upkeep.lastTrip = { from: trip.from, endedAtMs: client.nowMs };
    return undefined;
  }
  const { counter, kind } = errand;
  upkeep.reviewAtMs = client.nowMs;
  upkeep.trip ??= { from: here, beganAtMs: client.nowMs, calls: 0 };
  if (upkeep.trip.calls === 0 && savesByHearth(mind, here, counter, manner))
    return because('its hearthstone is the quickest way to town', { type: 'goHome', subject: 0 });
  return because(`it has business in town (${spaced(kind)})`, {
    type: 'call',
    subject: callSubject(counter),
    counter: counter.id,
  });
}

/** Whatever still seems to be due at a counter after a call there, it is not the place for: so no call repeats itself. */
export function noteCall(mind: Mind, counter: Counter): void {
  const { trip } = mind.memory.upkeep;
  const here = mind.client.mover.place();
  if (trip) trip.calls++;
  for (const errand of errandsIn(mind, new Market(mind, counter), trip?.from ?? here)) {
    if (errand.counter === counter) avoid(mind, 'call', callSubject(counter, errand.kind), LET_DOWN_MS);
  }
}

/** What makes one counter too dangerous to go to does so for its neighbours. */
export function noteMissedCall(mind: Mind, counter: Counter, withNeighbours: boolean): void {
  const yards = Math.min(TOWN_YARDS, distance(mind.client.view.self, counter) / 4);
  for (const each of withNeighbours ? countersNear(mind.client, counter, yards) : [counter])
    avoid(mind, 'call', callSubject(each), LET_DOWN_MS);
}

/** To where it was before its last trip, for a town that has no prey near it. */
export function wayBack(mind: Mind): Objective | undefined {
  const place = mind.memory.upkeep.lastTrip?.from;
  if (
    !place ||
    isWithin(place, mind.client.mover.place(), TOWN_YARDS) ||
    isAvoided(mind, 'voyage', spotOf(place))
  )
    return undefined;
  return { type: 'voyage', subject: spotOf(place), place, rangeYards: BACK_YARDS };
}
