import type { Atlas } from '../src/atlas/atlas.ts';
import { gridOnMap } from '../src/atlas/regions/regions.ts';
import { TILE_YARDS, tileKey } from '../src/atlas/space.ts';
import { InputError } from '../src/runtime/input-error.ts';
import { type Detour, type Raw, Status } from './detour.ts';
import { Header, layoutAt, MAX_POLYGONS_PER_TILE } from './detour-tile.ts';
import { BUILD_COST, type LoadBudget } from './load-budget.ts';
import {
  type Area,
  type Cut,
  cutTile,
  EMPTY_CUT,
  findSeats,
  overlap,
  type Part,
  POLYGONS_PER_PIECE,
  type WholeTile,
} from './mesh-cut.ts';
import { type PieceLists, PieceMaker, runsOf, type Seam } from './mesh-piece.ts';
import { type CacheCounts, type Cached, ENTRY_BYTES, TileCache } from './tile-cache.ts';

/** A 32-bit reference has 22 bits for the piece and the polygon. */
const MAX_PIECES = 2 ** 22 / POLYGONS_PER_PIECE;
/** A tile has a key for its cut, and one for each piece, of which there can be no more than about 640. */
const KEYS_PER_TILE = 1024;
/** For each polygon, as the bytes that could be read in the same time. */
const CUT_COST = 400;

export interface Piece extends Cached, PieceLists {
  area: Area;
  climbYards: number;
  /** The address of its first polygon, and that polygon's reference. */
  polygons: number;
  reference: number;
  runs: Float32Array;
  seams: Seam[];
}

/** The pieces of one tile that a query sees, each at the index of its part. */
export interface WindowTile {
  gridX: number;
  gridY: number;
  climbYards: number;
  pieces: (Piece | undefined)[];
}

/**
 * The navmesh near the bots. A tile is some megabytes and a bot needs a corner of it, so what is kept is
 * pieces of tiles. They share one Detour mesh, in which none has a neighbour until a query sews it on.
 */
export class MeshPool {
  readonly mesh: Raw.NavMesh;
  readonly #detour: Detour;
  readonly #atlas: Atlas;
  readonly #budget: LoadBudget | undefined;
  readonly #cache: TileCache;
  /** Holds one whole tile for a moment, so that Detour links its polygons and off-mesh connections. */
  readonly #bench: Raw.NavMesh;
  readonly #whole: Raw.UnsignedCharArray;
  readonly #added: Raw.UnsignedIntRef;
  readonly #seats = new Uint32Array(MAX_POLYGONS_PER_TILE);
  #heap: DataView;
  /** Emscripten's view when `#heap` was made. It makes a new one whenever the memory grows. */
  #heapBytes: Uint8Array;
  #pieceCount = 0;
  #piecesMade = 0;

  constructor(detour: Detour, atlas: Atlas, budgetBytes: number, budget?: LoadBudget) {
    this.#detour = detour;
    this.#atlas = atlas;
    this.#budget = budget;
    this.#cache = new TileCache(budgetBytes);
    this.mesh = this.#createMesh(MAX_PIECES, POLYGONS_PER_PIECE);
    this.#bench = this.#createMesh(1, MAX_POLYGONS_PER_TILE);
    this.#whole = new detour.UnsignedCharArray();
    this.#added = new detour.UnsignedIntRef();
    this.#heapBytes = detour.HEAPU8;
    this.#heap = new DataView(detour.HEAPU8.buffer);
  }

  /** A load is one reading of a tile, and a reload one that fetched an evicted piece again. */
  get counts(): CacheCounts {
    return this.#cache;
  }

  /** Detour's memory. Take it anew after anything is allocated there. */
  get heap(): DataView {
    if (this.#heapBytes !== this.#detour.HEAPU8) {
      this.#heapBytes = this.#detour.HEAPU8;
      this.#heap = new DataView(this.#heapBytes.buffer);
    }
    return this.#heap;
  }

  /** The pieces that reach into an area, loaded if need be. Voids all earlier references. */
  open(map: number, area: Area): WindowTile[] {
    this.#cache.nextRound();
    const window: WindowTile[] = [];
    for (let gridX = gridOnMap(area.highX); gridX <= gridOnMap(area.lowX); gridX++) {
      for (let gridY = gridOnMap(area.highY); gridY <= gridOnMap(area.lowY); gridY++) {
        const pieces = this.#piecesOf(map, gridX, gridY, area);
        const climbYards = pieces.find(Boolean)?.climbYards;
        if (climbYards !== undefined) window.push({ gridX, gridY, climbYards, pieces });
      }
    }
    return window;
  }

  clear(): void {
    this.#cache.clear();
  }

  #createMesh(maxTiles: number, maxPolys: number): Raw.NavMesh {
    const params = new this.#detour.dtNavMeshParams();
    Object.assign(params, { tileWidth: TILE_YARDS, tileHeight: TILE_YARDS, maxTiles, maxPolys });
    const mesh = new this.#detour.NavMesh();
    mesh.initTiled(params);
    this.#detour.destroy(params);
    return mesh;
  }

  #piecesOf(map: number, gridX: number, gridY: number, area: Area): (Piece | undefined)[] {
    const key = KEYS_PER_TILE * tileKey(map, gridX, gridY);
    let cut = this.#cache.use<Cut>(key);
    let whole: WholeTile | undefined;
    let isReload = false;
    if (!cut) {
      whole = this.#read(map, gridX, gridY);
      cut = whole ? cutTile(whole) : EMPTY_CUT;
      this.#cache.add(key, cut);
      this.#budget?.spend(CUT_COST * cut.order.length);
    }
    const { order, parts } = cut;
    let hasSeats = false;
    const pieces = parts.map((part, index) => {
      if (!overlap(part, area)) return undefined;
      let piece = this.#cache.use<Piece>(key + 1 + index);
      if (piece) return piece;
      whole ??= this.#read(map, gridX, gridY) as WholeTile;
      if (!hasSeats) findSeats(cut, this.#seats);
      hasSeats = true;
      piece = this.#makePiece(whole, part, order.subarray(part.first, part.end));
      if (this.#cache.add(key + 1 + index, piece)) isReload = true;
      return piece;
    });
    if (whole) this.#cache.countLoad(isReload);
    return pieces;
  }

  /** Good until the next. */
  #read(map: number, gridX: number, gridY: number): WholeTile | undefined {
    const bytes = this.#atlas.borrowNavmesh(map, gridX, gridY);
    if (!bytes) return undefined;
    this.#budget?.spend(bytes.length);
    if (this.#whole.size < bytes.length) this.#whole.resize(bytes.length);
    const header = this.#whole.getDataPointer();
    this.#detour.HEAPU8.set(bytes, header);
    if (!(this.#bench.addTile(this.#whole, 0, 0, this.#added) & Status.success)) {
      throw new InputError(`the atlas has a bad navmesh tile at ${gridX}, ${gridY} of map ${map}`);
    }
    // The links stay in the tile's bytes.
    this.#bench.removeTile(this.#added.value);
    return { heap: this.heap, header, layout: layoutAt(this.heap, header) };
  }

  #makePiece(whole: WholeTile, area: Part, polygons: Uint16Array): Piece {
    if (this.#pieceCount === MAX_PIECES) this.#cache.evictWhile(() => this.#pieceCount === MAX_PIECES);
    const maker = new PieceMaker(whole, polygons, this.#seats);
    const data = new this.#detour.UnsignedCharArray();
    data.resize(maker.ownBytes);
    const address = data.getDataPointer();
    const { heap } = this;
    whole.heap = heap;
    maker.copyTo(address);
    // Detour looks for neighbours by these two numbers, and must find none.
    heap.setInt32(address + Header.x, 3 * (this.#piecesMade % 2 ** 16), true);
    heap.setInt32(address + Header.y, 3 * Math.floor(this.#piecesMade++ / 2 ** 16), true);
    if (!(this.mesh.addTile(data, 0, 0, this.#added) & Status.success)) {
      this.#detour.destroy(data);
      throw new RangeError('one query needs more of the navmesh than Detour can hold');
    }
    const reference = this.#added.value | 0;
    const seams = maker.link(address, reference);
    this.#pieceCount++;
    this.#budget?.spend(BUILD_COST * maker.bytes);
    const lists = maker.listsAt(address);
    const runs = runsOf(heap, lists);
    return {
      bytes: ENTRY_BYTES + maker.bytes + runs.byteLength,
      unload: this.#unloader(reference, data),
      area,
      climbYards: heap.getFloat32(address + Header.climb, true),
      polygons: layoutAt(heap, address).polygons.start,
      reference,
      runs,
      seams,
      ...lists,
    };
  }

  #unloader(reference: number, data: Raw.UnsignedCharArray): () => void {
    return () => {
      this.mesh.removeTile(reference);
      this.#detour.destroy(data);
      this.#pieceCount--;
    };
  }
}
