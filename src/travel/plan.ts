import { anchorOf, edgeBetween, type Regions } from '../atlas/regions/regions.ts';
import { NONE } from '../atlas/regions/search.ts';
import { distance, type Place, pathLength } from '../atlas/space.ts';
import { remembered } from '../runtime/remembered.ts';
import { compassTo } from './compass.ts';
import { Field, HEARTH, HEARTHSTONE } from './field.ts';
import { isLair } from './lairs.ts';
import { goalsAt, regionUnder, SURE_YARDS } from './locate.ts';
import { type Network, networkOf } from './network.ts';
import { type Ground, type Means, placeOf } from './passages.ts';
import type { Traveller } from './traveller.ts';

interface Stretch {
  from: Place;
  to: Place;
  ms: number;
}

export interface Walk extends Stretch {
  by: 'foot';
  /** Those that it passes through, with both ends. */
  regions: number[];
  yards: number;
  wetYards: number;
  /** The part of `ms` that is fighting. */
  fightMs: number;
  /** As in a `Price`. */
  deadly: number;
}

export type Ride = Stretch & Means & { copper: number; links: number[] };
export type Leg = Walk | Ride;

/** Plain data. Walks and rides take turns, and a walk is last. */
export interface Route {
  legs: Leg[];
  ms: number;
}

export type NoRoute = 'unreachable' | 'too_dangerous';

export const WHY_NO_ROUTE: Record<NoRoute, string> = {
  unreachable: 'no way leads there',
  too_dangerous: 'every way there leads past what would kill the character',
};

export const isWithin = (a: Place, b: Place, yards: number): boolean =>
  a.map === b.map && distance(a, b) <= yards;

/** A trail has only the hubs of far districts. This finds the way through those districts, region by region. */
function filledIn(
  { regions, foes, scratch }: Network,
  field: Field,
  traveller: Traveller,
  trail: number[],
): number[] {
  if (trail.every((region, i) => i === 0 || edgeBetween(regions, trail[i - 1], region) >= 0)) return trail;
  const corridor = new Set(trail.map((region) => regions.district[region]));
  const goal = trail[trail.length - 1];
  scratch.begin(
    field.walker,
    foes[traveller.team],
    traveller.shunnedRegions,
    compassTo(regions, goal, traveller.speed),
  );
  scratch.start(trail[0]);
  for (let at = scratch.settle(); at !== goal; at = scratch.settle()) scratch.walkOn(at, corridor);
  return scratch.trailTo(goal);
}

/** The places that a walk leads through. */
export const courseOf = (
  regions: Regions,
  { from, to, regions: trail }: Pick<Walk, 'from' | 'to' | 'regions'>,
): Place[] => [from, ...trail.slice(1, -1).map((region) => anchorOf(regions, region)), to];

function walkAlong(
  { regions, foes }: Network,
  { walker }: Field,
  { team }: Traveller,
  trail: number[],
  from: Place,
  to: Place,
): Walk {
  const walk: Walk = {
    by: 'foot',
    from,
    to,
    ms: 0,
    regions: trail,
    yards: 0,
    wetYards: 0,
    fightMs: 0,
    deadly: 0,
  };
  for (let step = 1; step < trail.length; step++) {
    const edge = edgeBetween(regions, trail[step - 1], trail[step]);
    walk.yards += regions.ways[3 * edge];
    walk.wetYards += regions.ways[3 * edge + 1];
    walk.fightMs += walker.fightMs(foes[team][edge]);
    walk.deadly += walker.deadly(foes[team][edge]);
  }
  // A walker cuts the corners between anchors, and neither begins nor ends at one.
  const course = courseOf(regions, walk).filter((_, i, all) => i % 2 === 0 || i === all.length - 1);
  const anchorYards = pathLength(trail.map((region) => anchorOf(regions, region)));
  const yards = pathLength(course) + Math.max(0, walk.yards - anchorYards);
  walk.wetYards = Math.round(walk.yards && (walk.wetYards * yards) / walk.yards);
  walk.yards = Math.round(yards);
  walk.ms = walker.walkMs(walk.yards, walk.wetYards) + walk.fightMs;
  return walk;
}

function routeTo(
  network: Network,
  field: Field,
  traveller: Traveller,
  goal: number,
  from: Place,
  to: Place,
): Route {
  const legs: Leg[] = [];
  let trail: number[] = [];
  let here = from;
  const walkTo = (place: Place): void => {
    if (trail.length > 0)
      legs.push(
        walkAlong(network, field, traveller, filledIn(network, field, traveller, trail), here, place),
      );
  };
  for (const { region, link } of field.trailTo(goal)) {
    const last = legs.at(-1);
    if (link === NONE) {
      trail.push(region);
      continue;
    }
    if (link === HEARTHSTONE) {
      here = placeOf(traveller.home as Place);
      legs.push({ by: 'hearthstone', from, to: here, ms: HEARTH.ms, copper: 0, links: [] });
    } else {
      const { means, from: start, to: end, ms, copper } = network.links[link];
      if (
        means.by === 'flight' &&
        last?.by === 'flight' &&
        trail.length === 1 &&
        last.nodes.at(-1) === means.nodes[0]
      ) {
        const [nodes, links] = [
          [...last.nodes, means.nodes[1]],
          [...last.links, link],
        ];
        Object.assign(last, { nodes, links, to: end, ms: last.ms + ms, copper: last.copper + copper });
      } else {
        walkTo(start);
        legs.push({ from: start, to: end, ms, copper, links: [link], ...means });
      }
      here = end;
    }
    trail = [region];
  }
  walkTo(to);
  return { legs, ms: legs.reduce((sum, { ms }) => sum + ms, 0) };
}

const plannerOf = remembered((network: Network) => new Field(network));

/** The best way to within `rangeYards` of a place, or why there is none. */
export function planRoute(
  ground: Ground,
  traveller: Traveller,
  from: Place,
  to: Place,
  rangeYards = 0,
): Route | NoRoute {
  const network = networkOf(ground);
  const origin = regionUnder(ground, from);
  const goals = goalsAt(ground, to, rangeYards, isWithin(from, to, SURE_YARDS));
  const field = plannerOf(network);
  const goal = goals.find((region) => field.begin(traveller, origin, region).priceOf(region));
  if (goal !== undefined && !traveller.isDaring && isLair(ground.atlas, traveller, to, rangeYards))
    return 'too_dangerous';
  if (goal !== undefined) return routeTo(network, field, traveller, goal, placeOf(from), placeOf(to));
  const daring = { ...traveller, isDaring: true };
  return goals.some((region) => field.begin(daring, origin, region).priceOf(region))
    ? 'too_dangerous'
    : 'unreachable';
}
