import type { Atlas } from '../src/atlas/atlas.ts';
import { gridOf, type Point, TILE_YARDS, TILES_PER_SIDE, tileKey } from '../src/atlas/space.ts';
import { InputError } from '../src/runtime/input-error.ts';
import { type Detour, type Raw, Status } from './detour.ts';
import { MAX_POLYGONS_PER_TILE, MESH_ORIGIN, markPolygons } from './detour-tile.ts';
import { ENTRY_BYTES, TileCache } from './tile-cache.ts';

/**
 * A query sees one window of tiles and is fenced off from the rest, so that its answer does not depend on
 * what else is loaded. Each polygon carries, above its `NavFlag`, a bit for its tile's row and one for its
 * column, both modulo `STRIPES`; the query excludes the stripes that lie just outside its window.
 */
const STRIPES = 6;
const WINDOW_TILES = STRIPES - 1;
const NAV_FLAG_BITS = 4;
const rowFlag = (gridX: number): number => 1 << (NAV_FLAG_BITS + ((gridX + STRIPES) % STRIPES));
const columnFlag = (gridY: number): number => rowFlag(gridY) << STRIPES;

/** No window is wider than this, wherever it lies on the grid. */
export const WINDOW_YARDS = (WINDOW_TILES - 1) * TILE_YARDS - 1;

/** A 32-bit reference has 22 bits for the tile and the polygon. */
const TILES_PER_MESH = 2 ** 22 / MAX_POLYGONS_PER_TILE;
/** A mesh serves the windows that begin in one square block, and has room for all that they overhang. */
const BLOCK_TILES = Math.floor(Math.sqrt(TILES_PER_MESH)) - (WINDOW_TILES - 1);

interface LoadedTile {
  bytes: number;
  unload?: () => void;
}

export interface Window {
  mesh: Raw.NavMesh;
  /** The polygon flags that a query must exclude. */
  fence: number;
}

const clampedGridOf = (coordinate: number): number =>
  Math.min(Math.max(gridOf(coordinate), 0), TILES_PER_SIDE - 1);

/** As many Detour meshes as the bots need, since one cannot hold a continent. */
export class MeshPool {
  readonly tiles: TileCache<LoadedTile>;
  readonly #detour: Detour;
  readonly #atlas: Atlas;
  readonly #meshes = new Map<number, Raw.NavMesh>();

  constructor(detour: Detour, atlas: Atlas, budgetBytes: number) {
    this.#detour = detour;
    this.#atlas = atlas;
    this.tiles = new TileCache(budgetBytes, (tile) => tile.unload?.());
  }

  /** Loads the tiles within `marginYards` of the box around two points. Voids all earlier references. */
  open(map: number, a: Point, b: Point, marginYards: number): Window {
    this.tiles.trim();
    const span = Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
    const margin = Math.min(marginYards, (WINDOW_YARDS - span) / 2);
    const firstX = clampedGridOf(Math.max(a.x, b.x) + margin);
    const lastX = clampedGridOf(Math.min(a.x, b.x) - margin);
    const firstY = clampedGridOf(Math.max(a.y, b.y) + margin);
    const lastY = clampedGridOf(Math.min(a.y, b.y) - margin);
    const block = tileKey(map, Math.floor(firstX / BLOCK_TILES), Math.floor(firstY / BLOCK_TILES));
    const mesh = this.#meshes.get(block) ?? this.#createMesh(block);
    for (let gridX = firstX; gridX <= lastX; gridX++) {
      for (let gridY = firstY; gridY <= lastY; gridY++) {
        const key = tileKey(block, gridX, gridY);
        if (!this.tiles.use(key)) this.tiles.add(key, this.#load(mesh, map, gridX, gridY));
      }
    }
    const fence = rowFlag(firstX - 1) | rowFlag(lastX + 1) | columnFlag(firstY - 1) | columnFlag(lastY + 1);
    return { mesh, fence };
  }

  #createMesh(block: number): Raw.NavMesh {
    const params = new this.#detour.dtNavMeshParams();
    for (const [axis, origin] of [MESH_ORIGIN, 0, MESH_ORIGIN].entries()) params.set_orig(axis, origin);
    params.tileWidth = TILE_YARDS;
    params.tileHeight = TILE_YARDS;
    params.maxTiles = TILES_PER_MESH;
    params.maxPolys = MAX_POLYGONS_PER_TILE;
    const mesh = new this.#detour.NavMesh();
    mesh.initTiled(params);
    this.#detour.destroy(params);
    this.#meshes.set(block, mesh);
    return mesh;
  }

  #load(mesh: Raw.NavMesh, map: number, gridX: number, gridY: number): LoadedTile {
    const bytes = this.#atlas.navmesh(map, gridX, gridY);
    if (!bytes) return { bytes: ENTRY_BYTES };
    const data = new this.#detour.UnsignedCharArray();
    data.resize(bytes.length);
    const start = data.getDataPointer();
    const copy = this.#detour.HEAPU8.subarray(start, start + bytes.length);
    copy.set(bytes);
    markPolygons(copy, rowFlag(gridX) | columnFlag(gridY));
    const added = new this.#detour.UnsignedIntRef();
    const status = mesh.addTile(data, 0, 0, added);
    const reference = added.value;
    this.#detour.destroy(added);
    if (!(status & Status.success)) {
      this.#detour.destroy(data);
      throw new InputError(`the atlas has a bad navmesh tile at ${gridX}, ${gridY} of map ${map}`);
    }
    const unload = (): void => {
      mesh.removeTile(reference);
      this.#detour.destroy(data);
    };
    return { bytes: ENTRY_BYTES + bytes.length, unload };
  }
}
