import { berthMap, deckMap } from '../../wasm/berths.ts';
import type { Body } from '../../wasm/physics.ts';
import type { Model } from '../atlas/geometry.ts';
import type { Line } from '../atlas/lines.ts';
import { bearing, flatDistance, type Place, type Point, stepFrom } from '../atlas/space.ts';
import { type Stop, toDeck, toWorld } from '../atlas/timetable.ts';
import { BASE_SPEEDS } from '../protocol/movement-constants.ts';
import { remembered } from '../runtime/remembered.ts';
import type { Surroundings } from './surroundings.ts';
import { runsTo } from './way-past.ts';

type Geometry = Pick<Surroundings, 'navigation' | 'physics'>;

/** The way on and off at one stop: a straight run between two points, with a jump if there is a gap. */
export interface Gangway {
  /** On the navmesh, clear of the deck. */
  pier: Place;
  /** Where the deck lies at this stop, well inside its edge. */
  spot: Point;
  hopsOn: boolean;
  hopsOff: boolean;
}

interface Box {
  low: Point;
  high: Point;
}

const GRID_YARDS = 1.5;
/** How far outside a deck's bounds a pier may be. */
const BESIDE_YARDS = 5;
const RUN_YARDS = [3, 4, 5, 6, 7.5, 9];
const DIRECTIONS = 8;
/** Between the pier and the deck. */
const RISE_YARDS = 2;
/** Of deck all round a spot, and of none round a pier. */
const ELBOW_YARDS = 1;
/** A floor query looks a step above its point. */
const STOREY_YARDS = 2;
const MAX_REHEARSALS = 60;
/** A pier from which no path gets half this far is the top of a post, or a roof. */
const INLAND_YARDS = 30;
/** With no model: where a pier is looked for, and how near the middle it cannot be. A zeppelin's deck hangs low. */
const GUESSED = {
  ship: { low: { x: -25, y: -25, z: -20 }, high: { x: 25, y: 25, z: 10 }, clearYards: 6 },
  lift: { low: { x: -12, y: -12, z: -12 }, high: { x: 12, y: 12, z: 3 }, clearYards: 7 },
};

function boundsOf({ vertices }: Model): Box {
  const [low, high] = [
    { x: Infinity, y: Infinity, z: Infinity },
    { x: -Infinity, y: -Infinity, z: -Infinity },
  ];
  for (const [offset, axis] of (['x', 'y', 'z'] as const).entries()) {
    for (let i = offset; i < vertices.length; i += 3) {
      low[axis] = Math.min(low[axis], vertices[i] - (axis === 'z' ? RISE_YARDS : BESIDE_YARDS));
      high[axis] = Math.max(high[axis], vertices[i] + (axis === 'z' ? RISE_YARDS : BESIDE_YARDS));
    }
  }
  return { low, high };
}

const around = (centre: Point, yards: number, facing = 0): Point[] =>
  Array.from({ length: DIRECTIONS }, (_, i) =>
    stepFrom(centre, facing + (2 * Math.PI * i) / DIRECTIONS, yards),
  );

/** Every dry floor on the navmesh, on a grid through a box in the deck's coordinates. */
function* landAround({ physics, navigation }: Geometry, stop: Stop, { low, high }: Box): Iterable<Place> {
  const { map } = stop;
  for (let across = low.x; across <= high.x; across += GRID_YARDS) {
    for (let along = low.y; along <= high.y; along += GRID_YARDS) {
      const { x, y, z: top } = toWorld(stop, { x: across, y: along, z: high.z });
      const lowest = Math.max(stop.z + low.z, physics.liquidAt(map, x, y)?.level ?? -Infinity);
      let z = physics.floorAt(map, { x, y, z: top });
      for (; z !== undefined && z > lowest; z = physics.floorAt(map, { x, y, z: z - STOREY_YARDS })) {
        const onMesh = navigation.nearestPoint(map, { x, y, z }, 1);
        if (onMesh && flatDistance(onMesh, { x, y, z }) < 0.1) yield { map, x, y, z };
      }
    }
  }
}

const leadsInland = ({ navigation }: Geometry, pier: Place): boolean =>
  around(pier, INLAND_YARDS).some((far) =>
    navigation
      .findPath(pier.map, pier, far)
      .points.some((point) => flatDistance(point, pier) > INLAND_YARDS / 2),
  );

/** Whether a body gets from one point to another on foot, or else with a jump. Nothing if neither will do. */
export function rehearse(body: Body, map: number, from: Point, to: Point): { hops: boolean } | undefined {
  for (const hops of [false, true]) {
    body.place({ map, x: from.x, y: from.y, z: from.z });
    body.settle();
    if (runsTo(body, to, BASE_SPEEDS.run, hops, 0)) return { hops };
  }
  return undefined;
}

/** The pairs of a pier and a spot on deck that are near and level, the nearest first. */
function crossingsAt(
  geometry: Geometry,
  line: Line,
  stop: Stop,
  bounds: Box,
): { pier: Place; spot: Point }[] {
  const deckUnder = (point: Point, aboveYards: number): number =>
    stop.z +
    (geometry.physics.floorAt(deckMap(line), toDeck(stop, { ...point, z: point.z + aboveYards })) ??
      -Infinity);
  const isDeck = (point: Point): boolean => Math.abs(deckUnder(point, 0) - point.z) < 0.5;
  // A lift comes down on whoever waits in its shaft, and a ship's side sweeps the edge of its pier.
  const isCovered = (point: Point): boolean =>
    line.kind === 'lift' ? deckUnder(point, bounds.high.z - bounds.low.z) > -Infinity : isDeck(point);
  const crossings: { pier: Place; spot: Point; cost: number }[] = [];
  for (const pier of landAround(geometry, stop, bounds)) {
    if (isCovered(pier) || around(pier, ELBOW_YARDS).some(isCovered)) continue;
    for (const yards of RUN_YARDS) {
      for (const point of around(pier, yards, stop.facing)) {
        const spot = { ...point, z: deckUnder(point, 1) };
        const rise = Math.abs(spot.z - pier.z);
        if (rise > RISE_YARDS || !around(spot, ELBOW_YARDS).every(isDeck)) continue;
        // Amidships is the shortest way from the other side.
        crossings.push({ pier, spot, cost: yards + 2 * rise + flatDistance(spot, stop) / 4 });
      }
    }
  }
  return crossings.sort((a, b) => a.cost - b.cost);
}

function findGangway(geometry: Geometry, line: Line, index: number, deck: Model): Gangway | undefined {
  const map = berthMap(line, index);
  const body = geometry.physics.createBody();
  let found: Gangway | undefined;
  for (const { pier, spot } of crossingsAt(geometry, line, line.stops[index], boundsOf(deck)).slice(
    0,
    MAX_REHEARSALS,
  )) {
    const on = rehearse(body, map, pier, spot);
    const off = on && rehearse(body, map, spot, pier);
    if (!on || !off || (found && (on.hops || off.hops)) || !leadsInland(geometry, pier)) continue;
    found = { pier, spot, hopsOn: on.hops, hopsOff: off.hops };
    if (!on.hops && !off.hops) break;
  }
  body.release();
  return found;
}

/** The deck is taken to be level with the nearest land from which its middle is in sight. */
function guessGangway(geometry: Geometry, line: Line, stop: Stop): Gangway | undefined {
  const { clearYards, ...box } = GUESSED[line.kind];
  const spotFor = (pier: Point, z = pier.z): Point => ({ ...stepFrom(stop, bearing(stop, pier), 1), z });
  const costOf = (pier: Point): number => flatDistance(pier, stop) + Math.abs(pier.z - stop.z) / 2;
  const pier = [...landAround(geometry, stop, box)]
    .filter((pier) => flatDistance(pier, stop) >= clearYards)
    .sort((a, b) => costOf(a) - costOf(b))
    .slice(0, MAX_REHEARSALS)
    .find(
      (pier) =>
        geometry.physics.lineOfSight(stop.map, { ...pier, z: pier.z + 1 }, spotFor(pier, pier.z + 1)) &&
        leadsInland(geometry, pier),
    );
  return pier && { pier, spot: spotFor(pier), hopsOn: false, hopsOff: false };
}

const gangways = remembered((_: Line) => new Map<number, Gangway | undefined>());

/** Found by rehearsal, once for all bots. Nothing where a body cannot get both on and off. */
export function gangwayOf(geometry: Geometry, line: Line, stop: number): Gangway | undefined {
  const known = gangways(line);
  if (!known.has(stop))
    known.set(
      stop,
      line.deck
        ? findGangway(geometry, line, stop, line.deck)
        : guessGangway(geometry, line, line.stops[stop]),
    );
  return known.get(stop);
}

/** Where to wait for a line, and where it sets down. */
export const pierOf = (geometry: Geometry, line: Line, stop: number): Place | undefined =>
  gangwayOf(geometry, line, stop)?.pier;
