import { NpcFlag } from '../protocol/constants/objects.ts';
import { groupBy } from '../runtime/lists.ts';
import type { Atlas } from './atlas.ts';
import type { CreatureSpawn, TaxiNode, TaxiPath, Team } from './content.ts';
import { atlasIndex } from './indexes.ts';
import { distance, type Place, pathLength } from './space.ts';

/** Yards a second, on every server. */
export const FLIGHT_SPEED = 32;
/** The servers' mask of known flight points has this many bits. */
export const MAX_FLIGHT_POINTS = 256;

const pathsByStart = atlasIndex((atlas) => groupBy(atlas.table('taxiPaths'), ({ from }) => from));

export const flightsFrom = (atlas: Atlas, node: number): TaxiPath[] => pathsByStart(atlas).get(node) ?? [];

/** Of two paths between the same points, the servers keep the later. */
export const flightBetween = (atlas: Atlas, from: number, to: number): TaxiPath | undefined =>
  flightsFrom(atlas, from).findLast((path) => path.to === to);

export const flightMs = ({ points }: TaxiPath): number => (1000 * pathLength(points)) / FLIGHT_SPEED;

/** The flight point that a flight master who stands at a place keeps for a team: the nearest on its map. */
export function flightPointAt(atlas: Atlas, place: Place, team: Team): TaxiNode | undefined {
  let nearest: TaxiNode | undefined;
  for (const node of atlas.table('taxiNodes')) {
    if (node.map !== place.map || !node.teams.includes(team) || flightsFrom(atlas, node.id).length === 0)
      continue;
    if (!nearest || distance(node, place) < distance(nearest, place)) nearest = node;
  }
  return nearest;
}

/** Further from its point than this, a flight master belongs to the other team's. */
const MASTER_YARDS = 40;

const mastersByTeam = atlasIndex((atlas) => {
  const masters = { alliance: new Map<number, CreatureSpawn[]>(), horde: new Map<number, CreatureSpawn[]>() };
  for (const node of atlas.table('taxiNodes')) {
    const near = atlas
      .spawnsNear(node, MASTER_YARDS)
      .filter(({ entry }) => (atlas.find('creatures', entry)?.npcFlags ?? 0) & NpcFlag.flightMaster)
      .sort((a, b) => distance(a, node) - distance(b, node));
    for (const team of node.teams) {
      masters[team].set(
        node.id,
        near.filter((spawn) => flightPointAt(atlas, spawn, team) === node),
      );
    }
  }
  return masters;
});

/** Who keeps a flight point for a team, nearest first. None, for a point that only a script flies from. */
export const flightMastersOf = (atlas: Atlas, node: number, team: Team): CreatureSpawn[] =>
  mastersByTeam(atlas)[team].get(node) ?? [];
