import { distance } from '../../../src/atlas/space.ts';
import { INTERACTION_RANGE_YARDS } from '../../../src/protocol/movement-constants.ts';
import type { Body } from '../entities/body.ts';
import type { Player } from '../entities/player.ts';
import { Unit } from '../entities/unit.ts';

/** Further than a client can be mistaken by, even if it was knocked back as it asked. */
const FAR_BEYOND_REACH_YARDS = 20;

/** Whether a player can loot, talk to or use something from where it is. Trying from far off is a violation. */
export function isWithinReach(player: Player, body: Body): boolean {
  if (body instanceof Unit) body.settle();
  const yards = body.isWith(player) ? distance(player, body) : Number.POSITIVE_INFINITY;
  if (yards > FAR_BEYOND_REACH_YARDS) player.violate('out_of_reach');
  return yards <= INTERACTION_RANGE_YARDS;
}
