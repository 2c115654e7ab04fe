import type { AtlasSource } from '../../src/atlas/atlas.ts';
import type { Content, Origin } from '../../src/atlas/content.ts';
import type { Tile } from '../../src/atlas/geometry.ts';
import { type Place, pointOf } from '../../src/atlas/space.ts';
import { seededRandom } from '../../src/runtime/random.ts';
import { moveTile } from '../../wasm/detour-tile.ts';
import { MAILBOX } from './content/game-objects.ts';
import { placeName } from './content/names.ts';
import { MAP, movedTo, type Plot, placeIn, rounded, spotIn } from './plots.ts';
import { BUILDING } from './zone/building.ts';
import { HOME_GRID } from './zone/cells.ts';
import { gateModel, inPass } from './zone/passes.ts';
import { type Population, populate } from './zone/population.ts';
import { placementOf } from './zone/shapes.ts';
import type { Landmark, Layout } from './zone/zone.ts';

/** The game has no area or area trigger of these ids, so no server's script takes an interest in them. */
const FIRST_AREA = 4000;
const FIRST_TRIGGER = 10_000;
const SPAWN_IDS_PER_ZONE = 1000;
/** A gate stands just inside its tile. */
const GATE_YARDS = 0.25;

export type Geography = Pick<
  Content,
  | 'maps'
  | 'areas'
  | 'areaTriggers'
  | 'graveyards'
  | 'graveyardLinks'
  | 'teleports'
  | 'creatureSpawns'
  | 'gameObjectSpawns'
> & { starts: Origin['starts'] };

const areaOf = ({ id }: Plot): number => FIRST_AREA + id - 1;

/** `start2` is the second start zone, and `town16-1` the first zone for level 16. */
function teleportName(plot: Plot, plots: Plot[]): string {
  const { stage } = plot;
  const number = plots.filter((other) => other.stage === stage).indexOf(plot) + 1;
  return stage.index === 0 ? `start${number}` : `town${stage.levels[0]}-${number}`;
}

/** The tables that say where things are. */
export function geographyOf(worldSeed: number, plots: Plot[], layouts: Layout[]): Geography {
  const populations = new Map<string, Population>();
  const populationOf = ({ layout, stage }: Plot): Population => {
    const key = `${layout} ${stage.index}`;
    return (
      populations.get(key) ??
      (populations.set(key, populate(worldSeed, layouts[layout], stage)).get(key) as Population)
    );
  };
  const at = (plot: Plot, landmark: Landmark): Place =>
    placeIn(plot, layouts[plot.layout].landmarks[landmark]);
  const nameOf = (label: number | string): string => placeName(seededRandom(worldSeed, 'name', label));
  return {
    maps: [{ id: MAP, name: `Land of ${nameOf('map')}`, kind: 'continent' }],
    areas: plots.map((plot) => ({
      id: areaOf(plot),
      name: `Vale of ${nameOf(plot.id)}`,
      map: plot.map,
      zone: 0,
      exploreBit: plot.id,
      // A server gives experience for finding an area that has a level.
      level: plot.stage.index === 0 ? 0 : plot.stage.levels[0],
      flags: 0,
    })),
    areaTriggers: plots.map((plot) => ({
      ...placeIn(plot, pointOf(layouts[plot.layout].inn)),
      id: FIRST_TRIGGER + plot.id,
      radiusYards: Math.round(BUILDING.radiusYards),
      tavern: true,
    })),
    graveyards: plots.map((plot) => ({ ...at(plot, 'graveyard'), id: plot.id })),
    graveyardLinks: plots.map((plot) => ({ graveyard: plot.id, from: 'area', id: areaOf(plot) })),
    teleports: plots.map((plot) => ({ ...at(plot, 'start'), id: plot.id, name: teleportName(plot, plots) })),
    starts: plots
      .filter(({ stage }) => stage.index === 0)
      .map((plot) => ({ ...at(plot, 'start'), facing: rounded(layouts[plot.layout].startFacing, 3) })),
    creatureSpawns: plots.flatMap((plot) =>
      populationOf(plot).inhabitants.map((inhabitant, i) => ({
        ...placeIn(plot, inhabitant),
        id: (plot.id - 1) * SPAWN_IDS_PER_ZONE + i + 1,
        facing: rounded(inhabitant.facing, 3),
        patrol: inhabitant.patrol.map((stop) => spotIn(plot, stop)),
      })),
    ),
    gameObjectSpawns: plots.map((plot) => ({
      ...at(plot, 'mailbox'),
      id: plot.id,
      entry: MAILBOX.id,
      facing: 0,
      respawnSeconds: [60, 60],
    })),
  };
}

/** Repeats the layouts, each with its navmesh as baked on the home tile, over the plots. */
export function geometryOf(
  plots: Plot[],
  layouts: Layout[],
  navmeshes: Uint8Array[],
): Pick<AtlasSource, 'models' | 'tiles'> {
  const gate = gateModel();
  const models = [...layouts.flatMap((layout) => layout.models), gate];
  const hasNeighbour = (plot: Plot, step: number): boolean =>
    plots.some(
      ({ map, north, west }) => map === plot.map && west === plot.west && north === plot.north + step,
    );
  function* tiles(): Iterable<Tile> {
    for (const plot of plots) {
      const { terrain, placements, models: own } = layouts[plot.layout];
      const gates = (['south', 'north'] as const)
        .filter((pass) => !hasNeighbour(plot, pass === 'north' ? 1 : -1))
        .map((pass) => placementOf(models.indexOf(gate), { ...inPass(pass, GATE_YARDS), facing: 0 }));
      const all = [
        ...placements.map((each) => ({ ...each, model: models.indexOf(own[each.model]) })),
        ...gates,
      ];
      yield {
        map: plot.map,
        gridX: HOME_GRID - plot.north,
        gridY: HOME_GRID - plot.west,
        ground: {
          terrain: { ...terrain, areas: Uint16Array.of(plot.id) },
          placements: all.map((each) => ({ ...each, origin: movedTo(plot, each.origin) })),
        },
        navmesh: moveTile(navmeshes[plot.layout], -plot.north, -plot.west),
      };
    }
  }
  return { models, tiles: tiles() };
}
