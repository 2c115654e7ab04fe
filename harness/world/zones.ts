import type { CreatureSpawn } from '../../src/atlas/content.ts';
import type { Place, Point } from '../../src/atlas/space.ts';
import { seededRandom } from '../../src/runtime/random.ts';
import { areaIdOf } from './area-ids.ts';
import { placeName } from './content/names.ts';
import { facingOf, movedFrom, type Plot, placeIn, spotIn } from './plots.ts';
import type { Rows } from './tables.ts';
import { shoreOf } from './zone/free-spots.ts';
import type { Harbour, HarbourLandmark } from './zone/harbour.ts';
import { type Population, populate } from './zone/population.ts';
import type { Camp, Inhabitant } from './zone/settlers.ts';
import { townspeople } from './zone/town.ts';
import type { Landmark, Layout, TownLandmark } from './zone/zone.ts';

export type AnyLayout = Layout | Harbour;

/** A place, and which way somebody faces there. */
export interface Stand extends Place {
  facing: number;
}

/** A plot with its land and its inhabitants. Places are the world's, but for those of `land` and `population`. */
export interface Zone extends Plot {
  area: number;
  name: string;
  /** Where its passes lead, and a harbour's ship. */
  neighbours: { north?: Zone; south?: Zone; overSea?: Zone };
  landmarks: Record<TownLandmark, Place> & Partial<Record<Landmark | HarbourLandmark, Place>>;
  /** A harbour has none. */
  camps: (Camp & Place)[];
  spawns: CreatureSpawn[];
  land: AnyLayout;
  /** Shared by the zones of one layout and stage. */
  population: Population;
}

/** Content that needs to know the zones. Its tables are appended to the world's. */
export type Addition = (zones: Zone[], worldSeed: number) => Rows;

/** Of creatures, and of objects. The first half are the land's own. */
export const SPAWN_IDS_PER_ZONE = 2000;

export const firstSpawnOf = ({ id }: Plot): number => (id - 1) * SPAWN_IDS_PER_ZONE + 1;

export const nameFor = (worldSeed: number, label: number | string): string =>
  placeName(seededRandom(worldSeed, 'name', label));

function zoneOf(worldSeed: number, plot: Plot, land: AnyLayout, population: Population): Zone {
  const spawnOf = (inhabitant: Inhabitant, i: number): CreatureSpawn => ({
    ...placeIn(plot, inhabitant),
    id: firstSpawnOf(plot) + i,
    facing: facingOf(inhabitant.facing),
    patrol: inhabitant.patrol.map((stop) => spotIn(plot, stop)),
  });
  const landmarks = Object.entries(land.landmarks).map(([name, point]) => [name, placeIn(plot, point)]);
  return {
    ...plot,
    area: areaIdOf(plot),
    name: `${plot.kind === 'harbour' ? 'Port' : 'Vale of'} ${nameFor(worldSeed, plot.id)}`,
    neighbours: {},
    landmarks: Object.fromEntries(landmarks),
    camps: population.camps.map((camp) => placeIn(plot, camp)),
    spawns: [...population.inhabitants, ...townspeople(land, plot)].map(spawnOf),
    land,
    population,
  };
}

export function zonesOf(worldSeed: number, plots: Plot[], layouts: AnyLayout[]): Zone[] {
  const populations = new Map<string, Population>();
  const zones = plots.map((plot) => {
    const key = `${plot.layout} ${plot.stage.index}`;
    const population = populations.get(key) ?? populate(worldSeed, layouts[plot.layout], plot.stage);
    populations.set(key, population);
    return zoneOf(worldSeed, plot, layouts[plot.layout], population);
  });
  const byTile = new Map(zones.map((zone) => [`${zone.map} ${zone.north} ${zone.west}`, zone]));
  for (const { kind, map, north, west, neighbours } of zones) {
    neighbours.north = byTile.get(`${map} ${north + 1} ${west}`);
    neighbours.south = byTile.get(`${map} ${north - 1} ${west}`);
    if (kind === 'harbour') neighbours.overSea = byTile.get(`${1 - map} ${north} ${west}`);
  }
  return zones;
}

/** Dry spots that face water, which is deep enough to fish in from 10 to 20 yards out. */
export const shoreIn = (zone: Zone): Stand[] =>
  shoreOf(zone.land).map((spot) => ({ ...placeIn(zone, spot), facing: facingOf(spot.facing) }));

/**
 * The corners of a walk over open ground, from the open spot nearest `from` to that nearest `to`. Each leg can be
 * walked in a straight line. Empty if open ground does not join them.
 */
export function walkIn(zone: Zone, from: Point, to: Point): Place[] {
  const { ground } = zone.land;
  const way = ground.wayBetween(ground.nearest(movedFrom(zone, from)), ground.nearest(movedFrom(zone, to)));
  return ground.cornersOf(way).map((corner) => placeIn(zone, corner));
}
