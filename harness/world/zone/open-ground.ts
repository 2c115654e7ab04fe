import { CELLS_PER_TILE, type Terrain } from '../../../src/atlas/geometry.ts';
import { flatDistance, interpolate, type Point } from '../../../src/atlas/space.ts';
import { pick, type Random } from '../../../src/runtime/random.ts';
import {
  CELL_COUNT,
  CELL_YARDS,
  cellAt,
  centreOf,
  isHole,
  rowOf,
  slopeDegrees,
  trianglesOf,
} from './cells.ts';
import { WATER_LEVEL } from './landforms.ts';

/** Well inside what the bake accepts, so that open ground is sure to be on the navmesh. */
const GENTLE_DEGREES = 38;
const SIDES = [-CELLS_PER_TILE, -1, 1, CELLS_PER_TILE];
const DIAGONALS = [-CELLS_PER_TILE - 1, -CELLS_PER_TILE + 1, CELLS_PER_TILE - 1, CELLS_PER_TILE + 1];

/** The gentle, dry cells that can be walked to from the start. The passes' last rows are left out. */
function reachableCells(terrain: Terrain, start: Point): Set<number> {
  const isGentle = (cell: number): boolean =>
    rowOf(cell) % (CELLS_PER_TILE - 1) !== 0 &&
    !isHole(terrain, cell) &&
    centreOf(terrain, cell).z > WATER_LEVEL &&
    trianglesOf(terrain, cell).every((triangle) => slopeDegrees(triangle) < GENTLE_DEGREES);
  const reached = new Set([cellAt(start)]);
  for (const cell of reached) {
    for (const step of SIDES)
      if (!reached.has(cell + step) && isGentle(cell + step)) reached.add(cell + step);
  }
  return reached;
}

/**
 * Where things may be put: the middles of reachable cells with room all round. A middle is a vertex of the
 * terrain, so its height is exact.
 */
export class OpenGround {
  readonly #spots = new Array<Point | undefined>(CELL_COUNT).fill(undefined);

  constructor(terrain: Terrain, start: Point) {
    const reached = reachableCells(terrain, start);
    const neighbours = [...SIDES, ...DIAGONALS];
    for (const cell of reached) {
      if (neighbours.every((step) => reached.has(cell + step))) this.#spots[cell] = centreOf(terrain, cell);
    }
  }

  all(): Point[] {
    return this.#spots.filter((spot) => spot !== undefined);
  }

  near(centre: Point, yards: number): Point[] {
    const reach = Math.ceil(yards / CELL_YARDS);
    const found: Point[] = [];
    for (let rows = -reach; rows <= reach; rows++) {
      for (let columns = -reach; columns <= reach; columns++) {
        const spot = this.#spots[cellAt(centre) + rows * CELLS_PER_TILE + columns];
        if (spot && flatDistance(spot, centre) <= yards) found.push(spot);
      }
    }
    return found;
  }

  /** The spot of the cell that holds a point. */
  at(point: Point): Point | undefined {
    return this.#spots[cellAt(point)];
  }

  nearest(point: Point): Point {
    const all = this.all();
    const yards = all.map((spot) => flatDistance(spot, point));
    return all[yards.indexOf(Math.min(...yards))];
  }

  /** Takes a circle out of use. */
  claim(centre: Point, yards: number): void {
    for (const spot of this.near(centre, yards)) this.#spots[cellAt(spot)] = undefined;
  }

  /** The spots of a shortest walk, or none if there is no way. */
  wayBetween(from: Point, to: Point): Point[] {
    const previous = new Map([[cellAt(from), -1]]);
    for (const cell of previous.keys()) {
      for (const step of [...SIDES, ...DIAGONALS])
        if (this.#spots[cell + step] && !previous.has(cell + step)) previous.set(cell + step, cell);
    }
    const way: Point[] = [];
    for (let cell = cellAt(to); previous.has(cell); cell = previous.get(cell) as number)
      way.push(this.#spots[cell] ?? from);
    return way.reverse();
  }

  /** A way without the spots that a straight line over open ground passes by. */
  cornersOf(way: Point[]): Point[] {
    const corners = way.slice(0, 1);
    for (let i = 1; i < way.length; i++) {
      if (i === way.length - 1 || !this.isOpenBetween(corners[corners.length - 1], way[i + 1]))
        corners.push(way[i]);
    }
    return corners;
  }

  isOpenBetween(from: Point, to: Point): boolean {
    return pointsBetween(from, to).every((point) => this.at(point));
  }
}

/** About a yard apart, both ends included. */
export function pointsBetween(from: Point, to: Point): Point[] {
  const steps = Math.ceil(flatDistance(from, to)) + 1;
  return Array.from({ length: steps + 1 }, (_, step) => interpolate(from, to, step / steps));
}

/** Up to `count` of the spots, picked at random, no nearer than `gapYards` to each other or to `others`. */
export function scatter(
  random: Random,
  spots: Point[],
  count: number,
  gapYards: number,
  others: Point[] = [],
): Point[] {
  const chosen: Point[] = [];
  let left = spots.filter((spot) => others.every((other) => flatDistance(spot, other) >= gapYards));
  while (chosen.length < count && left.length > 0) {
    const next = pick(random, left);
    chosen.push(next);
    left = left.filter((spot) => flatDistance(spot, next) >= gapYards);
  }
  return chosen;
}
