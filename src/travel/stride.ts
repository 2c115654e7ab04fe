import { anchorOf } from '../atlas/regions/regions.ts';
import { distance, interpolate, type Place, type Point, pathLength, yardsToLeg } from '../atlas/space.ts';
import { passes, threatsInAtlas } from '../decision/danger.ts';
import type { Mind } from '../decision/memory.ts';
import type { Walk } from './plan.ts';
import { setbacksOf } from './setbacks.ts';

export const MOST_REGIONS_A_STRIDE = 4;
/** A local path looks this far to either side at first, and knows nothing of why the route bends. */
const MOST_BEND_YARDS = 60;
const AGGRO_REACH_YARDS = 45;
/** An anchor is only a direction, so a stride ends this share of its length short of it. */
const SHORT_OF_ANCHOR = 0.18;
const LEAST_RANGE_YARDS = 6;
/** For each level that a foe is above the character, meeting it is this many times worse. */
const WORSE_PER_LEVEL = 1.3;

/** One local path's worth of a walk. */
export interface Stride {
  to: Place;
  rangeYards: number;
  /** The place in the walk of the region that it leads to. */
  reaches: number;
}

/** As far along a walk as a straight line goes without meeting more than the walk itself would. */
export function strideAlong(mind: Mind, walk: Walk, passed: number, lastRangeYards: number): Stride {
  const { client } = mind;
  const last = walk.regions.length - 1;
  const first = Math.min(passed + 1, last);
  const here = client.mover.place();
  const course = walk.regions
    .slice(first, first + MOST_REGIONS_A_STRIDE)
    .map((region, i) => (first + i === last ? walk.to : anchorOf(client.atlas.regions, region)));
  const reachYards = pathLength([here, ...course]) / 2 + AGGRO_REACH_YARDS;
  const threats = threatsInAtlas(client, interpolate(here, course[course.length - 1], 0.5), reachYards);
  const shunned = setbacksOf(mind, 'region').map(({ id }) => anchorOf(client.atlas.regions, id));
  const harmOf = (points: Point[]): number => {
    const way = [here, ...points];
    return threats
      .filter((threat) => passes(way, threat))
      .reduce((sum, { level }) => sum + WORSE_PER_LEVEL ** (level - client.view.self.level), 0);
  };
  const isDirect = (to: Place, i: number): boolean =>
    i === 0 ||
    (course.slice(0, i).every((point) => yardsToLeg(point, here, to) <= MOST_BEND_YARDS) &&
      !shunned.some((place) => place.map === here.map && yardsToLeg(place, here, to) <= MOST_BEND_YARDS) &&
      harmOf([to]) <= harmOf(course.slice(0, i + 1)));
  const isClear = (to: Place): boolean =>
    to === walk.to || threats.every((threat) => distance(threat, to) > threat.aggroYards);
  const clear = course.findLastIndex((to, i) => isClear(to) && isDirect(to, i));
  const index = clear >= 0 ? clear : course.findLastIndex(isDirect);
  const [to, reaches] = [course[index], first + index];
  const rangeYards = Math.max(LEAST_RANGE_YARDS, SHORT_OF_ANCHOR * distance(here, to));
  return { to, reaches, rangeYards: reaches === last ? lastRangeYards : rangeYards };
}
