import { distance } from '../atlas/space.ts';
import { hazardAt } from '../client/hazards.ts';
import { isLootable, MELEE_YARDS, unitsAround, yardsTo } from '../client/units.ts';
import type { Unit } from '../client/world-view.ts';
import { wants } from './commands/standing-orders.ts';
import { leadsIntoTrouble } from './footwork.ts';
import { isAvoided, type Mind } from './memory.ts';

/** In a party that goes about together, nobody strays far. */
const MAX_DETOUR_YARDS = { alone: 60, inParty: 30 };
/** A party's camp is clear of all that it has yet to pull, whatever lies behind the walls. */
const CAMP_YARDS = 8;
/** A looter stands about this far from a corpse, on any side. */
const LOOTING_YARDS = 2;

/** A corpse that lies among the living waits until they are dead too. */
function isGuardedCorpse({ client, memory }: Mind, corpse: Unit): boolean {
  const camp = memory.party?.plan?.camp;
  if (camp && Math.max(distance(camp, corpse), distance(camp, client.view.self) / 2) <= CAMP_YARDS)
    return false;
  return yardsTo(client, corpse) > MELEE_YARDS && leadsIntoTrouble(client, corpse, LOOTING_YARDS);
}

function detourYardsOf({ memory: { party } }: Mind): number {
  if (party?.plan?.step === 'pull' || party?.plan?.step === 'fight') return MELEE_YARDS;
  const goesTogether =
    party?.plan || party?.members.some(({ guid, isBot }) => guid === party.guide && !isBot);
  return goesTogether ? MAX_DETOUR_YARDS.inParty : MAX_DETOUR_YARDS.alone;
}

/** The nearest corpse that the server says has something for the character, and that it has not opened yet. */
export function corpseToLoot(mind: Mind): Unit | undefined {
  const { client } = mind;
  if (!wants(mind, 'loot')) return undefined;
  const detourYards = detourYardsOf(mind);
  let nearest: Unit | undefined;
  for (const unit of unitsAround(client.view, client.view.self, detourYards)) {
    if (!isLootable(unit) || unit.looted || isAvoided(mind, 'collect', unit.guid)) continue;
    if (yardsTo(client, unit) >= (nearest ? yardsTo(client, nearest) : detourYards)) continue;
    if (!hazardAt(client.view, unit, LOOTING_YARDS) && !isGuardedCorpse(mind, unit)) nearest = unit;
  }
  return nearest;
}
