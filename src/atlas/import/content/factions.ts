import type { Content } from '../../content.ts';
import type { Sources } from '../emulator.ts';
import { given } from '../rows.ts';

const FACTION_COLUMNS = 'id name:text slot parent races:1-4 classes:1-4 points:1-4 flags:1-4';
const TEMPLATE_COLUMNS = 'id faction groups friendlyGroups hostileGroups enemies:1-4 friends:1-4';

export async function readFactions({
  tables,
}: Sources): Promise<Pick<Content, 'factions' | 'factionTemplates' | 'races'>> {
  return {
    factions: (await tables.rows('Faction', FACTION_COLUMNS)).map(({ id, name, slot, parent, ...row }) => ({
      id,
      name,
      slot: slot | 0,
      parent,
      starts: row.races
        .map((races, i) => ({
          races,
          classes: row.classes[i],
          points: row.points[i] | 0,
          flags: row.flags[i],
        }))
        .filter((start) => Object.values(start).some(Boolean)),
    })),
    factionTemplates: (await tables.rows('FactionTemplate', TEMPLATE_COLUMNS)).map((row) => ({
      ...row,
      enemies: given(row.enemies),
      friends: given(row.friends),
    })),
    races: (await tables.rows('ChrRaces', 'id factionTemplate male female')).map(
      ({ male, female, ...race }) => ({
        ...race,
        displayIds: [male, female],
      }),
    ),
  };
}
