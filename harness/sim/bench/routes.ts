import { MAX_LEVEL } from '../../../src/atlas/levels.ts';
import { anchorOf } from '../../../src/atlas/regions/regions.ts';
import type { Place } from '../../../src/atlas/space.ts';
import { between, integerBetween, type Random, seededRandom } from '../../../src/runtime/random.ts';
import { networkOf } from '../../../src/travel/network.ts';
import type { Ground } from '../../../src/travel/passages.ts';
import { planRoute } from '../../../src/travel/plan.ts';
import { plainTraveller } from '../../../src/travel/traveller.ts';
import { percentile, timed } from './timing.ts';

const SNAP_YARDS = 15;
const LOADED_YARDS = 200;
/** Left out of the figures, since a fleet's code is compiled by then too. */
const WARM_UP_ROUTES = 20;
const DRAWS_PER_ROUTE = 50;

export interface RoutesReport {
  /** Reading the graph and joining it up, once, before a fleet's first frame. */
  prepareMs: number;
  regions: number;
  routes: number;
  meanMinutes: number;
  /** To plan one, in CPU. */
  medianMs: number;
  p99Ms: number;
  longestMs: number;
}

/** Anywhere on the navmesh: in a cave, on a roof or in the water. */
export function randomPlace({ atlas: { regions }, navigation }: Ground, random: Random): Place {
  const region = integerBetween(random, 0, regions.tile.length - 1);
  const anchor = anchorOf(regions, region);
  const [x, y] = [0, 2].map((at) =>
    between(random, regions.boxes[6 * region + at], regions.boxes[6 * region + at + 1]),
  );
  return { ...anchor, ...navigation.nearestPoint(anchor.map, { x, y, z: anchor.z }, SNAP_YARDS) };
}

/** Plans routes between random places on different maps, for a character of level 60 with no flight points. */
export function benchRoutes(ground: Ground, routes: number, seed: number): RoutesReport {
  const random = seededRandom(seed, 'routes');
  const [{ regions }, prepareMs] = timed(() => networkOf(ground));
  const traveller = { ...plainTraveller('alliance', MAX_LEVEL), knowsFlightPoint: () => false };
  const planned: { ms: number; minutes: number }[] = [];
  const wanted = WARM_UP_ROUTES + routes;
  for (let draw = 0; planned.length < wanted && draw < DRAWS_PER_ROUTE * wanted; draw++) {
    const to = anchorOf(regions, integerBetween(random, 0, regions.tile.length - 1));
    const from = randomPlace(ground, random);
    if (from.map === to.map) continue;
    // A bot's own paths have loaded the navmesh round it.
    ground.navigation.nearestPoint(from.map, from, LOADED_YARDS);
    const [route, ms] = timed(() => planRoute(ground, traveller, from, to));
    if (typeof route !== 'string') planned.push({ ms, minutes: route.ms / 60_000 });
  }
  const counted = planned.slice(WARM_UP_ROUTES);
  const times = counted.map(({ ms }) => ms);
  return {
    prepareMs,
    regions: regions.tile.length,
    routes: counted.length,
    meanMinutes: counted.reduce((sum, { minutes }) => sum + minutes / counted.length, 0),
    medianMs: percentile(times, 0.5),
    p99Ms: percentile(times, 0.99),
    longestMs: percentile(times, 1),
  };
}
