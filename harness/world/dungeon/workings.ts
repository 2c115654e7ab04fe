import {
  bearing,
  flatDistance,
  type Point,
  stepFrom,
  TILE_YARDS,
  yardsToLeg,
} from '../../../src/atlas/space.ts';
import { between, chance, integerBetween, pick, type Random } from '../../../src/runtime/random.ts';
import { rounded } from '../plots.ts';
import type { Hollow } from './cavern.ts';
import type { Corridor, Doorway, Room } from './floor-plan.ts';

/** A room's wall stands this far beyond its clear floor. */
const SKIRT_YARDS = 3;
const HEADROOM_YARDS = { corridor: 8, room: 13 };
/** The least rock between parts that are not meant to meet. */
const ROCK_YARDS = 7;
const EDGE_YARDS = 8;
const DOORWAY = { radiusYards: 4.2, widthYards: 9, legYards: 24, beforeRoomYards: 10, leverYards: 5 };
const STEEPEST_RAMP = 0.4;
const LEDGE = { legYards: 58, endYards: 10, pitYards: 13 };
const POOL_YARDS = 9;

/** All within `radiusYards` of a line. */
type Claim = Pick<Hollow, 'from' | 'to' | 'radiusYards'>;

/** Where lava lies against a floor: a pool that shelves from a room's wall, or a pit under a ledge. */
export interface Basin extends Claim {
  room?: Room;
}

/** As a database holds it. */
export const exact = ({ x, y, z }: Point): Point => ({
  x: rounded(x, 1),
  y: rounded(y, 1),
  z: rounded(z, 2),
});

export const wallOf = ({ radiusYards }: Room): number => radiusYards + SKIRT_YARDS;

function areApart(a: Claim, b: Claim): boolean {
  const least = a.radiusYards + b.radiusYards + ROCK_YARDS;
  const [facing, length] = [bearing(a.from, a.to), flatDistance(a.from, a.to)];
  for (let yards = 0; yards < length + 3; yards += 3) {
    if (yardsToLeg(stepFrom(a.from, facing, Math.min(yards, length)), b.from, b.to) < least) return false;
  }
  return true;
}

const isOnTile = ({ from, to, radiusYards }: Claim): boolean =>
  [from.x, from.y, to.x, to.y].every(
    (yards) => Math.abs(yards - TILE_YARDS / 2) < TILE_YARDS / 2 - radiusYards - EDGE_YARDS,
  );

const discOf = (room: Room): Hollow => ({
  from: room.middle,
  to: room.middle,
  radiusYards: wallOf(room),
  headroomYards: HEADROOM_YARDS.room,
});

export type Feature = 'door' | 'ledge';

/** A dungeon as it is dug. Each method adds a part where there is rock for it, or else returns false. */
export class Workings {
  readonly rooms: Room[] = [];
  readonly corridors: Corridor[] = [];
  readonly doorways: Doorway[] = [];
  readonly hollows: Hollow[] = [];
  readonly basins: Basin[] = [];
  readonly #claims: Claim[] = [];
  readonly #random: Random;

  constructor(random: Random, first: Room) {
    this.#random = random;
    this.#addRoom(first);
  }

  /** A corridor with one or two corners, and a new room at its end. */
  extend(from: Room, kind: Room['kind'], radiusYards: number, feature?: Feature): boolean {
    const random = this.#random;
    const rise = feature || chance(random, 0.25) ? 0 : pick(random, [-1, 1]) * integerBetween(random, 4, 11);
    const rampYards = Math.abs(rise) / STEEPEST_RAMP + between(random, 15, 22);
    const legs = [
      wallOf(from) + between(random, 12, 22),
      ...(feature === 'ledge' ? [LEDGE.legYards] : rise ? [rampYards] : []),
      radiusYards + SKIRT_YARDS + (feature === 'door' ? DOORWAY.legYards : between(random, 12, 26)),
    ];
    const corners = [from.middle];
    let facing = between(random, 0, 2 * Math.PI);
    for (const yards of legs) {
      corners.push(exact(stepFrom(corners[corners.length - 1], facing, yards)));
      facing += pick(random, [-1, 1]) * between(random, 0.9, 1.6);
    }
    const middle = corners[corners.length - 1];
    middle.z += rise;
    const room = { id: this.rooms.length, kind, middle, radiusYards, depthYards: 0 };
    const disc = discOf(room);
    if (!areApart(disc, discOf(from)) || !this.#isFree(disc)) return false;
    if (!this.#dig(from, room, corners, feature)) return false;
    this.#addRoom(room);
    return true;
  }

  /** A corridor with one corner between two rooms that are there. */
  join(from: Room, to: Room): boolean {
    const turn = pick(this.#random, [-1, 1]) * between(this.#random, 0.3, 0.9);
    const yards = flatDistance(from.middle, to.middle) * between(this.#random, 0.45, 0.85);
    const corner = exact(stepFrom(from.middle, bearing(from.middle, to.middle) + turn, yards));
    return this.#dig(from, to, [from.middle, corner, to.middle]);
  }

  /** A pool in a bay of a room's wall. */
  flood(room: Room): boolean {
    const facing = between(this.#random, 0, 2 * Math.PI);
    const middle = stepFrom(room.middle, facing, wallOf(room) + POOL_YARDS / 2);
    const basin = { from: middle, to: middle, radiusYards: POOL_YARDS, room };
    if (!this.#isFree(basin, room)) return false;
    this.basins.push(basin);
    this.#claims.push(basin);
    return true;
  }

  /** A dead end off a room; its far end, if there is rock for it. */
  nook(room: Room, yards: number, radiusYards: number): Point | undefined {
    const facing = between(this.#random, 0, 2 * Math.PI);
    const [from, to] = [0, yards].map((out) => exact(stepFrom(room.middle, facing, wallOf(room) + out)));
    const hollow = { from, to, radiusYards, headroomYards: HEADROOM_YARDS.corridor };
    if (!this.#isFree(hollow, room)) return undefined;
    this.hollows.push(hollow);
    this.#claims.push(hollow);
    return to;
  }

  #addRoom(room: Room): void {
    this.rooms.push(room);
    this.hollows.push(discOf(room));
  }

  #isFree(claim: Claim, ...touching: Room[]): boolean {
    const others = this.rooms.filter((room) => !touching.includes(room)).map(discOf);
    return isOnTile(claim) && [...others, ...this.#claims].every((other) => areApart(claim, other));
  }

  #dig(from: Room, to: Room, corners: Point[], feature?: Feature): boolean {
    const widthYards = pick(this.#random, [10, 11, 12]);
    const radiusYards = widthYards / 2;
    const last = corners.length - 2;
    // From wall to wall.
    const ends = corners.with(0, stepFrom(corners[0], bearing(corners[0], corners[1]), wallOf(from)));
    ends[last + 1] = stepFrom(to.middle, bearing(to.middle, corners[last]), wallOf(to));
    const legs = ends.slice(1).map((end, i): Claim => ({ from: ends[i], to: end, radiusYards }));
    const pit = feature === 'ledge' && this.#pitBeside(legs[1], ends[0]);
    const isClear = (leg: Claim, i: number): boolean =>
      this.#isFree(leg, from, to) &&
      (i === 0 || areApart(leg, discOf(from))) &&
      (i === last || areApart(leg, discOf(to)));
    if (!legs.every(isClear) || (pit && !(isClear(pit, -1) && areApart(pit, discOf(to))))) return false;
    const path = sloped(corners, legs);
    if (!path) return false;

    const id = this.corridors.length;
    this.corridors.push({ id, from: from.id, to: to.id, path, widthYards, isLedge: feature === 'ledge' });
    for (const [i, end] of path.slice(1).entries()) {
      const isThroat = feature === 'door' && i === path.length - 2;
      this.hollows.push({
        from: path[i],
        to: end,
        radiusYards: isThroat ? DOORWAY.radiusYards : radiusYards,
        headroomYards: HEADROOM_YARDS.corridor,
      });
    }
    this.#claims.push(...legs);
    if (pit) {
      this.#claims.push(pit);
      this.basins.push(pit);
    }
    if (feature === 'door') this.doorways.push(doorwayBefore(to, corners[last], id));
    return true;
  }

  /** On the side away from where the corridor comes from. */
  #pitBeside({ from, to, radiusYards }: Claim, behind: Point): Basin {
    const facing = bearing(from, to);
    const aside = facing - (Math.sign(Math.sin(bearing(from, behind) - facing)) * Math.PI) / 2;
    const [start, end] = [LEDGE.endYards, LEDGE.legYards - LEDGE.endYards].map((yards) =>
      stepFrom(stepFrom(from, facing, yards), aside, radiusYards + LEDGE.pitYards / 3),
    );
    return { from: start, to: end, radiusYards: (2 * LEDGE.pitYards) / 3 };
  }
}

/** Puts the whole rise on a ramp in the longest leg, with a landing at either end. Nothing if that is too steep. */
function sloped(corners: Point[], legs: Claim[]): Point[] | undefined {
  const [low, high] = [corners[0].z, corners[corners.length - 1].z];
  if (low === high) return corners;
  const lengths = legs.map(({ from, to }) => flatDistance(from, to));
  const longest = lengths.indexOf(Math.max(...lengths));
  const { from, to, radiusYards } = legs[longest];
  const landing = radiusYards + 1;
  if (Math.abs(high - low) > STEEPEST_RAMP * (lengths[longest] - 2 * landing)) return undefined;
  const [foot, head] = [stepFrom(from, bearing(from, to), landing), stepFrom(to, bearing(to, from), landing)];
  return [
    ...[...corners.slice(0, longest + 1), foot].map((point) => exact({ ...point, z: low })),
    ...[head, ...corners.slice(longest + 1)].map((point) => exact({ ...point, z: high })),
  ];
}

function doorwayBefore(room: Room, corner: Point, corridor: number): Doorway {
  const back = bearing(room.middle, corner);
  const middle = stepFrom(room.middle, back, wallOf(room) + DOORWAY.beforeRoomYards);
  return {
    ...exact(middle),
    facing: rounded(bearing(corner, room.middle), 3),
    corridor,
    room: room.id,
    widthYards: DOORWAY.widthYards,
    heightYards: HEADROOM_YARDS.corridor,
    beside: exact(stepFrom(stepFrom(middle, back, DOORWAY.leverYards), back + Math.PI / 2, 1.2)),
  };
}
