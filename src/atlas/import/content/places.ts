import type { Area, AreaTrigger, Condition, Content, Team, WorldMap } from '../../content.ts';
import type { Sources } from '../emulator.ts';
import { byId, given, keyBy, sparse } from '../rows.ts';
import type { Row } from '../tables/columns.ts';
import { TARGET_COLUMNS, TEAM_OF_FACTION, targetOf } from './codes.ts';
import { type ConditionOf, combined, levelFrom } from './conditions.ts';

const TRIGGER_COLUMNS = 'id map x y z radius length width height facing';
const TELEPORT_COLUMNS =
  `id ${TARGET_COLUMNS} required_level required_item required_item2 required_quest_done condition_id` as const;

const MAP_KINDS = ['continent', 'dungeon', 'raid', 'battleground'] as const;
const TEAM_OF_AREA: Partial<Record<number, Team>> = { 2: 'alliance', 4: 'horde' };
const LINKED_TO_MAP = 1;

export async function readMaps({ tables }: Sources): Promise<WorldMap[]> {
  const rows = await tables.rows('Map', 'id name:text kind');
  return rows.map((row) => ({ ...row, kind: MAP_KINDS[row.kind] ?? 'continent' }));
}

export async function readPlaces(
  sources: Sources,
  conditionOf: ConditionOf,
): Promise<Pick<Content, 'areas' | 'areaTriggers' | 'graveyards' | 'graveyardLinks' | 'teleports'>> {
  const teleports = await sources.tables.rows(
    'game_tele',
    'id name:text map position_x position_y position_z',
  );
  return {
    areas: await readAreas(sources),
    areaTriggers: await readAreaTriggers(sources, conditionOf),
    ...(await readGraveyards(sources)),
    teleports: teleports.map(({ position_x: x, position_y: y, position_z: z, ...row }) => ({
      ...row,
      x,
      y,
      z,
    })),
  };
}

async function readAreas({ tables }: Sources): Promise<Area[]> {
  const fishing = keyBy(await tables.rows('skill_fishing_base_level', 'entry skill'), (row) => row.entry);
  const rows = await tables.rows('AreaTable', 'id name:text map zone exploreBit level flags team');
  return rows.map(({ team, ...area }) => ({
    ...area,
    ...sparse({
      team: TEAM_OF_AREA[team],
      fishingSkill: (fishing.get(area.id) ?? fishing.get(area.zone))?.skill,
    }),
  }));
}

async function readAreaTriggers(
  { tables, leaveOut }: Sources,
  conditionOf: ConditionOf,
): Promise<AreaTrigger[]> {
  const teleports = byId(await tables.rows('areatrigger_teleport', TELEPORT_COLUMNS));
  const taverns = byId(await tables.rows('areatrigger_tavern', 'id'));
  const quests = byId(await tables.rows('areatrigger_involvedrelation', 'id quest'));
  const triggers = byId(await tables.rows('AreaTrigger', TRIGGER_COLUMNS));
  for (const id of [...teleports.keys(), ...taverns.keys(), ...quests.keys()]) {
    if (!triggers.has(id)) leaveOut('portals, taverns and quest places with no area trigger');
  }
  return [...triggers.values()].map(({ radius, length, width, height, facing, ...place }) => {
    const teleport = teleports.get(place.id);
    return {
      ...place,
      radiusYards: radius,
      ...sparse({
        box: radius <= 0 && { length, width, height, facing },
        teleport: teleport && {
          ...targetOf(teleport),
          ...sparse({ condition: admissionOf(teleport, conditionOf) }),
        },
        tavern: taverns.has(place.id),
        quest: quests.get(place.id)?.quest,
      }),
    };
  });
}

/** Either of its two items will do. */
function admissionOf(row: Row<typeof TELEPORT_COLUMNS>, conditionOf: ConditionOf): Condition | undefined {
  const keys = given([row.required_item, row.required_item2]);
  return combined('all', [
    row.required_level && levelFrom(row.required_level),
    combined(
      'any',
      keys.map((id) => ({ kind: 'item', id, count: 1, where: 'carried' })),
    ),
    row.required_quest_done && { kind: 'quest', id: row.required_quest_done, state: 'rewarded' },
    conditionOf(row.condition_id),
  ]);
}

/** Safe places also serve as battleground starts; a graveyard is one that some zone sends its dead to. */
async function readGraveyards({
  tables,
  leaveOut,
}: Sources): Promise<Pick<Content, 'graveyards' | 'graveyardLinks'>> {
  const places = byId(await tables.rows('world_safe_locs', 'id map x y z'));
  const links = (await tables.rows('game_graveyard_zone', 'id ghost_loc link_kind faction')).filter((row) => {
    if (!places.has(row.id)) leaveOut('links to an unknown graveyard');
    return places.has(row.id);
  });
  const linked = byId(links);
  return {
    graveyards: [...places.values()].filter((place) => linked.has(place.id)),
    graveyardLinks: links.map((row) => ({
      graveyard: row.id,
      from: row.link_kind === LINKED_TO_MAP ? 'map' : 'area',
      id: row.ghost_loc,
      ...sparse({ team: TEAM_OF_FACTION[row.faction] }),
    })),
  };
}
