import type { AreaTrigger, Condition, Team } from '../../../../src/atlas/content.ts';
import { MAX_LEVEL } from '../../../../src/atlas/levels.ts';
import type { Place } from '../../../../src/atlas/space.ts';
import { BUILD, EVERY_PATCH, type Mapping, type Row, unexportable } from '../rows.ts';

/** An area of both teams is the only kind where a realm of the default type does not force them to fight. */
const AREA_TEAM: Record<Team | 'both', number> = { alliance: 2, horde: 4, both: 6 };
const NO_MAP = -1;
const TEAM_FACTION: Record<Team, number> = { alliance: 469, horde: 67 };
/** Rows of `conditions`, between the escorts' and the gossip's. */
const TEAM_CONDITION: Record<Team, number> = { alliance: 900, horde: 901 };
const IS_OF_TEAM = 6;

export const position = ({ map, x, y, z }: Place): Row => ({
  map,
  position_x: x,
  position_y: y,
  position_z: z,
});

/** As for a continent. */
export const mapRow = (id: number, name: string, zone: number): Row => ({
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

function admissionOf(id: number, condition?: Condition): Row {
  const columns = { required_level: 0, 'condition_id|required_condition': 0 };
  for (const part of condition?.kind === 'all' ? condition.of : [condition ?? []].flat()) {
    if (part.kind === 'level' && part.range[1] >= MAX_LEVEL) columns.required_level = part.range[0];
    else if (part.kind === 'team') columns['condition_id|required_condition'] = TEAM_CONDITION[part.team];
    else unexportable(`portal ${id}, which asks for more than a level and a team`);
  }
  return columns;
}

export function portalRows({ id, teleport }: Pick<AreaTrigger, 'id' | 'teleport'>): Row[] {
  if (!teleport) return [];
  const { map, x, y, z, facing, condition } = teleport;
  return [
    {
      id,
      '|patch': 0,
      ...admissionOf(id, condition),
      'status_failed_text|message': 'This road is not open to you.',
      target_map: map,
      target_position_x: x,
      target_position_y: y,
      target_position_z: z,
      target_orientation: facing,
    },
  ];
}

export const places: Mapping = ({ maps, areas, areaTriggers, graveyards, graveyardLinks, teleports }) => ({
  'Map.dbc|map_template': maps
    .filter(({ kind }) => kind !== 'dungeon')
    .map(({ id, name, kind }) =>
      kind === 'continent' ? mapRow(id, name, zoneOf(areas, id)) : unexportable(`a ${kind}`),
    ),
  conditions: (['alliance', 'horde'] as const).map((team) => ({
    condition_entry: TEAM_CONDITION[team],
    type: IS_OF_TEAM,
    value1: TEAM_FACTION[team],
  })),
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
  game_graveyard_zone: graveyardLinks.map(({ graveyard, from, id, team }) => ({
    id: graveyard,
    'ghost_loc|ghost_zone': from === 'area' ? id : unexportable("a graveyard's link to a whole map"),
    'link_kind|': 0,
    faction: team ? TEAM_FACTION[team] : 0,
    ...EVERY_PATCH,
  })),
  game_tele: teleports.map((place) => ({ id: place.id, ...position(place), name: place.name })),
});
