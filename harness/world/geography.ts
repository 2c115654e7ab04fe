import type { AtlasSource } from '../../src/atlas/atlas.ts';
import type { Content, Origin, Team } from '../../src/atlas/content.ts';
import type { Terrain, Tile } from '../../src/atlas/geometry.ts';
import { pointOf } from '../../src/atlas/space.ts';
import { moveTile } from '../../wasm/detour-tile.ts';
import { MAILBOX } from './content/game-objects.ts';
import { facingOf, movedTo, placeIn } from './plots.ts';
import { BUILDING } from './zone/building.ts';
import { HOME_GRID } from './zone/cells.ts';
import { OPEN_SEA } from './zone/harbour.ts';
import { gateModel, inPass } from './zone/passes.ts';
import { placementOf } from './zone/shapes.ts';
import { type AnyLayout, firstSpawnOf, nameFor, type Zone } from './zones.ts';

/** The game has no area trigger of these ids, so no server's script takes an interest in them. */
const FIRST_TAVERN = 10_000;
/** A gate stands just inside its tile. */
const GATE_YARDS = 0.25;

type Geography = Pick<
  Content,
  | 'maps'
  | 'areas'
  | 'areaTriggers'
  | 'graveyards'
  | 'graveyardLinks'
  | 'teleports'
  | 'creatureSpawns'
  | 'gameObjectSpawns'
>;

/** `start2` is the second start zone, `town16-1` the first zone for level 16, and `port1` the first harbour. */
function teleportName(zone: Zone, zones: Zone[]): string {
  const { kind, stage } = zone;
  const number = zones.filter((other) => other.kind === kind && other.stage === stage).indexOf(zone) + 1;
  return { start: 'start', harbour: 'port', upland: `town${stage.levels[0]}-` }[kind] + number;
}

/** Where the new characters of each team appear. Teams that share their start zones get the same list. */
export function startsIn(zones: Zone[]): Record<Team, Origin['starts']> {
  const startsOf = (owner?: Team): Origin['starts'] =>
    zones.flatMap(({ kind, team, landmarks, land }) =>
      kind === 'start' && team === owner && land.kind === 'vale'
        ? [{ ...landmarks.start, facing: facingOf(land.startFacing) }]
        : [],
    );
  const shared = startsOf(undefined);
  return shared.length > 0
    ? { alliance: shared, horde: shared }
    : { alliance: startsOf('alliance'), horde: startsOf('horde') };
}

/** The tables that say where things are. */
export const geographyOf = (worldSeed: number, zones: Zone[]): Geography => ({
  maps: [...new Set(zones.map(({ map }) => map))].map((id) => ({
    id,
    name: `Land of ${nameFor(worldSeed, `map ${id}`)}`,
    kind: 'continent',
  })),
  areas: zones.map(({ id, area, name, map, kind, stage, team }) => ({
    id: area,
    name,
    map,
    zone: 0,
    exploreBit: id,
    // A server gives experience for finding an area that has a level.
    level: kind === 'upland' ? stage.levels[0] : 0,
    flags: 0,
    ...(team && { team }),
  })),
  areaTriggers: zones.map((zone) => ({
    ...placeIn(zone, pointOf(zone.land.inn)),
    id: FIRST_TAVERN + zone.id,
    radiusYards: Math.round(BUILDING.radiusYards),
    tavern: true,
  })),
  graveyards: zones.map(({ id, landmarks }) => ({ ...landmarks.graveyard, id })),
  graveyardLinks: zones.map(({ id, area }) => ({ graveyard: id, from: 'area', id: area })),
  teleports: zones.map((zone) => ({ ...zone.landmarks.start, id: zone.id, name: teleportName(zone, zones) })),
  creatureSpawns: zones.flatMap(({ spawns }) => spawns),
  gameObjectSpawns: zones.map((zone) => ({
    ...zone.landmarks.mailbox,
    id: firstSpawnOf(zone),
    entry: MAILBOX.id,
    facing: 0,
    respawnSeconds: [60, 60],
  })),
});

/** Repeats the layouts, each with its navmesh as baked on the home tile, over the zones. */
export function geometryOf(
  zones: Zone[],
  layouts: AnyLayout[],
  navmeshes: Uint8Array[],
): Pick<AtlasSource, 'models' | 'tiles'> {
  const gate = gateModel();
  const models = [...layouts.flatMap((layout) => layout.models), gate];
  function* tiles(): Iterable<Tile> {
    for (const zone of zones) {
      const { id, map, north, west, land, neighbours } = zone;
      const gates = (['south', 'north'] as const)
        .filter((pass) => !neighbours[pass])
        .map((pass) => placementOf(models.indexOf(gate), { ...inPass(pass, GATE_YARDS), facing: 0 }));
      const all = [
        ...land.placements.map((each) => ({ ...each, model: models.indexOf(land.models[each.model]) })),
        ...gates,
      ];
      const inArea = (terrain: Terrain): Terrain => ({ ...terrain, areas: Uint16Array.of(id) });
      const [gridX, gridY] = [HOME_GRID - north, HOME_GRID - west];
      yield {
        map,
        gridX,
        gridY,
        ground: {
          terrain: inArea(land.terrain),
          placements: all.map((each) => ({ ...each, origin: movedTo(zone, each.origin) })),
        },
        navmesh: moveTile(navmeshes[zone.layout], -north, -west),
      };
      if (land.kind === 'harbour')
        yield { map, gridX, gridY: gridY + 1, ground: { terrain: inArea(OPEN_SEA), placements: [] } };
    }
  }
  return { models, tiles: tiles() };
}
