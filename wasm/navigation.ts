import type { Atlas } from '../src/atlas/atlas.ts';
import { NavFlag } from '../src/atlas/geometry.ts';
import { distance, flatDistance, interpolate, type Point, pointOf, TILE_YARDS } from '../src/atlas/space.ts';
import type { Anchor } from './anchor.ts';
import { type Detour, loadDetour } from './detour.ts';
import { Footing } from './footing.ts';
import type { Area } from './mesh-cut.ts';
import { MeshPool } from './mesh-pool.ts';
import { areaAround, MeshQuery, WALKABLE } from './mesh-query.ts';
import type { CacheCounts, CacheOptions } from './tile-cache.ts';

interface Path {
  /** A partial path leads as near to the goal as the search came; a failed one has no points. */
  status: 'complete' | 'partial' | 'failed';
  points: Point[];
}

const ANY_SURFACE = WALKABLE | NavFlag.steep | NavFlag.harmful;
const BUDGET_BYTES = 384 * 2 ** 20;
/** A mesh stops short of walls and ledges, and only roughly follows the ground. Both are under a storey. */
const ON_MESH_FLAT_YARDS = 2;
const ON_MESH_HEIGHT_YARDS = 2;
/** How far to look, in turn, for the mesh around a point that is not on it. */
const OFF_MESH_YARDS = [6, 40];
/** How far a path may stray beyond the box around its ends; further only if it finds no way within. */
const DETOUR_YARDS = [80, TILE_YARDS];
/** No query sees more than five tiles by five. */
const WINDOW_YARDS = 4 * TILE_YARDS - 1;
/** A further goal is approached in stages. */
const STAGE_YARDS = WINDOW_YARDS - 2 * DETOUR_YARDS[0];
/** An unreachable goal costs a whole search, so a near goal gets a small one. */
const SEARCHES = [
  { withinYards: 100, nodes: 2048 },
  { withinYards: 400, nodes: 8192 },
  { withinYards: Number.POSITIVE_INFINITY, nodes: 32_768 },
];

const isFinitePoint = ({ x, y, z }: Point): boolean => Number.isFinite(x + y + z);

function windowAround(a: Point, b: Point, marginYards: number): Area {
  const span = Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
  return areaAround(a, b, Math.min(marginYards, (WINDOW_YARDS - span) / 2));
}

/**
 * Local paths over an atlas's navmesh. An answer depends on the question alone, never on the cache.
 *
 *     const navigation = await Navigation.load(atlas);
 *     const { status, points } = navigation.findPath(map, from, to);
 */
export class Navigation {
  readonly #pool: MeshPool;
  readonly #queries: MeshQuery[];

  private constructor(detour: Detour, atlas: Atlas, { budgetBytes = BUDGET_BYTES, loads }: CacheOptions) {
    this.#pool = new MeshPool(detour, atlas, budgetBytes, loads);
    this.#queries = SEARCHES.map(({ nodes }) => new MeshQuery(detour, this.#pool, nodes));
  }

  static async load(atlas: Atlas, options: CacheOptions = {}): Promise<Navigation> {
    return new Navigation(await loadDetour(), atlas, options);
  }

  get cache(): Readonly<CacheCounts> {
    return this.#pool.counts;
  }

  /**
   * Over ground and water, never steep or harmful. Between its corners a path follows the ground. One that
   * `staysNear` loads no more of the mesh when it finds no way.
   */
  findPath(map: number, from: Point, to: Point, staysNear = false): Path {
    if (!isFinitePoint(from) || !isFinitePoint(to)) return { status: 'failed', points: [] };
    const yards = flatDistance(from, to);
    const aim = yards > STAGE_YARDS ? interpolate(from, to, STAGE_YARDS / yards) : to;
    const query = this.#queries[SEARCHES.findIndex(({ withinYards }) => yards <= withinYards)];
    let path: Path = { status: 'failed', points: [] };
    for (const marginYards of DETOUR_YARDS) {
      query.lookAt(map, windowAround(from, aim, marginYards));
      const exactStart = anchorAt(query, from);
      const exactGoal = anchorAt(query, aim);
      const start = exactStart ?? anchorAround(query, from);
      const goal = exactGoal ?? anchorAround(query, aim) ?? query.nearest(aim, marginYards);
      if (!start || !goal) break;
      const { points, outcome } = query.route(start, goal);
      if (!exactStart) points.unshift(pointOf(from));
      path = { status: outcome === 'arrived' && exactGoal && aim === to ? 'complete' : 'partial', points };
      if (outcome !== 'enclosed' || staysNear) break;
    }
    return path;
  }

  /** The nearest point of ground or water within `yards`. */
  nearestPoint(map: number, point: Point, yards: number): Point | undefined {
    const anchor = this.#queryAround(map, point, yards)?.nearest(point, yards, yards);
    return anchor && distance(anchor, point) <= yards ? pointOf(anchor) : undefined;
  }

  /** The height of the mesh straight above or below a point; of several floors, the nearest. */
  heightAt(map: number, point: Point): number | undefined {
    const floors = this.#queryAround(map, point, 0)?.stackAt(point, ANY_SURFACE) ?? [];
    return floors.sort((a, b) => Math.abs(a.z - point.z) - Math.abs(b.z - point.z))[0]?.z;
  }

  /** The ground within `asideYards` of the first so many yards of a path. */
  footingAlong(map: number, path: Point[], yards: number, asideYards: number): Footing {
    const [first] = path;
    const [low, high] = [pointOf(first), pointOf(first)];
    for (const point of path) {
      for (const axis of ['x', 'y'] as const) {
        low[axis] = Math.max(Math.min(low[axis], point[axis]), first[axis] - yards);
        high[axis] = Math.min(Math.max(high[axis], point[axis]), first[axis] + yards);
      }
    }
    const [query] = this.#queries;
    query.lookAt(map, windowAround(low, high, asideYards));
    query.sew();
    return new Footing(query);
  }

  /** Unloads every tile. Detour's memory itself is collected with this object. */
  dispose(): void {
    this.#pool.clear();
  }

  #queryAround(map: number, point: Point, yards: number): MeshQuery | undefined {
    if (!isFinitePoint(point)) return undefined;
    const [query] = this.#queries;
    query.lookAt(map, windowAround(point, point, yards));
    return query;
  }
}

/** Where a point is on the mesh: on its own floor, or at the surface of the water that it is under. */
function anchorAt(query: MeshQuery, point: Point): Anchor | undefined {
  const near = query.nearest(point, ON_MESH_FLAT_YARDS, ON_MESH_HEIGHT_YARDS);
  const isOnMesh =
    near &&
    flatDistance(near, point) <= ON_MESH_FLAT_YARDS &&
    Math.abs(near.z - point.z) <= ON_MESH_HEIGHT_YARDS;
  const own = isOnMesh ? near : undefined;
  // The emulators' meshes have a lake's bed too, as an island. A cave has that bed between it and the water.
  const isOverhead = ({ z }: Anchor): boolean => z > (own ? own.z + ON_MESH_HEIGHT_YARDS / 2 : point.z);
  const surface = query.stackAt(point, NavFlag.water).find(isOverhead);
  const isSubmerged =
    surface && query.stackAt(point, ANY_SURFACE).find(isOverhead)?.polygon === surface.polygon;
  return isSubmerged ? surface : own;
}

function anchorAround(query: MeshQuery, point: Point): Anchor | undefined {
  for (const yards of OFF_MESH_YARDS) {
    const anchor = query.nearest(point, yards, yards);
    if (anchor) return anchor;
  }
  return undefined;
}
