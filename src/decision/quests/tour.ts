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
  /** For each stop so far, how many of the tour's come before it. */
  gaps: number[];
}

const NO_FIT: Fit = { yards: Number.POSITIVE_INFINITY, gaps: [] };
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
    let earlier: Fit = index === 0 ? { yards: 0, gaps: [] } : NO_FIT;
    let walked = 0;
    open = places.map((before, gap) => {
      const afresh = { yards: earlier.yards + yardsBetween(before, place), gaps: earlier.gaps };
      const onward = index > 0 && {
        yards: open[gap].yards + yardsBetween(stops[index - 1].place, place),
        gaps: open[gap].gaps,
      };
      const { yards, gaps } = onward ? shorter(onward, afresh) : afresh;
      const fit = { yards: yards + haste * walked, gaps: [...gaps, gap] };
      if (index > 0 && !isUnbroken) earlier = shorter(earlier, closed[gap]);
      walked += legs[gap];
      return fit;
    });
    closed = open.map(({ yards, gaps }, gap) => ({
      yards: gap < tour.length ? yards + yardsBetween(place, places[gap + 1]) - legs[gap] : yards,
      gaps,
    }));
  }
  const { gaps } = closed.reduce(shorter);
  return places.flatMap((_, gap) => [
    ...stops.filter((_, index) => gaps[index] === gap),
    ...tour.slice(gap, gap + 1),
  ]);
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
