import { allows, type Faction } from './content.ts';

/** The least points of each `ReputationRank`. */
const RANK_FLOORS = [-42000, -6000, -3000, 0, 3000, 9000, 21000, 42000];
export const LEAST_REPUTATION = RANK_FLOORS[0];
export const MOST_REPUTATION = 42999;

export const reputationRank = (points: number): number =>
  Math.max(
    0,
    RANK_FLOORS.findLastIndex((floor) => points >= floor),
  );

const NO_START = { points: 0, flags: 0 };

/** How a new character stands. The `standing` in the server's packets is what it has gained since. */
export function startingReputation(
  faction: Faction,
  race: number,
  classId: number,
): { points: number; flags: number } {
  if (faction.slot < 0) return NO_START;
  return (
    faction.starts.find(({ races, classes }) => allows(races, race) && allows(classes, classId)) ?? NO_START
  );
}
