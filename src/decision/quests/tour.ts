import type { Place } from '../../atlas/space.ts';
import { yardsBetween } from './sources.ts';

/** Each yard walked before a chain is begun or ended costs this much more, so that it deals with a giver in passing. */
const HASTE = 0.15;

interface Call {
  place: Place;
}

/** Calls that have to be made in this order. Those of an `isUnbroken` chain are made one straight after another. */
export interface Chain<Stop extends Call> {
  stops: Stop[];
  isUnbroken: boolean;
}

interface Fit {
  yards: number;
  /** How many of the tour's stops come before the latest of the chain's. */
  gap: number;
  /** The fit of the stops before that. */
  before: Fit | undefined;
}

const NO_FIT: Fit = { yards: Number.POSITIVE_INFINITY, gap: -1, before: undefined };
const shorter = (a: Fit, b: Fit): Fit => (b.yards < a.yards ? b : a);

/** The tour with a chain's stops put in where they add least. */
function withChain<Stop extends Call>(from: Place, tour: Stop[], { stops, isUnbroken }: Chain<Stop>): Stop[] {
  const places = [from, ...tour.map(({ place }) => place)];
  const legs = places.map((place, gap) => (gap < tour.length ? yardsBetween(place, places[gap + 1]) : 0));
  /** The best fit that ends in each gap, before and after the way on to the tour's next stop is paid for. */
  let open: Fit[] = [];
  let closed: Fit[] = [];
  for (const [index, { place }] of stops.entries()) {
    const haste = index === 0 || index === stops.length - 1 ? HASTE : 0;
    const stepYards = index > 0 ? yardsBetween(stops[index - 1].place, place) : 0;
    const reaches = places.map((other) => yardsBetween(other, place));
    let earlier: Fit = index === 0 ? { yards: 0, gap: -1, before: undefined } : NO_FIT;
    let walked = 0;
    open = reaches.map((reach, gap) => {
      const afresh = earlier.yards + reach;
      const isOnward = index > 0 && open[gap].yards + stepYards <= afresh;
      const yards = isOnward ? open[gap].yards + stepYards : afresh;
      const fit = { yards: yards + haste * walked, gap, before: isOnward ? open[gap] : earlier };
      if (index > 0 && !isUnbroken) earlier = shorter(earlier, closed[gap]);
      walked += legs[gap];
      return fit;
    });
    closed = open.map(({ yards, before }, gap) => ({
      yards: gap < tour.length ? yards + reaches[gap + 1] - legs[gap] : yards,
      gap,
      before,
    }));
  }
  const longer = [...tour];
  let fit = closed.reduce(shorter);
  for (const stop of stops.toReversed()) {
    longer.splice(fit.gap, 0, stop);
    fit = fit.before as Fit;
  }
  return longer;
}

/** A short walk from a place through all the chains: each is fitted in, and then again among all the others. */
export function planTour<Stop extends Call>(from: Place, chains: Chain<Stop>[]): Stop[] {
  const loose = chains.filter(({ isUnbroken }) => !isUnbroken);
  let tour: Stop[] = [];
  for (const chain of [...loose, ...loose, ...chains.filter(({ isUnbroken }) => isUnbroken)]) {
    const others = tour.filter((stop) => !chain.stops.includes(stop));
    tour = withChain(from, others, chain);
  }
  return tour;
}
