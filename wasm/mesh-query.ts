import { NavFlag } from '../src/atlas/geometry.ts';
import type { Point } from '../src/atlas/space.ts';
import { type Detour, type Raw, Status } from './detour.ts';
import type { Window } from './mesh-pool.ts';

export const WALKABLE = NavFlag.ground | NavFlag.water;
/** Swimming is half again as slow as running, and a swimmer cannot eat, drink or mount. */
const WATER_COST = 3;
const MAX_CORRIDOR_POLYGONS = 4096;
const MAX_CORNERS = 1024;
const MAX_STACKED_POLYGONS = 64;
const ANY_HEIGHT_YARDS = 10_000;

/** A point on the mesh. Its polygon is good only until the next window opens. */
export interface Anchor extends Point {
  polygon: number;
}

export interface Route {
  points: Point[];
  /** `enclosed` if all that can be reached was searched in vain, `exhausted` if a limit came first. */
  outcome: 'arrived' | 'enclosed' | 'exhausted';
}

const toDetour = ({ x, y, z }: Point): number[] => [y, z, x];

interface Buffers {
  filter: Raw.dtQueryFilter;
  polygon: Raw.UnsignedIntRef;
  point: Raw.Vec3;
  isOver: Raw.BoolRef;
  count: Raw.IntRef;
  height: Raw.FloatRef;
  corridor: Raw.UnsignedIntArray;
  stack: Raw.UnsignedIntArray;
  corners: Raw.FloatArray;
  cornerFlags: Raw.UnsignedCharArray;
  cornerPolygons: Raw.UnsignedIntArray;
}

/** Detour's queries in world coordinates, on buffers that are allocated once. */
export class MeshQuery {
  readonly #detour: Detour;
  readonly #maxNodes: number;
  readonly #query: Raw.NavMeshQuery;
  readonly #raw: Buffers;
  #mesh: Raw.NavMesh | undefined;

  constructor(detour: Detour, maxNodes: number) {
    this.#detour = detour;
    this.#maxNodes = maxNodes;
    this.#query = new detour.NavMeshQuery();
    this.#raw = {
      filter: new detour.dtQueryFilter(),
      polygon: new detour.UnsignedIntRef(),
      point: new detour.Vec3(),
      isOver: new detour.BoolRef(),
      count: new detour.IntRef(),
      height: new detour.FloatRef(),
      corridor: new detour.UnsignedIntArray(),
      stack: new detour.UnsignedIntArray(),
      corners: new detour.FloatArray(),
      cornerFlags: new detour.UnsignedCharArray(),
      cornerPolygons: new detour.UnsignedIntArray(),
    };
    const { filter, stack, corners, cornerFlags, cornerPolygons } = this.#raw;
    filter.setAreaCost(NavFlag.water, WATER_COST);
    stack.resize(MAX_STACKED_POLYGONS);
    corners.resize(3 * MAX_CORNERS);
    cornerFlags.resize(MAX_CORNERS);
    cornerPolygons.resize(MAX_CORNERS);
  }

  lookThrough({ mesh, fence }: Window): void {
    if (mesh !== this.#mesh) this.#query.init(mesh, this.#maxNodes);
    this.#mesh = mesh;
    this.#raw.filter.setExcludeFlags(fence);
  }

  /** The nearest walkable point of the polygons whose bounds reach into a box; it may lie outside it. */
  nearest(centre: Point, flatYards: number, heightYards = ANY_HEIGHT_YARDS): Anchor | undefined {
    const { filter, polygon, point, isOver } = this.#raw;
    filter.setIncludeFlags(WALKABLE);
    polygon.value = 0;
    const reach = [flatYards, heightYards, flatYards];
    this.#query.findNearestPoly(toDetour(centre), reach, filter, polygon, point, isOver);
    return polygon.value ? { x: point.z, y: point.x, z: point.y, polygon: polygon.value } : undefined;
  }

  /** Every surface with one of `flags` straight above or below a point, the lowest first. */
  stackAt(point: Point, flags: number): Anchor[] {
    const { filter, stack, count, height } = this.#raw;
    const centre = toDetour(point);
    filter.setIncludeFlags(flags);
    count.value = 0;
    this.#query.queryPolygons(centre, [0, ANY_HEIGHT_YARDS, 0], filter, stack, count, MAX_STACKED_POLYGONS);
    const anchors: Anchor[] = [];
    for (let i = 0; i < count.value; i++) {
      const polygon = stack.get(i);
      if (this.#query.getPolyHeight(polygon, centre, height) & Status.success) {
        anchors.push({ x: point.x, y: point.y, z: height.value, polygon });
      }
    }
    return anchors.sort((a, b) => a.z - b.z);
  }

  /** The corners of the way to `goal`, or to the nearest point to it that the search reached. */
  route(start: Anchor, goal: Anchor): Route {
    const { filter, corridor, point, isOver, corners, cornerFlags, cornerPolygons, count } = this.#raw;
    const from = toDetour(start);
    const to = toDetour(goal);
    filter.setIncludeFlags(WALKABLE);
    let status = this.#query.findPath(
      start.polygon,
      goal.polygon,
      from,
      to,
      filter,
      corridor,
      MAX_CORRIDOR_POLYGONS,
    );
    const last = corridor.get(corridor.size - 1);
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
}
