import { type Point, TILE_YARDS } from '../../../src/atlas/space.ts';
import { rounded } from '../plots.ts';

// A cavern is solid rock with hollows cut out of it. It is sampled on a square lattice, where each crossing has a
// post for each floor that passes it, so floors may lie over one another.

export const STEP_YARDS = TILE_YARDS / 256;
/** Hollows that pass a crossing closer in height than this share a floor there. */
export const STOREY_YARDS = 4.5;
const SLAB_YARDS = 0.7;
const LEAST_HEADROOM_YARDS = 2.5;
/** A wall that lay exactly between two voxels would be rounded differently by neighbouring patches of the bake. */
const OFFSET_YARDS = { x: 0.1, y: 0.23 };
const LINES = 2 ** 15;

/** All within `radiusYards` of a line on the floor. */
export interface Hollow {
  from: Point;
  to: Point;
  radiusYards: number;
  headroomYards: number;
}

/** The air over one floor at one crossing. */
export interface Post extends Point {
  crossing: number;
  roof: number;
  /** The surface of the lava in whose basin it stands. */
  lava?: number;
}

/** The posts of each crossing, from the lowest up. */
export type Cavern = Map<number, Post[]>;

/** From one crossing to the next. */
export const Along = { x: LINES, y: 1 } as const;
/** The corners of a square, anticlockwise from the crossing that names it. */
export const SQUARE = [0, Along.x, Along.x + Along.y, Along.y];
export const AROUND = [-Along.x, 0, Along.x].flatMap((row) => [row - Along.y, row, row + Along.y]);

const crossingOf = (row: number, column: number): number => (row + LINES / 2) * LINES + column + LINES / 2;
const rowOf = (x: number): number => Math.floor((x - OFFSET_YARDS.x) / STEP_YARDS);
const columnOf = (y: number): number => Math.floor((y - OFFSET_YARDS.y) / STEP_YARDS);

const squareAt = ({ x, y }: Point): number => crossingOf(rowOf(x), columnOf(y));

export const pointAt = (crossing: number, z: number): Point => ({
  x: (Math.floor(crossing / LINES) - LINES / 2) * STEP_YARDS + OFFSET_YARDS.x,
  y: ((crossing % LINES) - LINES / 2) * STEP_YARDS + OFFSET_YARDS.y,
  z,
});

/** Visits the crossings within `yards` of a line, with how far along it they lie, from 0 to 1, and how far off. */
export function forEachCrossing(
  from: Point,
  to: Point,
  yards: number,
  visit: (crossing: number, share: number, yardsOff: number) => void,
): void {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const [firstRow, lastRow] = [Math.min(from.x, to.x) - yards, Math.max(from.x, to.x) + yards].map(rowOf);
  const [first, last] = [Math.min(from.y, to.y) - yards, Math.max(from.y, to.y) + yards].map(columnOf);
  for (let row = firstRow; row <= lastRow; row++) {
    for (let column = first; column <= last; column++) {
      const x = row * STEP_YARDS + OFFSET_YARDS.x - from.x;
      const y = column * STEP_YARDS + OFFSET_YARDS.y - from.y;
      const share = Math.min(Math.max((x * dx + y * dy) / (dx * dx + dy * dy || 1), 0), 1);
      const yardsOff = Math.sqrt((x - share * dx) ** 2 + (y - share * dy) ** 2);
      if (yardsOff <= yards) visit(crossingOf(row, column), share, yardsOff);
    }
  }
}

export function nearestIn(posts: Post[] | undefined, z: number): Post | undefined {
  let nearest: Post | undefined;
  for (const post of posts ?? []) {
    if (!nearest || Math.abs(post.z - z) < Math.abs(nearest.z - z)) nearest = post;
  }
  return nearest;
}

/** Whether a body fits from one post to its neighbour, if only by falling. */
export const areJoined = (a: Post, b: Post): boolean =>
  Math.min(a.roof, b.roof) - Math.max(a.z, b.z) >= LEAST_HEADROOM_YARDS - SLAB_YARDS;

interface Sample {
  z: number;
  weight: number;
  headroomYards: number;
}

function postsOf(crossing: number, samples: Sample[]): Post[] {
  const storeys: Sample[][] = [];
  for (const [i, sample] of samples.sort((a, b) => a.z - b.z).entries()) {
    if (i === 0 || sample.z - samples[i - 1].z > STOREY_YARDS) storeys.push([]);
    storeys[storeys.length - 1].push(sample);
  }
  return storeys.map((storey) => {
    let [sum, weights, headroom] = [0, 0, 0];
    for (const { z, weight, headroomYards } of storey) {
      sum += z * weight;
      weights += weight;
      headroom = Math.max(headroom, headroomYards);
    }
    const z = rounded(sum / weights, 2);
    return { crossing, roof: z + headroom, ...pointAt(crossing, z) };
  });
}

/** Brings each roof down under whatever floor lies over it or next to that. */
export function lowerRoofs(cavern: Cavern): void {
  for (const [crossing, storeys] of cavern) {
    if (storeys.length === 1) continue;
    for (const step of AROUND) {
      for (const post of cavern.get(crossing + step) ?? []) {
        const above = storeys[storeys.indexOf(nearestIn(storeys, post.z) as Post) + 1];
        if (above)
          post.roof = Math.min(post.roof, Math.max(above.z - SLAB_YARDS, post.z + LEAST_HEADROOM_YARDS));
      }
    }
  }
}

/** Where hollows meet, the floor keeps to the height of the one whose line is nearest. */
export function carve(hollows: Hollow[]): Cavern {
  const samples = new Map<number, Sample[]>();
  for (const { from, to, radiusYards, headroomYards } of hollows) {
    forEachCrossing(from, to, radiusYards, (crossing, share, yardsOff) => {
      const sample = {
        z: from.z + share * (to.z - from.z),
        weight: (1 + yardsOff ** 2) ** -2,
        headroomYards,
      };
      if (!samples.get(crossing)?.push(sample)) samples.set(crossing, [sample]);
    });
  }
  const cavern: Cavern = new Map();
  for (const [crossing, own] of samples) cavern.set(crossing, postsOf(crossing, own));
  lowerRoofs(cavern);
  return cavern;
}

/** The height of the floor that is nearest to a point's own; nothing where its square is not all floor. */
export function heightAt(cavern: Cavern, point: Point): number | undefined {
  const square = squareAt(point);
  const [a, b, c, d] = SQUARE.map((step) => nearestIn(cavern.get(square + step), point.z));
  if (!a || !b || !c || !d || ![b, c, d].every((post) => areJoined(a, post))) return undefined;
  const [u, v] = [(point.x - a.x) / STEP_YARDS, (point.y - a.y) / STEP_YARDS];
  // A square is two triangles, which meet from its first corner to its third.
  return u > v ? a.z + u * (b.z - a.z) + v * (c.z - b.z) : a.z + v * (d.z - a.z) + u * (c.z - d.z);
}
