/** A row of FactionTemplate.dbc. Group bits: 1 players, 2 Alliance, 4 Horde, 8 monsters. */
export interface FactionTemplate {
  id: number;
  faction: number;
  groups: number;
  friendlyGroups: number;
  hostileGroups: number;
  enemies: number[];
  friends: number[];
}

export const ReputationRank = {
  hated: 0,
  hostile: 1,
  unfriendly: 2,
  neutral: 3,
  friendly: 4,
  honored: 5,
  revered: 6,
  exalted: 7,
} as const;

export interface Faction {
  id: number;
  name: string;
  /** Its place among the reputations that the server sends; −1 if it keeps none. */
  slot: number;
  parent: number;
  /** A new character stands as the first entry that allows its race and class. */
  starts: { races: number; classes: number; points: number; flags: number }[];
}
