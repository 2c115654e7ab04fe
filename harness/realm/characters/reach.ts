import { INTERACTION_RANGE_YARDS } from '../../../src/protocol/movement-constants.ts';
import type { Player } from '../entities/player.ts';
import type { Unit } from '../entities/unit.ts';

/** Further than a client can be mistaken by, even if it was knocked back as it asked. */
const FAR_BEYOND_REACH_YARDS = 20;

/** Whether a player can loot or talk to a unit from where it is. Trying from far off is a violation. */
export function isWithinReach(player: Player, unit: Unit): boolean {
  const yards = player.yardsTo(unit);
  if (yards > FAR_BEYOND_REACH_YARDS) player.violate('out_of_reach');
  return yards <= INTERACTION_RANGE_YARDS;
}
