import type { Client } from '../client/client.ts';
import { hazardAt } from '../client/hazards.ts';
import { isLootable, MELEE_YARDS, yardsTo } from '../client/units.ts';
import type { Unit } from '../client/world-view.ts';
import { leadsIntoTrouble } from './footwork.ts';
import { isAvoided, type Mind } from './memory.ts';

const MAX_DETOUR_YARDS = 60;
/** A looter stands about this far from a corpse, on any side. */
const LOOTING_YARDS = 2;

/** A corpse that lies among the living waits until they are dead too. */
const isGuardedCorpse = (client: Client, corpse: Unit): boolean =>
  yardsTo(client, corpse) > MELEE_YARDS && leadsIntoTrouble(client, corpse, LOOTING_YARDS);

/** The nearest of the character's kills that it has not opened yet. */
export function corpseToLoot(mind: Mind): Unit | undefined {
  const { client } = mind;
  let nearest: Unit | undefined;
  for (const unit of client.view.units.values()) {
    if (!isLootable(unit) || unit.looted || isAvoided(mind, 'collect', unit.guid)) continue;
    if (yardsTo(client, unit) >= (nearest ? yardsTo(client, nearest) : MAX_DETOUR_YARDS)) continue;
    if (!hazardAt(client.view, unit, LOOTING_YARDS) && !isGuardedCorpse(client, unit)) nearest = unit;
  }
  return nearest;
}
