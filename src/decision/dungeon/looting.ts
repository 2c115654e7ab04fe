import { distance } from '../../atlas/space.ts';
import { hazardAt } from '../../client/hazards.ts';
import { isLootable, unitsAround } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import { wants } from '../commands/standing-orders.ts';
import { corpseToLoot } from '../loot.ts';
import { isAvoided, type Mind } from '../memory.ts';

/** A camp is clear this far out, whatever stands behind its walls. */
const CAMP_YARDS = 12;
const LOOTING_YARDS = 2;

/** A corpse of the character's to loot, without leaving the party or cleared ground. */
export function spoilsOf(mind: Mind): Unit | undefined {
  const { view } = mind.client;
  const camp = mind.memory.party?.plan?.camp ?? view.self;
  const safe = corpseToLoot(mind);
  if (safe || !wants(mind, 'loot')) return safe;
  for (const unit of unitsAround(view, camp, CAMP_YARDS)) {
    if (!isLootable(unit) || unit.looted || distance(unit, camp) > CAMP_YARDS) continue;
    if (!isAvoided(mind, 'collect', unit.guid) && !hazardAt(view, unit, LOOTING_YARDS)) return unit;
  }
  return undefined;
}
