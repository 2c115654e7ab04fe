import { BUILD, type Mapping } from '../rows.ts';

/** Without this flag no creature comes to help another. */
const ANSWERS_CALLS = 0x1;

export const factions: Mapping = ({ factions: all, factionTemplates }) => ({
  'Faction.dbc|faction': all.map(({ id, slot, parent, name }) => ({
    id,
    ...BUILD,
    slot,
    parent,
    name,
    '|description': '',
  })),
  'FactionTemplate.dbc|faction_template': factionTemplates.map((template) => ({
    id: template.id,
    ...BUILD,
    faction: template.faction,
    flags: ANSWERS_CALLS,
    groups: [template.groups, template.friendlyGroups, template.hostileGroups],
    enemies: template.enemies,
    friends: template.friends,
  })),
});
