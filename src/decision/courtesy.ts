import { bearing, distance, type Point, turnBetween } from '../atlas/space.ts';
import type { WorldView } from '../client/world-view.ts';
import { guidKind } from '../protocol/guid.ts';

const AT_WORK_YARDS = 5.5;
const FURTHEST_RIVAL_YARDS = 50;
/** A runner whose line passes this near a thing is taken to be making for it. */
const AIM_YARDS = 4;

/** Whether another player is heading for a node or a quest's object, or already stands over it. */
export function isSpokenFor({ units, self }: WorldView, thing: Point): boolean {
  const ownYards = distance(self, thing);
  for (const unit of units.values()) {
    if (unit.entry !== 0 || unit === self || unit.health === 0 || guidKind(unit.guid) !== 'player') continue;
    const yards = distance(unit, thing);
    const turn = turnBetween(unit.facing, bearing(unit, thing));
    if (yards > FURTHEST_RIVAL_YARDS || turn > Math.PI / 2) continue;
    if (unit.isAdvancing ? yards * Math.sin(turn) < AIM_YARDS : yards < Math.min(AT_WORK_YARDS, ownYards))
      return true;
  }
  return false;
}
