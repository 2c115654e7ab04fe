import { bearing, flatDistance, type Point, stepFrom } from '../../../../src/atlas/space.ts';
import {
  Along,
  type Cavern,
  carve,
  forEachCrossing,
  type Hollow,
  lowerRoofs,
  nearestIn,
  type Post,
  SQUARE,
  STEP_YARDS,
  STOREY_YARDS,
} from '../cavern.ts';

// Floors that are laid through given points meet in steps and cliffs. Ramps are cut until every point can be walked to.

export const HEADROOM_YARDS = 10;
/** With a margin below what the bake takes. */
const WALKABLE_SLOPE = 0.85;
const RAMP = { slope: 0.42, radiusYards: 3.8, turnYards: 10 };
/** A point counts as reached from floor that is this near. */
const NEAR = { yards: 3.2, heightYards: 2.5 };
const HEADINGS = Array.from({ length: 8 }, (_, i) => (i * Math.PI) / 4);
const SIDES = [Along.x, Along.y, -Along.x, -Along.y];
const LANDINGS_TRIED = 6;
const TRIES_PER_POINT = 4;
/** In yards of ramp: each post of a floor that a ramp would break, and of an earlier ramp. */
const BREAKING = { floor: 3, ramp: 30 };

function isGentle(cavern: Cavern, square: number, z: number): boolean {
  const [a, b, c, d] = SQUARE.map((step) => nearestIn(cavern.get(square + step), z)?.z ?? Number.NaN);
  const steepest = Math.max(Math.hypot(b - a, c - b), Math.hypot(d - a, c - d));
  return steepest <= WALKABLE_SLOPE * STEP_YARDS && Math.abs(a - z) < STOREY_YARDS;
}

/** Which posts can be walked to from a start, while the cavern is changed. */
class Reach {
  posts = new Set<Post>();
  readonly #firmness = new Map<Post, boolean>();

  constructor(
    readonly cavern: Cavern,
    readonly start: Point,
  ) {
    this.survey([]);
  }

  survey(changed: Iterable<number>): void {
    for (const crossing of changed) {
      for (const square of SQUARE)
        for (const corner of SQUARE)
          for (const post of this.cavern.get(crossing - square + corner) ?? []) this.#firmness.delete(post);
    }
    const first = this.#nearest(this.start, (post) => this.#isFirm(post));
    this.posts = new Set(first && [first]);
    for (const { crossing, z } of this.posts) {
      for (const side of SIDES) {
        const next = nearestIn(this.cavern.get(crossing + side), z);
        if (next && this.#isFirm(next)) this.posts.add(next);
      }
    }
  }

  footingFor(point: Point): Post | undefined {
    return this.#nearest(point, (post) => this.posts.has(post));
  }

  #nearest(point: Point, suits: (post: Post) => boolean): Post | undefined {
    let [nearest, least]: [Post | undefined, number] = [undefined, Number.POSITIVE_INFINITY];
    forEachCrossing(point, point, NEAR.yards, (crossing, _, yards) => {
      const post = nearestIn(this.cavern.get(crossing), point.z);
      if (post && yards < least && Math.abs(post.z - point.z) <= NEAR.heightYards && suits(post))
        [nearest, least] = [post, yards];
    });
    return nearest;
  }

  /** With gentle floor all round it, so that the bake's margin from walls and drops leaves a way over it. */
  #isFirm(post: Post): boolean {
    let isFirm = this.#firmness.get(post);
    if (isFirm === undefined) {
      isFirm = SQUARE.every((step) => isGentle(this.cavern, post.crossing - step, post.z));
      this.#firmness.set(post, isFirm);
    }
    return isFirm;
  }
}

const rampYards = (a: Point, b: Point): number =>
  Math.max(flatDistance(a, b), Math.abs(a.z - b.z) / RAMP.slope);

/** An even slope from the first corner's height to the last's. */
function rampThrough(corners: Point[]): Hollow[] {
  const legs = corners.slice(1).map((corner, i) => flatDistance(corners[i], corner));
  const rise = (corners[corners.length - 1].z - corners[0].z) / (legs.reduce((sum, leg) => sum + leg) || 1);
  let from = corners[0];
  return legs.map((yards, i) => {
    const to = { x: corners[i + 1].x, y: corners[i + 1].y, z: from.z + rise * yards };
    const hollow = { from, to, radiusYards: RAMP.radiusYards, headroomYards: HEADROOM_YARDS };
    from = to;
    return hollow;
  });
}

/** Straight where that is gentle enough, and otherwise out and back round a hairpin, in any direction. */
function rampsBetween(from: Point, to: Point): Hollow[][] {
  const [direct, needed] = [flatDistance(from, to), rampYards(from, to)];
  const middle = stepFrom(from, bearing(from, to), direct / 2);
  const hairpins = HEADINGS.map((heading) => {
    const bend = stepFrom(middle, heading, Math.max(RAMP.turnYards, (needed - RAMP.turnYards) / 2 + 1));
    const ends = [1, -1].map((side) => stepFrom(bend, heading + (side * Math.PI) / 2, RAMP.turnYards / 2));
    return [from, ...ends.sort((a, b) => flatDistance(a, from) - flatDistance(b, from)), to];
  });
  return [...(needed <= direct ? [[from, to]] : []), ...hairpins].map(rampThrough);
}

function costOf(cavern: Cavern, ramp: Hollow[], cut: Set<Post>): number {
  let cost = 0;
  for (const { from, to, radiusYards } of ramp) {
    cost += flatDistance(from, to);
    forEachCrossing(from, to, radiusYards, (crossing, share) => {
      const z = from.z + share * (to.z - from.z);
      const post = nearestIn(cavern.get(crossing), z);
      const step = post ? Math.abs(post.z - z) : 0;
      if (post && step > 1 && step <= STOREY_YARDS) cost += cut.has(post) ? BREAKING.ramp : BREAKING.floor;
    });
  }
  return cost;
}

/** The posts that the shortest ramps from a point would lead to, apart from one another. */
function landingsFor(point: Point, reached: Set<Post>): Post[] {
  const nearby = [...reached].map((post) => ({
    post,
    yards: rampYards(point, post) + flatDistance(point, post) / 2,
  }));
  const landings: Post[] = [];
  for (const { post } of nearby.sort((a, b) => a.yards - b.yards)) {
    if (landings.every((other) => flatDistance(other, post) > 2 * RAMP.radiusYards)) landings.push(post);
    if (landings.length === LANDINGS_TRIED) break;
  }
  return landings;
}

/**
 * Cuts ramps until each of `points` can be walked to from `start`, or has been tried often enough. Gives their number,
 * and the floor from which a point is reached.
 */
export function cutRamps(
  cavern: Cavern,
  start: Point,
  points: Point[],
): { ramps: number; footingFor: (point: Point) => Post | undefined } {
  const reach = new Reach(cavern, start);
  const cut = new Set<Post>();
  const tries = new Map<Point, number>();
  let ramps = 0;
  for (; reach.posts.size > 0; ramps++) {
    const reached = new Set(points.filter((point) => reach.footingFor(point)));
    const anchors = [start, ...reached];
    const [next] = points
      .filter((point) => !reached.has(point) && (tries.get(point) ?? 0) < TRIES_PER_POINT)
      .map((point) => ({
        point,
        yards: anchors.reduce(
          (least, other) => Math.min(least, rampYards(point, other)),
          Number.POSITIVE_INFINITY,
        ),
      }))
      .sort((a, b) => a.yards - b.yards);
    if (!next) break;
    const { point } = next;
    const tried = tries.get(point) ?? 0;
    tries.set(point, tried + 1);
    const choices = landingsFor(point, reach.posts)
      .flatMap((landing) => rampsBetween(point, landing))
      .map((ramp) => ({ ramp, cost: costOf(cavern, ramp, cut) }))
      .sort((a, b) => a.cost - b.cost);
    const tunnel = carve(choices[tried].ramp);
    for (const [crossing, posts] of tunnel) {
      const kept = cavern
        .get(crossing)
        ?.filter(({ z }) => posts.every((post) => Math.abs(post.z - z) > STOREY_YARDS));
      cavern.set(
        crossing,
        [...(kept ?? []), ...posts].sort((a, b) => a.z - b.z),
      );
      for (const post of posts) cut.add(post);
    }
    reach.survey(tunnel.keys());
  }
  lowerRoofs(cavern);
  return { ramps, footingFor: (point) => reach.footingFor(point) };
}
