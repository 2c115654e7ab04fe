import { RACE_NAMES, RaceId, type RaceName } from '../../../src/atlas/classes.ts';
import type { Attributes, Race, Team } from '../../../src/atlas/content.ts';
import { Faction } from './factions.ts';

interface Stock {
  team: Team;
  /** Of a male; a female's is the next. */
  displayId: number;
  /** How it differs from a human at level 1. */
  edge: Attributes;
}

const stock = (team: Team, displayId: number, ...edge: number[]): Stock => {
  const [strength, agility, stamina, intellect, spirit] = edge;
  return { team, displayId, edge: { strength, agility, stamina, intellect, spirit } };
};

export const STOCKS: Record<RaceName, Stock> = {
  human: stock('alliance', 49, 0, 0, 0, 0, 0),
  orc: stock('horde', 51, 3, -3, 2, -3, 2),
  dwarf: stock('alliance', 53, 2, -4, 3, -1, -2),
  'night-elf': stock('alliance', 55, -3, 5, -1, 0, -1),
  undead: stock('horde', 57, -1, -2, 1, -2, 4),
  tauren: stock('horde', 59, 5, -5, 2, -5, 1),
  gnome: stock('alliance', 1563, -5, 3, -1, 3, -1),
  troll: stock('horde', 1478, 1, 2, 1, -4, 0),
};

export const RACES = RACE_NAMES.map((name): Race => {
  const { displayId } = STOCKS[name];
  return { id: RaceId[name], factionTemplate: Faction[name], displayIds: [displayId, displayId + 1] };
});
