import { hazardAt } from '../client/hazards.ts';
import { healthShare, isLootable, MELEE_YARDS, yardsTo } from '../client/units.ts';
import type { Unit } from '../client/world-view.ts';
import { clearanceAt, threatsInView } from './danger.ts';
import { isAvoided, type Mind } from './memory.ts';
import { needsRest } from './recovery.ts';

const MAX_DETOUR_YARDS = 60;
/** A looter stands about this far from a corpse, on any side. */
const LOOTING_YARDS = 2;
const FIT_SHARE = 0.85;

/** A corpse that lies among the living waits until the character is fit to meet them. */
const isTooDear = (mind: Mind, corpse: Unit): boolean =>
  yardsTo(mind.client, corpse) > MELEE_YARDS &&
  (needsRest(mind) || healthShare(mind.client.view.self) < FIT_SHARE) &&
  clearanceAt(corpse, threatsInView(mind.client)) < 0;

/** The nearest of the character's kills that it has not opened yet. */
export function corpseToLoot(mind: Mind): Unit | undefined {
  const { client } = mind;
  let nearest: Unit | undefined;
  for (const unit of client.view.units.values()) {
    if (!isLootable(unit) || unit.looted || isAvoided(mind, 'collect', unit.guid)) continue;
    if (hazardAt(client.view, unit, LOOTING_YARDS) || isTooDear(mind, unit)) continue;
    if (yardsTo(client, unit) < (nearest ? yardsTo(client, nearest) : MAX_DETOUR_YARDS)) nearest = unit;
  }
  return nearest;
}
