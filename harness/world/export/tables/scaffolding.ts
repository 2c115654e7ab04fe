import type { AreaTrigger, WorldMap } from '../../../../src/atlas/content.ts';
import { ANIMATIONS, LOOKING_FOR_GROUP, TextEmote } from '../../../../src/protocol/constants/chat.ts';
import type { Mapping, Tables } from '../rows.ts';
import { mapRow, portalRows } from './places.ts';

/** Both servers open map 1 as they start. CMaNGOS tells a 1.12 client's files by the other three ids. */
export const Marker = { secondContinent: 1, map: 533, area: 3486, ability: 15_030 } as const;

/** What the emulators' own SQL, or a small test realm, fills with rows about a world that is not this one. */
const EMPTIED = `battleground_events
  battleground_template broadcast_text|
  spell_bonus_data| spell_elixir
  spell_target_position`;

const FIRST_OPEN_DOOR = 19_000;

/**
 * CMaNGOS lets nobody log in on a map, or sail to it, who could not take its least demanding portal. So each continent
 * gets one that asks nothing, and stands where nobody comes.
 */
function openDoors(areaTriggers: AreaTrigger[], maps: WorldMap[]): Tables {
  const byMap = new Map(areaTriggers.flatMap(({ teleport }) => (teleport ? [[teleport.map, teleport]] : [])));
  const doors = maps
    .flatMap(({ id, kind }) => (kind === 'continent' && byMap.get(id)) || [])
    .map(({ map, x, y, z, facing }) => ({
      id: FIRST_OPEN_DOOR + map,
      teleport: { map, x, y, z, facing },
    }));
  return {
    'AreaTrigger.dbc|': doors.map(({ id }) => ({ id, map: Marker.map, radius: 1 })),
    'areatrigger_teleport|': doors.flatMap(portalRows),
  };
}

/** What a server needs in order to start, whatever the world. */
export const scaffolding: Mapping = ({ maps, areaTriggers }) => ({
  ...Object.fromEntries(EMPTIED.split(/\s+/).map((table) => [table, []])),
  'Map.dbc|map_template': maps.some(({ id }) => id === Marker.secondContinent)
    ? []
    : [mapRow(Marker.secondContinent, 'Unused', 0)],
  'Map.dbc|': [mapRow(Marker.map, 'Unused', 0)],
  'AreaTable.dbc|': [{ id: Marker.area, map: Marker.map, name: 'Unused' }],
  'SkillLineAbility.dbc|': [{ id: Marker.ability }],
  ...openDoors(areaTriggers, maps),
  'Emotes.dbc': [0, ...new Set(Object.values(ANIMATIONS))].map((id) => ({ id })),
  'EmotesText.dbc': Object.entries(TextEmote).map(([name, id]) => ({
    id,
    animation: ANIMATIONS[name as TextEmote] ?? 0,
  })),
  'ChatChannels.dbc': [LOOKING_FOR_GROUP],
});
