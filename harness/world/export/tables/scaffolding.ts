import type { Mapping } from '../rows.ts';
import { continent } from './places.ts';

/** Both servers open map 1 as they start. CMaNGOS tells a 1.12 client's files by the other three ids. */
export const Marker = { secondContinent: 1, map: 533, area: 3486, ability: 15_030 } as const;

/** What the emulators' own SQL, or a small test realm, fills with rows about a world that is not this one. */
const EMPTIED = `battleground_events
  battleground_template instance_template| instance_encounters| broadcast_text|
  spell_bonus_data| spell_elixir
  spell_target_position`;

/** What a server needs in order to start, whatever the world. */
export const scaffolding: Mapping = ({ maps }) => ({
  ...Object.fromEntries(EMPTIED.split(/\s+/).map((table) => [table, []])),
  'Map.dbc|map_template': maps.some(({ id }) => id === Marker.secondContinent)
    ? []
    : [continent(Marker.secondContinent, 'Unused', 0)],
  'Map.dbc|': [continent(Marker.map, 'Unused', 0)],
  'AreaTable.dbc|': [{ id: Marker.area, map: Marker.map, name: 'Unused' }],
  'SkillLineAbility.dbc|': [{ id: Marker.ability }],
  'Emotes.dbc': [{ id: 0 }],
});
