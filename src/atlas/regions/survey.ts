import type { TilePolygons } from '../../../wasm/mesh-polygons.ts';
import { type BorderEdge, OPPOSITE, SIDES } from '../../../wasm/mesh-seams.ts';
import { NavFlag } from '../geometry.ts';
import { distance, interpolate, type Point, TILE_YARDS } from '../space.ts';
import { Claims } from './claims.ts';
import { effortOf, joinWays, NO_WAY, type Way } from './way.ts';

const CELLS_PER_SIDE = 8;
const REGION_YARDS = TILE_YARDS / CELLS_PER_SIDE;
/** Less than this of a cell is left to its neighbours' anchors. */
const LEAST_SQUARE_YARDS = 500;
/** Less than this, with no way off it, is a table or a rock. */
const LEAST_ISLAND_SQUARE_YARDS = 20;

/** What is under water belongs to the surface: a mesh may have the bed too, but as an island. */
const DIVE_YARDS = 80;

export interface SurveyedRegion {
  anchor: Point;
  low: Point;
  high: Point;
}

export interface SurveyedEdge extends Way {
  from: number;
  to: number;
}

export interface Exit extends BorderEdge {
  region: number;
  way: Way;
}

/** The regions of one tile, in its own coordinates, so that it holds wherever the tile is repeated. */
export interface Survey {
  regions: SurveyedRegion[];
  edges: SurveyedEdge[];
  /** By Detour's number for the side. */
  exits: Exit[][];
  climbYards: number;
}

/** The rows are staggered, so that a region has six neighbours, and a line through anchors is fairly straight. */
function cellOf({ x, y }: Point): number {
  const lineOf = (cells: number): number => Math.min(Math.max(Math.floor(cells), 0), CELLS_PER_SIDE - 1);
  const row = lineOf(x / REGION_YARDS);
  return row * CELLS_PER_SIDE + lineOf(y / REGION_YARDS + (row % 2 ? 0.25 : -0.25));
}

/** Keeps the easiest of the ways that are found between each two regions. */
export function keepEasiest(edges: Map<string, SurveyedEdge>, from: number, to: number, way: Way): void {
  const known = edges.get(`${from} ${to}`);
  if (!known || effortOf(way) < effortOf(known)) edges.set(`${from} ${to}`, { from, to, ...way });
}

class Surveyor {
  readonly regions: SurveyedRegion[] = [];
  readonly claims: Claims;
  readonly #polygons: TilePolygons;
  readonly #centres: Point[] = [];
  readonly #sizes: number[] = [];

  constructor(polygons: TilePolygons) {
    this.#polygons = polygons;
    this.claims = new Claims(polygons);
    for (let polygon = 0; polygon < polygons.count; polygon++) {
      const corners = polygons.cornersOf(polygon);
      const centre = { x: 0, y: 0, z: 0 };
      let size = 0;
      for (let corner = 0; corner < corners; corner++) {
        const a = polygons.corner(polygon, corner);
        const b = polygons.corner(polygon, corner + 1);
        centre.x += a.x / corners;
        centre.y += a.y / corners;
        centre.z += a.z / corners;
        size += (a.x * b.y - a.y * b.x) / 2;
      }
      this.#centres.push(centre);
      this.#sizes.push(Math.abs(size));
    }
  }

  /** One for each floor, shore and side of a wall that fills a fair part of a cell. */
  anchorCells(): void {
    const polygons = this.#polygons;
    const kinds = this.#centres.map((centre, polygon) => 16 * cellOf(centre) + polygons.surfaceOf(polygon));
    const seen = new Set<number>();
    for (let first = 0; first < polygons.count; first++) {
      const surface = polygons.surfaceOf(first);
      if (!surface || surface === NavFlag.steep || seen.has(first)) continue;
      const patch = this.#patchAround(first, (polygon) => kinds[polygon] === kinds[first]);
      for (const polygon of patch) seen.add(polygon);
      if (this.#sizeOf(patch) >= LEAST_SQUARE_YARDS) this.#anchor(patch);
    }
    this.claims.spread();
  }

  /** Tunnels, stairs, roofs and islands. */
  anchorTheRest(): void {
    const polygons = this.#polygons;
    const crumbs = new Set<number>();
    const isFree = (polygon: number): boolean => this.claims.regionOf(polygon) < 0;
    const leadsOn = (polygon: number): boolean =>
      [...Array(polygons.cornersOf(polygon)).keys()].some((corner) => {
        const next = polygons.neighbour(polygon, corner);
        return next < 0 ? polygons.borderSide(polygon, corner) >= 0 : !isFree(next);
      });
    for (let first = 0; first < polygons.count; first++) {
      while (polygons.surfaceOf(first) && isFree(first) && !crumbs.has(first)) {
        const patch = this.#patchAround(first, isFree);
        if (this.#sizeOf(patch) >= LEAST_ISLAND_SQUARE_YARDS || patch.some(leadsOn)) this.#anchor(patch);
        else for (const polygon of patch) crumbs.add(polygon);
        this.claims.spread();
      }
    }
  }

  /** The polygon of some region that an end of an off-mesh connection stands on; −1 if there is none. */
  polygonAt(point: Point): number {
    const polygons = this.#polygons;
    let [nearest, leastYards] = [-1, 2 * polygons.climbYards + 2];
    for (let polygon = 0; polygon < polygons.count; polygon++) {
      if (this.claims.regionOf(polygon) < 0) continue;
      const box = { low: { ...this.#centres[polygon] }, high: { ...this.#centres[polygon] } };
      for (let corner = 0; corner < polygons.cornersOf(polygon); corner++)
        widen(box, polygons.corner(polygon, corner));
      const gap = (axis: keyof Point): number =>
        Math.max(box.low[axis] - point[axis], point[axis] - box.high[axis], 0);
      const yards = Math.hypot(gap('x'), gap('y'), gap('z')) + distance(this.#centres[polygon], point) / 100;
      if (yards < leastYards) [nearest, leastYards] = [polygon, yards];
    }
    return nearest;
  }

  #patchAround(first: number, belongs: (polygon: number) => boolean): number[] {
    const patch = new Set([first]);
    for (const polygon of patch) {
      for (let corner = 0; corner < this.#polygons.cornersOf(polygon); corner++) {
        const next = this.#polygons.neighbour(polygon, corner);
        if (next >= 0 && belongs(next)) patch.add(next);
      }
    }
    return [...patch];
  }

  #sizeOf(patch: number[]): number {
    return patch.reduce((sum, polygon) => sum + this.#sizes[polygon], 0);
  }

  /** Near the middle, and on a large polygon, which is open ground rather than a nook. */
  #anchor(patch: number[]): void {
    let middle = this.#centres[patch[0]];
    let size = 0;
    for (const polygon of patch) {
      size += this.#sizes[polygon];
      if (size > 0) middle = interpolate(middle, this.#centres[polygon], this.#sizes[polygon] / size);
    }
    const flawOf = (polygon: number): number =>
      distance(this.#centres[polygon], middle) - Math.sqrt(this.#sizes[polygon]);
    const best = patch.reduce((a, b) => (flawOf(b) < flawOf(a) ? b : a));
    const anchor = this.#centres[best];
    this.claims.stake(this.regions.length, best, anchor);
    this.regions.push({ anchor, low: { ...anchor }, high: { ...anchor } });
  }
}

function widen({ low, high }: { low: Point; high: Point }, { x, y, z }: Point): void {
  low.x = Math.min(low.x, x);
  low.y = Math.min(low.y, y);
  low.z = Math.min(low.z, z);
  high.x = Math.max(high.x, x);
  high.y = Math.max(high.y, y);
  high.z = Math.max(high.z, z);
}

function borderEdgeOf(a: Point, b: Point, side: number): BorderEdge {
  const [across, from, to] = side % OPPOSITE === SIDES.y ? [a.y, a.x, b.x] : [a.x, a.y, b.y];
  return {
    across: side < OPPOSITE ? across - TILE_YARDS : across,
    from,
    to,
    fromZ: a.z,
    toZ: b.z,
    low: Math.min(from, to),
    high: Math.max(from, to),
  };
}

/** Divides a tile's navmesh into regions, and measures the ways between them. */
export function surveyTile(polygons: TilePolygons): Survey {
  const surveyor = new Surveyor(polygons);
  surveyor.anchorCells();
  surveyor.anchorTheRest();
  const { regions, claims } = surveyor;
  const edges = new Map<string, SurveyedEdge>();
  const exits = Array.from({ length: 2 * OPPOSITE }, (): Exit[] => []);
  const join = (polygon: number, point: Point, next: number, nextPoint: Point): void => {
    const [from, to] = [claims.regionOf(polygon), claims.regionOf(next)];
    const between = { ...NO_WAY, yards: distance(point, nextPoint) };
    const way = joinWays(joinWays(claims.wayTo(polygon, point), between), claims.wayTo(next, nextPoint));
    if (from !== to) keepEasiest(edges, Math.min(from, to), Math.max(from, to), way);
  };
  for (let polygon = 0; polygon < polygons.count; polygon++) {
    const region = claims.regionOf(polygon);
    for (let corner = 0; region >= 0 && corner < polygons.cornersOf(polygon); corner++) {
      const [a, b] = [polygons.corner(polygon, corner), polygons.corner(polygon, corner + 1)];
      const middle = interpolate(a, b, 0.5);
      const [next, side] = [polygons.neighbour(polygon, corner), polygons.borderSide(polygon, corner)];
      widen(regions[region], a);
      if (polygons.surfaceOf(polygon) === NavFlag.water)
        widen(regions[region], { ...a, z: a.z - DIVE_YARDS });
      if (next >= 0 && claims.regionOf(next) > region) join(polygon, middle, next, middle);
      if (side >= 0)
        exits[side]?.push({ region, way: claims.wayTo(polygon, middle), ...borderEdgeOf(a, b, side) });
    }
  }
  for (const [from, to] of polygons.connections) {
    const [polygon, next] = [surveyor.polygonAt(from), surveyor.polygonAt(to)];
    if (polygon >= 0 && next >= 0) join(polygon, from, next, to);
  }
  return { regions, edges: [...edges.values()], exits, climbYards: polygons.climbYards };
}
