import {
  bearing,
  flatDistance,
  interpolate,
  type Point,
  pathLength,
  TILE_YARDS,
} from '../../../src/atlas/space.ts';
import { between, integerBetween, pick, type Random } from '../../../src/runtime/random.ts';
import { rounded } from '../plots.ts';
import { type Cavern, carve, forEachCrossing, heightAt, pointAt, STEP_YARDS } from './cavern.ts';
import type { FloorPlan, LavaPool, Room } from './floor-plan.ts';
import { type Basin, exact, type Feature, Workings, wallOf } from './workings.ts';

const RADII: Record<Room['kind'], [number, number]> = {
  vestibule: [13, 13],
  side: [12, 15],
  hall: [14, 19],
  lair: [19, 22],
};
/** The rooms from the vestibule to the last lair, and what the corridor before each has. */
const MAIN_WAY: [Room['kind'], Feature?][] = [
  ['hall'],
  ['hall'],
  ['lair'],
  ['hall', 'ledge'],
  ['hall', 'door'],
  ['lair'],
  ['hall'],
  ['hall', 'ledge'],
  ['lair', 'door'],
];
const SIDE_ROOMS = 3;
const LONGEST_LOOP_YARDS = 170;
const NOOK = { yards: 9, radiusYards: 4.5 };
const FIRST_FLOOR = 80;
const PLAN_TRIES = 500;
const PART_TRIES = 60;

/** A pool begins this far beyond its room's wall, so that the margin which paths keep is outside the clear floor. */
const BEACH_YARDS = 1.5;
/** A pool can be waded out of, and a pit climbed out of at its ends. */
const POOL = { slope: 0.55, depthYards: 1.7, surfaceYards: 0.7, headroomYards: 13 };
const PIT = { slope: 0.55, depthYards: 7, surfaceYards: 6, headroomYards: 8 };

export interface Dig {
  plan: FloorPlan;
  cavern: Cavern;
}

function succeeds(attempt: () => unknown): boolean {
  for (let tries = 0; tries < PART_TRIES; tries++) if (attempt()) return true;
  return false;
}

/** Joins two rooms that no door parts, and that are not neighbours yet. */
function addLoop(workings: Workings, random: Random): boolean {
  const { rooms, corridors, doorways } = workings;
  // So far, corridor i leads to room i + 1.
  const doorBefore = (id: number): number =>
    id === 0 || doorways.some(({ room }) => room === id) ? id : doorBefore(corridors[id - 1].from);
  const pairs = rooms.flatMap((to) =>
    rooms
      .slice(1, to.id)
      .filter((from) => corridors[to.id - 1].from !== from.id && doorBefore(from.id) === doorBefore(to.id))
      .filter((from) => flatDistance(from.middle, to.middle) < LONGEST_LOOP_YARDS)
      .map((from): [Room, Room] => [from, to]),
  );
  return pairs.length > 0 && succeeds(() => workings.join(...pick(random, pairs)));
}

function measureDepths({ rooms, corridors }: Workings): void {
  for (const room of rooms.slice(1)) room.depthYards = Number.POSITIVE_INFINITY;
  for (const _ of rooms) {
    for (const corridor of corridors) {
      const [near, far] = [rooms[corridor.from], rooms[corridor.to]];
      if (far.depthYards < near.depthYards)
        Object.assign(corridor, { from: far.id, to: near.id, path: corridor.path.toReversed() });
      const through = rooms[corridor.from].depthYards + Math.round(pathLength(corridor.path));
      rooms[corridor.to].depthYards = Math.min(rooms[corridor.to].depthYards, through);
    }
  }
}

/** Undefined if it has dug itself into a corner. */
function tryWorkings(random: Random): [Workings, waysOut: Point[]] | undefined {
  const [x, y] = [0, 1].map(() => between(random, 0.1, 0.9) * TILE_YARDS);
  const middle = exact({ x, y, z: FIRST_FLOOR });
  const first: Room = { id: 0, kind: 'vestibule', middle, radiusYards: RADII.vestibule[0], depthYards: 0 };
  const workings = new Workings(random, first);
  const { rooms } = workings;
  const newest = (): Room => rooms[rooms.length - 1];
  const add = (from: () => Room, kind: Room['kind'], feature?: Feature): boolean =>
    succeeds(() => workings.extend(from(), kind, integerBetween(random, ...RADII[kind]), feature)) &&
    (kind !== 'lair' || succeeds(() => workings.flood(newest())));
  if (!MAIN_WAY.every(([kind, feature]) => add(newest, kind, feature))) return undefined;

  const last = newest();
  const halls = rooms.filter(({ kind }) => kind === 'hall');
  const isWhole =
    add(() => pick(random, halls.slice(2)), 'lair', 'door') &&
    Array.from({ length: SIDE_ROOMS }).every(() => add(() => pick(random, halls), 'side')) &&
    addLoop(workings, random);
  const waysOut: Point[] = [];
  const addWayOut = (): boolean => {
    const end = workings.nook(first, NOOK.yards, NOOK.radiusYards);
    return end !== undefined && waysOut.push(end) > 0;
  };
  if (!isWhole || !succeeds(addWayOut) || !succeeds(addWayOut)) return undefined;
  succeeds(() => workings.flood(pick(random, halls)));
  measureDepths(workings);
  return rooms.every((room) => room.depthYards <= last.depthYards) ? [workings, waysOut] : undefined;
}

/** Cuts a basin out of the rock beside the floors. */
function sink(cavern: Cavern, { from, to, radiusYards, room }: Basin): LavaPool {
  const { slope, depthYards, surfaceYards, headroomYards } = room ? POOL : PIT;
  const lava = rounded(from.z - surfaceYards, 2);
  const length = flatDistance(from, to);
  forEachCrossing(from, to, radiusYards, (crossing, share) => {
    if (cavern.has(crossing)) return;
    const point = pointAt(crossing, from.z);
    const fromShore = room
      ? Math.max(0, flatDistance(point, room.middle) - wallOf(room) - BEACH_YARDS)
      : length * Math.min(share, 1 - share);
    point.z = rounded(from.z - Math.min(depthYards, slope * fromShore), 2);
    cavern.set(crossing, [{ crossing, roof: from.z + headroomYards, lava, ...point }]);
  });
  return { middle: exact({ ...interpolate(from, to, 0.5), z: lava }), radiusYards };
}

const ELBOWS = [-1, 1].flatMap((x) => [-1, 1].map((y) => ({ x, y })));

function floorIn(cavern: Cavern, point: Point): Point | undefined {
  const z = heightAt(cavern, point);
  if (z === undefined) return undefined;
  let isDry = true;
  forEachCrossing(point, point, 1.5 * STEP_YARDS, (crossing) => {
    isDry &&= cavern.get(crossing)?.[0].lava === undefined;
  });
  const hasRoom = ELBOWS.every(
    ({ x, y }) => heightAt(cavern, { x: point.x + x, y: point.y + y, z }) !== undefined,
  );
  return isDry && hasRoom ? exact({ x: point.x, y: point.y, z }) : undefined;
}

/** A dungeon on the home tile of `map`. */
export function digDungeon(random: Random, map: number): Dig {
  for (let tries = 0; tries < PLAN_TRIES; tries++) {
    const [workings, waysOut] = tryWorkings(random) ?? [];
    if (!workings || !waysOut) continue;
    const { rooms, corridors, doorways, hollows, basins } = workings;
    const cavern = carve(hollows);
    const lava = basins.map((basin) => sink(cavern, basin));
    const [start, ahead] = corridors[0].path;
    const wayIn = { ...start, facing: rounded(bearing(start, ahead), 3) };
    const floorAt = (point: Point): Point | undefined => floorIn(cavern, point);
    return { plan: { map, wayIn, waysOut, rooms, corridors, doorways, lava, floorAt }, cavern };
  }
  throw new Error(`no dungeon fitted its tile in ${PLAN_TRIES} tries`);
}
