import {
  bearing,
  distance,
  type Point,
  pathLength,
  pointAlong,
  stepFrom,
  turnBetween,
} from '../../../../src/atlas/space.ts';
import { between, type Random } from '../../../../src/runtime/random.ts';
import { drawIndex } from '../../draws.ts';
import type { FloorPlan, Room } from '../floor-plan.ts';

/** A party that has just come in, or come back to life, is noticed by nothing. */
export const QUIET_YARDS = 38;
/** Nothing notices a party through a shut door. */
const BEHIND_DOOR_YARDS = 26;
const BEFORE_DOOR_YARDS = 8;
/** Creatures of two packs stand at least this far apart. */
const PACK_GAP_YARDS = 12;
const BOSS_GAP_YARDS = 17;
const MEMBER_GAP_YARDS = 3.5;
const MEMBER_YARDS = [5, 8.5] as const;
const TRIES = 12;
/** How many creatures stand on a square yard of corridor, for each on one of a room. */
const CORRIDOR_SHARE = 0.35;

interface Site {
  point: Point;
  /** The room that it is in, or that its corridor leads to. */
  room: Room;
  isInRoom: boolean;
}

/** The floor of a dungeon, and what is taken of it. */
export class Ground {
  readonly #plan: FloorPlan;
  readonly #random: Random;
  readonly #taken: { point: Point; yards: number }[] = [];
  readonly #weights: number[];

  constructor(plan: FloorPlan, random: Random) {
    this.#plan = plan;
    this.#random = random;
    const { rooms, corridors } = plan;
    this.#weights = [
      ...rooms.map(({ kind, radiusYards }) => (kind === 'vestibule' ? 0 : Math.PI * radiusYards ** 2)),
      ...corridors.map(({ path, widthYards }) => CORRIDOR_SHARE * pathLength(path) * widthYards),
    ];
  }

  anySite(): Site {
    const { rooms, corridors } = this.#plan;
    const index = drawIndex(this.#random, this.#weights);
    if (index < rooms.length) return this.siteIn(rooms[index]);
    const { path, widthYards, to } = corridors[index - rooms.length];
    const middle = pointAlong(path, between(this.#random, 0, pathLength(path)));
    return { point: this.#near(middle, 0, widthYards / 3), room: rooms[to], isInRoom: false };
  }

  siteIn(room: Room): Site {
    const yards = (room.radiusYards - 2) * Math.sqrt(between(this.#random, 0, 1));
    return { point: this.#near(room.middle, yards, yards), room, isInRoom: true };
  }

  /** Takes places for a pack whose first member stands at `first`; nothing if there is no room for it. */
  takePack(first: Point, size: number): Point[] | undefined {
    const start = this.#plan.floorAt(first);
    if (!start || !this.#isFree(start)) return undefined;
    const points = this.#gather(start, size, (point) => this.#isFree(point));
    if (points.length < size) return undefined;
    this.#taken.push(...points.map((point) => ({ point, yards: PACK_GAP_YARDS })));
    return points;
  }

  /** The boss's place, and then those of as many of its guards as fit. */
  takeThrone(at: Point, guards: number): Point[] {
    const points = this.#gather(at, 1 + guards, () => true);
    this.#taken.push(
      ...points.map((point, i) => ({ point, yards: i === 0 ? BOSS_GAP_YARDS : PACK_GAP_YARDS })),
    );
    return points;
  }

  /** Whether a creature there would leave the way in, and each door, in peace. */
  isClear(point: Point): boolean {
    const { wayIn, doorways } = this.#plan;
    return (
      distance(point, wayIn) >= QUIET_YARDS &&
      doorways.every((doorway) => {
        const isBehind = turnBetween(doorway.facing, bearing(doorway, point)) < Math.PI / 2;
        return distance(point, doorway) >= (isBehind ? BEHIND_DOOR_YARDS : BEFORE_DOOR_YARDS);
      })
    );
  }

  #gather(first: Point, size: number, isAllowed: (point: Point) => boolean): Point[] {
    const points = [first];
    for (let tries = 0; points.length < size && tries < TRIES * size; tries++) {
      const point = this.#plan.floorAt(this.#near(first, ...MEMBER_YARDS));
      if (point && isAllowed(point) && points.every((other) => distance(point, other) >= MEMBER_GAP_YARDS))
        points.push(point);
    }
    return points;
  }

  #isFree(point: Point): boolean {
    return this.isClear(point) && this.#taken.every((other) => distance(point, other.point) >= other.yards);
  }

  #near(middle: Point, least: number, most: number): Point {
    return stepFrom(middle, between(this.#random, 0, 2 * Math.PI), between(this.#random, least, most));
  }
}
