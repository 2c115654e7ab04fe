import type { Place, Point } from '../../src/atlas/space.ts';
import { STAGES } from './content/stages.ts';
import { CONTINENTS, type Plot, placeIn, plotsBeyondStart, startPlot } from './plots.ts';
import { generateHarbour, type HarbourLandmark } from './zone/harbour.ts';
import { populate } from './zone/population.ts';
import type { Camp } from './zone/settlers.ts';
import { generateLayout, type Landmark } from './zone/zone.ts';

type ZoneLayout = Record<Landmark | 'elite', Place> & { camps: (Camp & Place)[] };

const placesIn = <Name extends string>(plot: Plot, points: Record<Name, Point>): Record<Name, Place> =>
  Object.fromEntries(
    Object.entries<Point>(points).map(([name, point]) => [name, placeIn(plot, point)]),
  ) as Record<Name, Place>;

function layoutOf(worldSeed: number, plot: Plot): ZoneLayout & { outpost?: Place } {
  const layout = generateLayout(worldSeed, plot.layout);
  const { camps, lairs, outpost } = populate(worldSeed, layout, plot.stage);
  return {
    ...placesIn(plot, { ...layout.landmarks, elite: lairs[0] }),
    ...(outpost && { outpost: placeIn(plot, outpost) }),
    camps: camps.map((camp) => placeIn(plot, camp)),
  };
}

/** Where things are in one start zone of a world, counting from 0. It needs no bake. */
export const zoneLayout = (worldSeed: number, zone = 0): ZoneLayout => layoutOf(worldSeed, startPlot(zone));

/** The same of the first chain's zone for a character of level 10 or more: on `map`, if that has one. */
export function uplandLayout(worldSeed: number, level: number, map = 0): ZoneLayout & { outpost: Place } {
  const stage = STAGES.findLast(({ levels }) => levels[0] <= level);
  const plot = [map, ...CONTINENTS.keys()]
    .flatMap((each) => plotsBeyondStart(each))
    .find((each) => each.kind === 'upland' && each.stage === stage);
  if (!plot) throw new Error(`level ${level} belongs to the start zone`);
  return layoutOf(worldSeed, plot) as ZoneLayout & { outpost: Place };
}

/** The same of the first chain's harbour on one continent. */
export function harbourLayout(worldSeed: number, map = 0): Record<HarbourLandmark, Place> {
  const plot = plotsBeyondStart(map).find(({ kind }) => kind === 'harbour') as Plot;
  return placesIn(plot, generateHarbour(worldSeed, plot.layout).landmarks);
}
