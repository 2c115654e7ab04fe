import type { AreaTrigger, Team } from '../../../../src/atlas/content.ts';
import type { Place } from '../../../../src/atlas/space.ts';
import { BUILD, EVERY_PATCH, type Mapping, type Row, unexportable } from '../rows.ts';

/** An area of both teams is the only kind where a realm of the default type does not force them to fight. */
const AREA_TEAM: Record<Team | 'both', number> = { alliance: 2, horde: 4, both: 6 };
const NO_MAP = -1;
const TOP_LEVEL = 60;

export const position = ({ map, x, y, z }: Place): Row => ({
  map,
  position_x: x,
  position_y: y,
  position_z: z,
});

export const continent = (id: number, name: string, zone: number): Row => ({
  id,
  kind: 0,
  name,
  zone,
  '|ghostMap': NO_MAP,
  '|script': '',
});

/** Where terrain names no area, the servers take a place to lie in its map's linked zone. */
export const zoneOf = (areas: { id: number; map: number }[], map: number): number =>
  areas.find((area) => area.map === map)?.id ?? unexportable(`map ${map}, which has no area`);

export function portalRows({ id, teleport }: Pick<AreaTrigger, 'id' | 'teleport'>): Row[] {
  if (!teleport) return [];
  const { map, x, y, z, facing, condition } = teleport;
  if (condition && (condition.kind !== 'level' || condition.range[1] < TOP_LEVEL))
    unexportable(`portal ${id}, which asks for more than a level`);
  return [
    {
      id,
      '|patch': 0,
      required_level: condition?.range[0] ?? 0,
      'status_failed_text|message': 'You are too young for this road.',
      target_map: map,
      target_position_x: x,
      target_position_y: y,
      target_position_z: z,
      target_orientation: facing,
    },
  ];
}

export const places: Mapping = ({ maps, areas, areaTriggers, graveyards, graveyardLinks, teleports }) => ({
  'Map.dbc|map_template': maps.map(({ id, name, kind }) =>
    kind === 'continent' ? continent(id, name, zoneOf(areas, id)) : unexportable(`a ${kind}`),
  ),
  'AreaTable.dbc|area_template': areas.map(({ id, map, zone, exploreBit, flags, level, name, team }) => ({
    id,
    map,
    zone,
    exploreBit,
    flags,
    level,
    name,
    team: AREA_TEAM[team ?? 'both'],
  })),
  'AreaTrigger.dbc|areatrigger_template': areaTriggers.map(({ id, map, x, y, z, radiusYards }) => ({
    id,
    ...BUILD,
    map,
    x,
    y,
    z,
    radius: radiusYards,
  })),
  areatrigger_teleport: areaTriggers.flatMap(portalRows),
  areatrigger_tavern: areaTriggers.filter(({ tavern }) => tavern).map(({ id }) => ({ id })),
  'world_safe_locs|WorldSafeLocs.dbc': graveyards.map(({ id, map, x, y, z }) => ({
    id,
    map,
    x,
    y,
    z,
    name: `Graveyard ${id}`,
  })),
  game_graveyard_zone: graveyardLinks.map(({ graveyard, from, id }) => ({
    id: graveyard,
    'ghost_loc|ghost_zone': from === 'area' ? id : unexportable("a graveyard's link to a whole map"),
    'link_kind|': 0,
    faction: 0,
    ...EVERY_PATCH,
  })),
  game_tele: teleports.map((place) => ({ id: place.id, ...position(place), name: place.name })),
});
