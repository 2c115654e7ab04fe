import { anchorOf, edgeBetween, type Regions, regionsAt } from '../atlas/regions/regions.ts';
import { distance, type Place, pathLength } from '../atlas/space.ts';
import type { Ground } from './passages.ts';

/** The navmesh round a goal this near is loaded, or soon will be. */
export const SURE_YARDS = 400;
/** No part of a region is further from its anchor. */
const ANCHOR_YARDS = 150;
const STOREY_YARDS = 3;

/** As `regionsAt`, but where the boxes leave a doubt the navmesh is asked. */
export function regionUnder({ atlas: { regions }, navigation }: Ground, place: Place): number | undefined {
  const [likeliest, ...others] = regionsAt(regions, place);
  if (others.every((other) => edgeBetween(regions, likeliest, other) >= 0)) return likeliest;
  const isJoined = (region: number): boolean => {
    const anchor = anchorOf(regions, region);
    const { points } = navigation.findPath(place.map, place, anchor, true);
    return (
      points.length > 0 &&
      distance(points[points.length - 1], anchor) < 3 &&
      pathLength(points) < ANCHOR_YARDS
    );
  };
  return [likeliest, ...others].find(isJoined) ?? likeliest;
}

/** Whether a place is more on the level of some roof or summit than of the likeliest land. */
function mayBeAloft({ land, anchors }: Regions, candidates: number[], { z }: Place): boolean {
  const leastRiseTo = (isLikeliest: boolean): number =>
    Math.min(
      ...candidates
        .filter((region) => (land[region] === land[candidates[0]]) === isLikeliest)
        .map((region) => Math.abs(anchors[3 * region + 2] - z)),
    );
  return leastRiseTo(false) + STOREY_YARDS < leastRiseTo(true);
}

/**
 * The regions to search for, the best first, to come within some yards of a place. Reading a far tile takes
 * longer than a search, so unless the place `isNear` the navmesh is asked only in doubt.
 */
export function goalsAt(ground: Ground, to: Place, rangeYards: number, isNear: boolean): number[] {
  const { regions } = ground.atlas;
  const candidates = regionsAt(regions, to);
  const sure = isNear || mayBeAloft(regions, candidates, to) ? regionUnder(ground, to) : undefined;
  const all = [
    ...(sure === undefined ? candidates : [sure]),
    ...(rangeYards > 0 ? regionsAt(regions, to, rangeYards) : []),
  ];
  const comesInRange = (region: number): boolean => {
    const end = ground.navigation.findPath(to.map, anchorOf(regions, region), to, true).points.at(-1);
    return end !== undefined && distance(end, to) <= rangeYards;
  };
  // The likeliest region stands for its district. A larger land is no goal merely because its boxes are large.
  return all
    .filter(
      (region, i) => all.findIndex((other) => regions.district[other] === regions.district[region]) === i,
    )
    .filter(
      (region) => sure === undefined || regions.land[region] >= regions.land[sure] || comesInRange(region),
    );
}
