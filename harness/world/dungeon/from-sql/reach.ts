import type { Point } from '../../../../src/atlas/space.ts';
import { Along, AROUND, type Cavern, forEachCrossing, nearestIn, type Post, SQUARE } from '../cavern.ts';
import { slabsAt, steepnessOf } from '../shell.ts';

/** With a margin below what the bake takes. */
const WALKABLE_DEGREES = 40;
/** A point counts as reached from floor that is this near. */
const NEAR = { yards: 3.2, heightYards: 2.5 };
const FAR = { yards: 10, heightYards: 6 };
const SIDES = [Along.x, Along.y, -Along.x, -Along.y];

/** The posts that can be walked to, each with the number of steps that takes. */
type Walks = Map<Post, number>;

/** Which posts can be walked to from a start, while the cavern is changed. */
export class Reach {
  #posts: Walks | undefined;
  readonly #neighbours = new Map<Post, Post[]>();

  constructor(
    readonly cavern: Cavern,
    readonly start: Point,
    /** Places that are not to be counted on, whatever is cut there. */
    readonly barred: Cavern,
  ) {}

  get posts(): Walks {
    this.#posts ??= this.from(this.start);
    return this.#posts;
  }

  /** Replaces the posts of some crossings, and returns those that were there. */
  change(changed: Cavern): Cavern {
    const before: Cavern = new Map();
    for (const [crossing, posts] of changed) {
      before.set(crossing, this.cavern.get(crossing) ?? []);
      if (posts.length > 0) this.cavern.set(crossing, posts);
      else this.cavern.delete(crossing);
      for (const step of AROUND)
        for (const post of this.cavern.get(crossing + step) ?? []) this.#neighbours.delete(post);
    }
    this.#posts = undefined;
    return before;
  }

  from(start: Point, isBarred?: (from: Post, to: Post) => boolean): Walks {
    const isFirm = (post: Post): boolean => this.#neighboursOf(post).length > 0;
    const first = this.#nearest(start, isFirm);
    const posts: Walks = new Map(first && [[first, 0]]);
    for (const [post, steps] of posts) {
      for (const next of this.#neighboursOf(post))
        if (!posts.has(next) && isFirm(next) && !isBarred?.(post, next)) posts.set(next, steps + 1);
    }
    return posts;
  }

  /** Each pair of neighbours that are reached. */
  *steps(): Iterable<[Post, Post]> {
    for (const post of this.posts.keys()) {
      for (const next of this.#neighboursOf(post))
        if (next.crossing > post.crossing && this.posts.has(next)) yield [post, next];
    }
  }

  footingFor(point: Point, posts = this.posts): Post | undefined {
    return this.#nearest(point, (post) => posts.has(post));
  }

  /** For a point that no ramp could reach, since its floor was lost to another. */
  refugeFor(point: Point): Post | undefined {
    return this.#nearest(point, (post) => this.posts.has(post), FAR);
  }

  #nearest(point: Point, suits: (post: Post) => boolean, within = NEAR): Post | undefined {
    let nearest: Post | undefined;
    let least = Number.POSITIVE_INFINITY;
    forEachCrossing(point, point, within.yards, (crossing, _, yards) => {
      const post = nearestIn(this.cavern.get(crossing), point.z);
      if (post && yards < least && Math.abs(post.z - point.z) <= within.heightYards && suits(post))
        [nearest, least] = [post, yards];
    });
    return nearest;
  }

  /** None unless it has gentle floor all round it, so that the bake's margin from walls and drops leaves a way. */
  #neighboursOf(post: Post): Post[] {
    let neighbours = this.#neighbours.get(post);
    if (!neighbours) {
      const isFirm =
        !this.barred.get(post.crossing)?.some(({ z }) => Math.abs(z - post.z) < NEAR.heightYards) &&
        SQUARE.every((step) => {
          const slab = slabsAt(this.cavern, post.crossing - step).find((each) => each.includes(post));
          return slab?.length === SQUARE.length && steepnessOf(slab) < WALKABLE_DEGREES;
        });
      neighbours = isFirm
        ? SIDES.map((side) => nearestIn(this.cavern.get(post.crossing + side), post.z) as Post)
        : [];
      this.#neighbours.set(post, neighbours);
    }
    return neighbours;
  }
}
