import { containers } from '../loot/containers.ts';
import { corpses } from '../loot/corpses.ts';
import { looting } from '../loot/looting.ts';
import type { Rules } from '../rules.ts';
import { doors } from './doors.ts';
import { objectSpells } from './object-spells.ts';
import { objectUse } from './using.ts';

/** Game objects, and all else that can be looted. */
export const OBJECTS: Rules[] = [looting, corpses, containers, objectUse, doors, objectSpells];
