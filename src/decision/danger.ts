import type { Atlas } from '../atlas/atlas.ts';
import { IdIndex } from '../atlas/id-index.ts';
import { atlasIndex } from '../atlas/indexes.ts';
import {
  bearing,
  distance,
  flatDistance,
  type Point,
  pathLength,
  pointOf,
  stepFrom,
  yardsToLeg,
  yardsToPath,
} from '../atlas/space.ts';
import type { Client } from '../client/client.ts';
import type { Sieve } from '../client/unit-table.ts';
import { lifeOf, locate, placeNow } from '../client/units.ts';
import { type Guid, guidCounter } from '../protocol/guid.ts';
import { remembered } from '../runtime/remembered.ts';

const MIN_AGGRO_YARDS = 5;
export const MAX_AGGRO_YARDS = 45;
/** Room for a creature to wander closer. */
const MARGIN_YARDS = 6;
const DIRECTIONS = 12;
const SPOTS_TO_VERIFY = 4;
const ESCAPE_YARDS = 70;
/** Half a minute's walk, and an aggro range. */
const PATROL_REACH_YARDS = 95;

/** A creature that attacks on sight, and how near is too near. */
export interface Threat extends Point {
  guid: Guid;
  entry: number;
  level: number;
  aggroYards: number;
  /** The round that it walks, if it patrols. */
  beat?: Point[];
}

/** Each level that a creature is above the character is worth a yard. */
export const aggroYardsAt = (evenYards: number, levelsAbove: number): number =>
  Math.min(Math.max(evenYards + levelsAbove, MIN_AGGRO_YARDS), MAX_AGGRO_YARDS);

/** A kind of creature that attacks its enemies on sight. */
interface Aggressor {
  id: number;
  evenYards: number;
  factionTemplate: number;
  highestLevel: number;
  /** By spawn, if any of them patrols. */
  beats: Map<number, Point[]> | undefined;
}

const aggressorsOf = atlasIndex((atlas) => {
  const aggressors = new IdIndex<Aggressor>(
    atlas
      .table('creatures')
      .flatMap(({ id, aggroYards: evenYards, factionTemplate, level }) =>
        evenYards ? { id, evenYards, factionTemplate, highestLevel: level[1], beats: undefined } : [],
      ),
  );
  for (const { id, entry, patrol } of atlas.table('creatureSpawns')) {
    const aggressor = patrol.length > 1 && aggressors.get(entry);
    if (aggressor) aggressor.beats = (aggressor.beats ?? new Map()).set(id, patrol);
  }
  return aggressors;
});

const hostilesBySide = remembered((_: Atlas) => new Map<number, Set<number>>());

/** The faction templates that are hostile to the character. */
function hostilesTo({ atlas, view }: Client): ReadonlySet<number> {
  const [sides, side] = [hostilesBySide(atlas), view.self.factionTemplate];
  if (!sides.has(side)) {
    const ids = atlas.table('factionTemplates').map(({ id }) => id);
    sides.set(side, new Set(ids.filter((id) => atlas.attitude(id, side) === 'hostile')));
  }
  return sides.get(side) as Set<number>;
}

/** With `withinYards`, only those whose aggro range comes as near as that to a point, or may on their round. */
export function threatsInView(
  client: Client,
  withinYards = Number.POSITIVE_INFINITY,
  around: Point = client.view.self,
): Threat[] {
  const { units, self } = client.view;
  const aggressors = aggressorsOf(client.atlas);
  const hostiles = hostilesTo(client);
  const threats: Threat[] = [];
  const furthestYards = Math.max(MAX_AGGRO_YARDS + withinYards, PATROL_REACH_YARDS);
  const mayBeNear: Sieve = (entry, yards, level) => {
    if (yards > furthestYards) return false;
    const aggressor = aggressors.get(entry);
    if (!aggressor) return false;
    const aggroYards = aggroYardsAt(aggressor.evenYards, level - self.level);
    return (
      yards <= aggroYards + withinYards || (aggressor.beats !== undefined && yards <= PATROL_REACH_YARDS)
    );
  };
  for (const unit of units.sift(around, mayBeNear)) {
    if (unit.health <= 0 || !hostiles.has(unit.factionTemplate)) continue;
    const { x, y, z, entry, level, guid } = placeNow(client, unit);
    const { evenYards, beats } = aggressors.get(entry) as Aggressor;
    const aggroYards = aggroYardsAt(evenYards, level - self.level);
    // The emulators number a creature's guid by its spawn.
    const beat = beats?.get(guidCounter(guid));
    if (beat || (x - around.x) ** 2 + (y - around.y) ** 2 <= (aggroYards + withinYards) ** 2)
      threats.push({ x, y, z, guid, entry, level, aggroYards, beat });
  }
  return threats;
}

/** Where hostile creatures spawn, for places that are out of view. */
export function threatsInAtlas(client: Client, around: Point & { map?: number }, yards: number): Threat[] {
  const { atlas, view } = client;
  const aggressors = aggressorsOf(atlas);
  const hostiles = hostilesTo(client);
  const threats: Threat[] = [];
  for (const spawn of atlas.spawnsNear({ map: around.map ?? view.map, ...pointOf(around) }, yards)) {
    const aggressor = aggressors.get(spawn.entry);
    if (!aggressor || !hostiles.has(aggressor.factionTemplate)) continue;
    const { x, y, z, entry, wanderYards } = spawn;
    const level = aggressor.highestLevel;
    const aggroYards = aggroYardsAt(aggressor.evenYards, level - view.self.level) + wanderYards / 2;
    threats.push({ x, y, z, guid: 0, entry, level, aggroYards, beat: undefined });
  }
  return threats;
}

/** How near a threat is to a point, or may come on its round within a fight and a rest. */
export function nearestApproach(threat: Threat, point: Point): number {
  const { beat } = threat;
  let yards = distance(threat, point);
  if (!beat || yards > PATROL_REACH_YARDS) return yards;
  for (const [leg, stop] of beat.entries())
    yards = Math.min(yards, yardsToLeg(point, beat.at(leg - 1) as Point, stop));
  return yards;
}

/** Yards outside the nearest aggro range; negative inside one. */
export const clearanceAt = (point: Point, threats: Threat[]): number =>
  threats.reduce(
    (least, threat) => Math.min(least, nearestApproach(threat, point) - threat.aggroYards),
    MARGIN_YARDS,
  );

/** Whether a fight with a creature where it stands would draw others that a pull would not. */
export function isGuarded(client: Client, guid: Guid): boolean {
  const unit = locate(client, guid);
  if (!unit || client.view.attackers.has(guid)) return false;
  const others = threatsInView(client, MARGIN_YARDS, unit).filter((threat) => threat.guid !== guid);
  return clearanceAt(unit, others) < MARGIN_YARDS;
}

/** Whether this is no place to sit down. */
export const isExposed = (client: Client): boolean =>
  client.mover.isSwimming ||
  clearanceAt(client.view.self, threatsInView(client, MARGIN_YARDS)) < MARGIN_YARDS / 2;

function isShortWalk({ view, navigation }: Client, spot: Point, yards: number): boolean {
  const { status, points } = navigation.findPath(view.map, view.self, spot);
  return status === 'complete' && pathLength(points) < yards;
}

/** Where a character would rather be, and how many yards of clearance it gives up for each yard nearer. */
interface Leaning {
  towards: Point;
  weight: number;
}

/** The dry spot within `yards` of a point that is furthest from trouble; where it stands, if none is better. */
export function safeSpot(client: Client, around: Point, yards: number, leaning?: Partial<Leaning>): Point {
  const { view, navigation, physics } = client;
  const threats = threatsInView(client);
  // A ghost is not shown the living.
  if (lifeOf(view) === 'ghost') threats.push(...threatsInAtlas(client, around, yards + MAX_AGGRO_YARDS));
  const here = pointOf(view.self);
  const { towards = here, weight = 1 / 20 } = leaning ?? {};
  const spots = [here];
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    for (const share of [0.35, 0.65, 0.95]) {
      const spot = navigation.nearestPoint(
        view.map,
        stepFrom(around, (direction * 2 * Math.PI) / DIRECTIONS, yards * share),
        8,
      );
      if (spot && distance(spot, around) <= yards) spots.push(spot);
    }
  }
  const isWet = ({ x, y, z }: Point): boolean => (physics.liquidAt(view.map, x, y)?.level ?? z - 1) > z - 0.5;
  return (
    spots
      .map((spot) => ({
        spot,
        merit: clearanceAt(spot, threats) - weight * flatDistance(spot, towards) - (isWet(spot) ? 10 : 0),
      }))
      .sort((a, b) => b.merit - a.merit)
      .slice(0, SPOTS_TO_VERIFY)
      .find(({ spot }) => spot === here || isShortWalk(client, spot, 4 * yards))?.spot ?? here
  );
}

/** A spot a good run away, by the path that passes the fewest others and leads from a pursuer rather than past it. */
export function refugeFrom(client: Client, pursuer: Guid): Point {
  const { view, navigation } = client;
  const threats = threatsInView(client).filter(({ guid }) => !view.attackers.has(guid));
  const from = locate(client, pursuer);
  const away = from ? bearing(from, view.self) : view.self.facing;
  let best = { spot: stepFrom(view.self, away, ESCAPE_YARDS), met: Number.POSITIVE_INFINITY };
  for (const turns of [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6]) {
    const spot = navigation.nearestPoint(
      view.map,
      stepFrom(view.self, away + (turns * 2 * Math.PI) / DIRECTIONS, ESCAPE_YARDS),
      20,
    );
    const path = spot && navigation.findPath(view.map, view.self, spot);
    if (path?.status !== 'complete' || pathLength(path.points) > 2 * ESCAPE_YARDS) continue;
    const met = threats.filter((threat) => passes(path.points, threat)).length;
    if (met < best.met) best = { spot: spot as Point, met };
    if (met === 0) break;
  }
  return best.spot;
}

/** Whether a path leads through a threat's aggro range. */
export const passes = (points: Point[], threat: Threat): boolean =>
  yardsToPath(threat, points) < threat.aggroYards;

/** Whether a straight walk would pass through a threat's aggro range. */
export const crosses = (from: Point, to: Point, threat: Threat, yards = threat.aggroYards): boolean =>
  yardsToLeg(threat, from, to) < yards;
