import { Group } from '../../content/factions.ts';
import { BUILD, type Mapping } from '../rows.ts';

/** Lets a creature come to another's help. On vMaNGOS even a neutral one would, so only monsters have it. */
const ANSWERS_CALLS = 0x1;

export const factions: Mapping = ({ factions: all, factionTemplates }) => ({
  'Faction.dbc|faction': all.map(({ id, slot, parent, name, starts }) => ({
    id,
    ...BUILD,
    slot,
    races: starts.map(({ races }) => races),
    classes: starts.map(({ classes }) => classes),
    points: starts.map(({ points }) => points),
    flags: starts.map(({ flags }) => flags),
    parent,
    name,
    '|description': '',
  })),
  'FactionTemplate.dbc|faction_template': factionTemplates.map((template) => ({
    id: template.id,
    ...BUILD,
    faction: template.faction,
    flags: template.hostileGroups & Group.players ? ANSWERS_CALLS : 0,
    groups: [template.groups, template.friendlyGroups, template.hostileGroups],
    enemies: template.enemies,
    friends: template.friends,
  })),
});
