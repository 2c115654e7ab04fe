import { type Model, NavFlag } from '../../../src/atlas/geometry.ts';
import type { Point } from '../../../src/atlas/space.ts';
import { BLOCKED, type Surface, WALKABLE_DEGREES } from '../surfaces.ts';
import { slopeDegrees, type Triangle } from '../zone/cells.ts';
import { modelOf } from '../zone/shapes.ts';
import { Along, areJoined, type Cavern, nearestIn, type Post, SQUARE } from './cavern.ts';

/** A square of floor, or the half of one that a wall cuts across: its posts, anticlockwise. */
type Slab = Post[];

/** A cavern's floors, walls and roofs, which leave no gap. */
interface Shell {
  model: Model;
  /** What the bake sees of it. */
  surfaces: Surface[];
}

interface Panel {
  corners: Point[];
  flag: number;
}

const trianglesIn = (corners: Point[]): Triangle[] =>
  corners.slice(2).map((last, i) => [corners[0], corners[i + 1], last]);

export const steepnessOf = (slab: Slab): number => Math.max(...trianglesIn(slab).map(slopeDegrees));

/** Those of one square. No post is in two of them. */
export function slabsAt(cavern: Cavern, square: number): Slab[] {
  const corners = SQUARE.map((step) => cavern.get(square + step));
  const slabs: Slab[] = [];
  for (const first of [...(corners[0] ?? []), ...(corners[1] ?? [])]) {
    const own = corners[0]?.includes(first) ? corners[0] : corners[1];
    const slab: Slab = [];
    for (const posts of corners) {
      const post = nearestIn(posts, first.z);
      const isFree = post && !slabs.some((other) => other.includes(post));
      if (isFree && nearestIn(own, post.z) === first && areJoined(first, post)) slab.push(post);
    }
    if (slab.length >= 3) slabs.push(slab);
  }
  return slabs;
}

/** In order along y, and then along x. */
export function slabsOf(cavern: Cavern): Slab[] {
  const squares = new Set<number>();
  for (const crossing of cavern.keys()) squares.add(crossing).add(crossing - Along.x);
  const slabs: Slab[] = [];
  for (const square of Float64Array.from(squares).sort()) slabs.push(...slabsAt(cavern, square));
  return slabs;
}

const roofOver = ({ x, y, roof }: Post): Point => ({ x, y, z: roof });

/** One stands on each side of a slab that no other slab shares. */
function wallsOf(slabs: Slab[]): Panel[] {
  const sides = new Map<Post, Post[]>();
  for (const slab of slabs) {
    for (const [i, from] of slab.entries()) {
      const to = slab[(i + 1) % slab.length];
      if (!sides.get(from)?.push(to)) sides.set(from, [to]);
    }
  }
  const walls: Panel[] = [];
  for (const [from, ends] of sides) {
    for (const to of ends) {
      if (!sides.get(to)?.includes(from))
        walls.push({ corners: [to, from, roofOver(from), roofOver(to)], flag: BLOCKED });
    }
  }
  return walls;
}

const isInLava = ({ z, lava }: Post): boolean => lava !== undefined && z <= lava;

/** Paths keep off the slabs beside lava, or beside a drop into its basin, as they keep off steep ground. */
function floorsOf(slabs: Slab[]): Panel[] {
  const flags = slabs.map((slab): number => {
    if (steepnessOf(slab) >= WALKABLE_DEGREES) return BLOCKED;
    return slab.some(isInLava) ? NavFlag.harmful : NavFlag.ground;
  });
  const brink = new Set(
    slabs
      .filter((slab, i) => flags[i] !== NavFlag.ground && slab.some(({ lava }) => lava !== undefined))
      .flat(),
  );
  return slabs.map((slab, i) => ({
    corners: slab,
    flag: flags[i] === NavFlag.ground && slab.some((post) => brink.has(post)) ? NavFlag.steep : flags[i],
  }));
}

/** Joins each row of level squares into one, which leaves a third of the triangles. */
function inStrips(panels: Panel[]): Panel[] {
  const isLevelSquare = ({ corners }: Panel): boolean =>
    corners.length === 4 && corners.every(({ z }) => z === corners[0].z);
  const strips: Panel[] = [];
  for (const panel of panels) {
    const last = strips[strips.length - 1];
    const [first, , third, fourth] = panel.corners;
    const end = last?.flag === panel.flag && isLevelSquare(last) && isLevelSquare(panel) && last.corners[3];
    if (end && end.x === first.x && end.y === first.y && end.z === first.z)
      last.corners = [last.corners[0], last.corners[1], third, fourth];
    else strips.push({ ...panel });
  }
  return strips;
}

export function shellOf(cavern: Cavern): Shell {
  const slabs = slabsOf(cavern);
  const roofs = inStrips(slabs.map((slab) => ({ corners: slab.map(roofOver), flag: BLOCKED })));
  const panels = [
    ...inStrips(floorsOf(slabs)),
    ...wallsOf(slabs),
    ...roofs.map(({ corners, flag }) => ({ corners: corners.toReversed(), flag })),
  ];
  return {
    model: modelOf(panels.map(({ corners }) => corners.map(({ x, y, z }) => [x, y, z]))),
    surfaces: panels.flatMap(({ corners, flag }) =>
      trianglesIn(corners).map((each) => ({ corners: each, flag })),
    ),
  };
}
