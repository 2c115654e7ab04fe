import { NavFlag } from '../src/atlas/geometry.ts';
import { distance, type Point } from '../src/atlas/space.ts';
import type { Anchor } from './anchor.ts';
import { type Detour, type Raw, Status } from './detour.ts';
import { Bytes, Polygon } from './detour-tile.ts';
import { type Area, overlap } from './mesh-cut.ts';
import { BOX_FLOATS, HIGH, POLYGONS_PER_RUN } from './mesh-piece.ts';
import type { MeshPool, WindowTile } from './mesh-pool.ts';
import { sew } from './mesh-seams.ts';

export const WALKABLE = NavFlag.ground | NavFlag.water;
/** Swimming is half again as slow as running, and a swimmer cannot eat, drink or mount. */
const WATER_COST = 3;
/** Ground that an emulator's generator allowed, but where a body may be stopped. */
const STEEP_COST = 10;
const MAX_CORRIDOR_POLYGONS = 4096;
const MAX_CORNERS = 1024;
const MAX_RAY_POLYGONS = 256;
/** Of `path` in `dtRaycastHit`, after `t`, `hitNormal` and `hitEdgeIndex`. */
const RAY_PATH_OFFSET = 20;
/** A ray to a corner of the mesh may be stopped a hair short of it. */
const RAY_ARRIVES = 0.999;
const ANY_HEIGHT_YARDS = 10_000;
/** Of a coordinate, to the single precision that Detour has. */
const ROUNDING_YARDS = 0.002;

interface Route {
  points: Point[];
  /** `enclosed` if all that can be reached was searched in vain, `exhausted` if a limit came first. */
  outcome: 'arrived' | 'enclosed' | 'exhausted';
}

const toDetour = ({ x, y, z }: Point): number[] => [y, z, x];

/** The box around two points, widened on every side. */
export const areaAround = (a: Point, b: Point, yards: number): Area => ({
  lowX: Math.min(a.x, b.x) - yards,
  lowY: Math.min(a.y, b.y) - yards,
  highX: Math.max(a.x, b.x) + yards,
  highY: Math.max(a.y, b.y) + yards,
});

/** From a coordinate to a box, along the axis whose low end is at `at`. */
const gap = (boxes: Float32Array, at: number, coordinate: number): number =>
  Math.max(boxes[at] - coordinate, coordinate - boxes[at + HIGH], 0);

/** Is told how far the polygon's box is from the centre of the search, on the level and squared. */
type Visitor = (polygon: number, leastSquared: number, climbYards: number) => void;

interface Buffers {
  filter: Raw.dtQueryFilter;
  point: Raw.Vec3;
  isOver: Raw.BoolRef;
  count: Raw.IntRef;
  height: Raw.FloatRef;
  corridor: Raw.UnsignedIntArray;
  corners: Raw.FloatArray;
  cornerFlags: Raw.UnsignedCharArray;
  cornerPolygons: Raw.UnsignedIntArray;
  ray: Raw.dtRaycastHit;
  rayFilter: Raw.dtQueryFilter;
  rayPolygons: Raw.UnsignedIntArray;
}

/** Detour's queries in world coordinates, on buffers that are allocated once. */
export class MeshQuery {
  readonly #detour: Detour;
  readonly #pool: MeshPool;
  readonly #query: Raw.NavMeshQuery;
  readonly #raw: Buffers;
  #window: WindowTile[] = [];

  constructor(detour: Detour, pool: MeshPool, maxNodes: number) {
    this.#detour = detour;
    this.#pool = pool;
    this.#query = new detour.NavMeshQuery();
    this.#query.init(pool.mesh, maxNodes);
    this.#raw = {
      filter: new detour.dtQueryFilter(),
      point: new detour.Vec3(),
      isOver: new detour.BoolRef(),
      count: new detour.IntRef(),
      height: new detour.FloatRef(),
      corridor: new detour.UnsignedIntArray(),
      corners: new detour.FloatArray(),
      cornerFlags: new detour.UnsignedCharArray(),
      cornerPolygons: new detour.UnsignedIntArray(),
      ray: new detour.dtRaycastHit(),
      rayFilter: new detour.dtQueryFilter(),
      rayPolygons: new detour.UnsignedIntArray(),
    };
    const { filter, corners, cornerFlags, cornerPolygons, ray, rayPolygons } = this.#raw;
    filter.setAreaCost(NavFlag.water, WATER_COST);
    filter.setAreaCost(NavFlag.steep, STEEP_COST);
    filter.setIncludeFlags(WALKABLE);
    corners.resize(3 * MAX_CORNERS);
    cornerFlags.resize(MAX_CORNERS);
    cornerPolygons.resize(MAX_CORNERS);
    rayPolygons.resize(MAX_RAY_POLYGONS);
    // The bindings cannot point a hit at a buffer.
    pool.heap.setUint32(detour.getPointer(ray) + RAY_PATH_OFFSET, rayPolygons.getDataPointer(), true);
    ray.maxPath = MAX_RAY_POLYGONS;
  }

  /** From now on it sees only the pieces of the mesh that reach into an area. */
  lookAt(map: number, area: Area): void {
    this.#window = this.#pool.open(map, area);
  }

  /** The nearest walkable point of the polygons whose bounds reach into a box; it may lie outside it. */
  nearest(centre: Point, flatYards: number, heightYards = ANY_HEIGHT_YARDS): Anchor | undefined {
    const { point, isOver } = this.#raw;
    const from = toDetour(centre);
    let nearest: Anchor | undefined;
    let nearestSquared = Number.POSITIVE_INFINITY;
    this.#search(centre, flatYards, heightYards, WALKABLE, (polygon, leastSquared, climbYards) => {
      if (leastSquared >= nearestSquared) return;
      this.#query.closestPointOnPoly(polygon, from, point, isOver);
      const anchor = { x: point.z, y: point.x, z: point.y, polygon };
      // As in Detour, the floor underfoot wins, however roughly the mesh follows it.
      const yards = isOver.value
        ? Math.max(0, Math.abs(anchor.z - centre.z) - climbYards)
        : distance(anchor, centre);
      if (yards ** 2 >= nearestSquared) return;
      nearest = anchor;
      nearestSquared = yards ** 2;
    });
    return nearest;
  }

  /** Every surface with one of `flags` straight above or below a point, the lowest first. */
  stackAt(point: Point, flags: number): Anchor[] {
    const { height } = this.#raw;
    const anchors: Anchor[] = [];
    this.#search(point, 0, ANY_HEIGHT_YARDS, flags, (polygon) => {
      if (this.#query.getPolyHeight(polygon, toDetour(point), height) & Status.success) {
        anchors.push({ x: point.x, y: point.y, z: height.value, polygon });
      }
    });
    return anchors.sort((a, b) => a.z - b.z);
  }

  /** Where a straight line over surfaces with one of `flags` ends, if it gets there. Call `sew` first. */
  cast(start: Anchor, to: Point, flags: number): Anchor | undefined {
    const { ray, rayFilter, rayPolygons, point, isOver } = this.#raw;
    const end = toDetour(to);
    rayFilter.setIncludeFlags(flags);
    const status = this.#query.raycast(start.polygon, toDetour(start), end, rayFilter, 0, ray, 0);
    if (status !== Status.success || ray.t < RAY_ARRIVES || ray.pathCount === 0) return undefined;
    const polygon = rayPolygons.get(ray.pathCount - 1) | 0;
    this.#query.closestPointOnPoly(polygon, end, point, isOver);
    return { x: point.z, y: point.x, z: point.y, polygon };
  }

  /** Joins the pieces in the window, so that a search can pass from one to the next. */
  sew(): void {
    sew(this.#pool.heap, this.#window);
  }

  /** The corners of the way to `goal`, or to the nearest point to it that the search reached. */
  route(start: Anchor, goal: Anchor): Route {
    const { filter, corridor, point, isOver, corners, cornerFlags, cornerPolygons, count } = this.#raw;
    const from = toDetour(start);
    const to = toDetour(goal);
    this.sew();
    let status = this.#query.findPath(
      start.polygon,
      goal.polygon,
      from,
      to,
      filter,
      corridor,
      MAX_CORRIDOR_POLYGONS,
    );
    const last = corridor.get(corridor.size - 1) | 0;
    this.#query.closestPointOnPoly(last, to, point, isOver);
    const end = [point.x, point.y, point.z];
    status |= this.#query.findStraightPath(
      from,
      end,
      corridor,
      corners,
      cornerFlags,
      cornerPolygons,
      count,
      MAX_CORNERS,
      0,
    );
    const heap = this.#detour.HEAPF32;
    const first = corners.getDataPointer() / Float32Array.BYTES_PER_ELEMENT;
    const points: Point[] = [];
    for (let at = first, stop = first + 3 * count.value; at < stop; at += 3) {
      points.push({ x: heap[at + 2], y: heap[at], z: heap[at + 1] });
    }
    if (status & Status.bufferTooSmall) return { points, outcome: 'exhausted' };
    if (last === goal.polygon) return { points, outcome: 'arrived' };
    return { points, outcome: status & Status.outOfNodes ? 'exhausted' : 'enclosed' };
  }

  /** Detour's own search by place cannot be used, since the pieces are not filed by where they are. */
  #search(centre: Point, flatYards: number, heightYards: number, flags: number, visit: Visitor): void {
    const { heap } = this.#pool;
    const area = areaAround(centre, centre, flatYards + ROUNDING_YARDS);
    const x = Math.fround(centre.x);
    const y = Math.fround(centre.y);
    const { z } = centre;
    const floats = this.#detour.HEAPF32;
    const isNear = (boxes: Float32Array, box: number): boolean =>
      boxes[box] <= area.highY &&
      boxes[box + HIGH] >= area.lowY &&
      gap(boxes, box + 2, x) <= flatYards &&
      gap(boxes, box + 1, z) <= heightYards;
    for (const { pieces, climbYards } of this.#window) {
      for (const piece of pieces) {
        if (!piece || !overlap(piece.area, area)) continue;
        const { runs, boxes, portals, polygons, reference } = piece;
        const count = (portals - boxes) / (4 * BOX_FLOATS);
        for (let run = 0, first = 0; first < count; run += BOX_FLOATS, first += POLYGONS_PER_RUN) {
          if (!isNear(runs, run)) continue;
          for (let place = first; place < Math.min(first + POLYGONS_PER_RUN, count); place++) {
            const box = boxes / 4 + BOX_FLOATS * place;
            if (!isNear(floats, box)) continue;
            if (heap.getUint16(polygons + place * Bytes.polygon + Polygon.flags, true) & flags)
              visit(reference | place, gap(floats, box + 2, x) ** 2 + gap(floats, box, y) ** 2, climbYards);
          }
        }
      }
    }
  }
}
