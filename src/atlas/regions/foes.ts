import { UNATTACKABLE } from '../../protocol/constants/objects.ts';
import {
  type Content,
  type Creature,
  CreatureRank,
  type FactionTemplate,
  type Race,
  type Team,
} from '../content.ts';
import { attitudeOf } from '../factions.ts';
import { distance, flatDistance, type Place, yardsToLeg } from '../space.ts';
import { anchorOf, type Regions, regionsAt } from './regions.ts';

export const TEAMS: readonly Team[] = ['alliance', 'horde'];
/** Its bit among a faction template's groups. */
const GROUP_OF_TEAM = { alliance: 2, horde: 4 } as const;

/** How many levels higher a creature fights than it is. */
const LEVELS_OF_RANK: Record<number, number> = {
  [CreatureRank.elite]: 8,
  [CreatureRank.rareElite]: 8,
  [CreatureRank.boss]: 25,
};
export const STRONGEST_FOE = 127;
/** Those within so many levels of the strongest are counted with it. */
const BAND_LEVELS = 2;
const MOST_COUNTED = 255;
/** What spawns this near a way is counted: the aggro range of a foe some levels higher. */
export const BESIDE_YARDS = 24;
const WINDING = 1.5;

/**
 * What attacks on sight along a way, in four bytes: the level of the strongest and how many
 * there are of about that level, then the mean level and the number of the rest.
 */
export type Foes = number;

type Band = [level: number, count: number];

export const bandsOf = (foes: Foes): Band[] => [
  [foes & 0xff, (foes >> 8) & 0xff],
  [(foes >> 16) & 0xff, foes >>> 24],
];

export function foesOf(bands: Band[]): Foes {
  const strongest = bands.reduce((most, [level, count]) => (count > 0 ? Math.max(most, level) : most), 0);
  const pack = (isStrong: boolean): number => {
    let [levels, total] = [0, 0];
    for (const [level, count] of bands) {
      if (level >= strongest - BAND_LEVELS !== isStrong) continue;
      levels += level * count;
      total += count;
    }
    return total && Math.round(levels / total) | (Math.min(total, MOST_COUNTED) << 8);
  };
  return pack(true) | (pack(false) << 16);
}

/** The level that it fights as; 0 if it starts no fight. */
export const foeLevelOf = ({ aggroYards, unitFlags, level, rank }: Creature): number =>
  aggroYards && !(unitFlags & UNATTACKABLE)
    ? Math.min(level[1] + (LEVELS_OF_RANK[rank] ?? 0), STRONGEST_FOE)
    : 0;

/** That of the first of its races. */
export const templateOfTeam = (
  races: Race[],
  templates: FactionTemplate[],
  team: Team,
): FactionTemplate | undefined =>
  templates.find(
    ({ id, groups }) =>
      groups & GROUP_OF_TEAM[team] && races.some(({ factionTemplate }) => factionTemplate === id),
  );

export type Wildlife = Pick<Content, 'races' | 'factionTemplates' | 'creatures' | 'creatureSpawns'>;

/** The edges that come within reach of a spawn, other than those that begin there. */
function edgesBeside(regions: Regions, spawn: Place): number[] {
  const { firstEdge, neighbours, ways } = regions;
  const [home] = regionsAt(regions, spawn);
  if (home === undefined) return [];
  const edges: number[] = [];
  for (const from of [home, ...neighbours.subarray(firstEdge[home], firstEdge[home + 1])]) {
    const start = anchorOf(regions, from);
    const beginsThere = flatDistance(start, spawn) < BESIDE_YARDS;
    for (let edge = firstEdge[from]; edge < firstEdge[from + 1]; edge++) {
      const end = anchorOf(regions, neighbours[edge]);
      // Where a way winds, as in a cave, the line between its ends says nothing.
      const isWinding = ways[3 * edge] > WINDING * distance(start, end);
      if (
        isWinding ? neighbours[edge] === home : !beginsThere && yardsToLeg(spawn, start, end) < BESIDE_YARDS
      )
        edges.push(edge);
    }
  }
  return edges;
}

/** For each team, the `Foes` along each edge. */
export function foesIn(regions: Regions, content: Wildlife): Record<Team, Int32Array> {
  const templates = new Map(content.factionTemplates.map((template) => [template.id, template]));
  const creatures = new Map(content.creatures.map((creature) => [creature.id, creature]));
  const sides = TEAMS.map((team) => ({
    own: templateOfTeam(content.races, content.factionTemplates, team),
    levels: new Map<number, number[]>(),
  }));
  for (const spawn of content.creatureSpawns) {
    const creature = creatures.get(spawn.entry);
    const level = creature && foeLevelOf(creature);
    if (!level) continue;
    const hated = sides.filter(
      ({ own }) => attitudeOf(templates.get(creature.factionTemplate), own) === 'hostile',
    );
    for (const edge of hated.length > 0 ? edgesBeside(regions, spawn) : [])
      for (const { levels } of hated) levels.set(edge, [...(levels.get(edge) ?? []), level]);
  }
  const [alliance, horde] = sides.map(({ levels }) => {
    const foes = new Int32Array(regions.neighbours.length);
    for (const [edge, each] of levels) foes[edge] = foesOf(each.map((level) => [level, 1]));
    return foes;
  });
  return { alliance, horde };
}
