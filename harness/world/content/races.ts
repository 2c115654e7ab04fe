import { RACE_NAMES, RaceId, type RaceName, teamOf } from '../../../src/atlas/classes.ts';
import type { Attributes, Race, Team } from '../../../src/atlas/content.ts';
import { Faction } from './factions.ts';

interface Stock {
  /** Of a male; a female's is the next. */
  displayId: number;
  /** How it differs from a human at level 1. */
  edge: Attributes;
}

const stock = (displayId: number, ...edge: number[]): Stock => {
  const [strength, agility, stamina, intellect, spirit] = edge;
  return { displayId, edge: { strength, agility, stamina, intellect, spirit } };
};

export const STOCKS: Record<RaceName, Stock> = {
  human: stock(49, 0, 0, 0, 0, 0),
  orc: stock(51, 3, -3, 2, -3, 2),
  dwarf: stock(53, 2, -4, 3, -1, -2),
  'night-elf': stock(55, -3, 5, -1, 0, -1),
  undead: stock(57, -1, -2, 1, -2, 4),
  tauren: stock(59, 5, -5, 2, -5, 1),
  gnome: stock(1563, -5, 3, -1, 3, -1),
  troll: stock(1478, 1, 2, 1, -4, 0),
};

/** Of one team, or else of both. */
export const racesOf = (team?: Team): number[] =>
  Object.values(RaceId).filter((race) => !team || teamOf(race) === team);

export const RACES = RACE_NAMES.map((name): Race => {
  const { displayId } = STOCKS[name];
  return { id: RaceId[name], factionTemplate: Faction[name], displayIds: [displayId, displayId + 1] };
});
