import type { Place } from '../../src/atlas/space.ts';
import { STAGES } from './content/stages.ts';
import { type Plot, placeIn, startPlot, uplandPlot } from './plots.ts';
import { populate } from './zone/population.ts';
import type { Camp } from './zone/settlers.ts';
import { generateLayout, type Landmark } from './zone/zone.ts';

export type ZoneLayout = Record<Landmark | 'elite', Place> & { camps: (Camp & Place)[] };

function layoutOf(worldSeed: number, plot: Plot): ZoneLayout & { outpost?: Place } {
  const layout = generateLayout(worldSeed, plot.layout);
  const { camps, inhabitants: _, ...haunts } = populate(worldSeed, layout, plot.stage);
  const places = Object.entries({ ...layout.landmarks, ...haunts }).map(([name, point]) => [
    name,
    placeIn(plot, point),
  ]);
  return { ...Object.fromEntries(places), camps: camps.map((camp) => placeIn(plot, camp)) };
}

/** Where things are in one start zone of a world, counting from 0. It needs no bake. */
export const zoneLayout = (worldSeed: number, zone = 0): ZoneLayout => layoutOf(worldSeed, startPlot(zone));

/** The same of the first chain's zone for a character of level 10 or more. */
export function uplandLayout(worldSeed: number, level: number): ZoneLayout & { outpost: Place } {
  const stage = STAGES.findLast(({ levels }) => levels[0] <= level) ?? STAGES[0];
  const { outpost, ...rest } = layoutOf(worldSeed, uplandPlot(stage));
  if (!outpost) throw new Error(`level ${level} belongs to the start zone`);
  return { ...rest, outpost };
}
