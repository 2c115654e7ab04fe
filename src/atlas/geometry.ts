import type { Point } from './space.ts';

export const CELLS_PER_TILE = 128;
export const CHUNKS_PER_TILE = 16;

export const LiquidKind = { magma: 1, ocean: 2, slime: 4, water: 8, deep: 0x10 } as const;

/** One tile's ground, packed as the emulators pack it. Rows run down x and columns down y. */
export interface Terrain {
  /**
   * 129 × 129 cell corners, then 128 × 128 cell centres; a cell is four triangles that meet at its centre.
   * A height is `base + scale × value`. Empty where the tile is flat at `base`.
   */
  heights: Float32Array | Uint16Array | Uint8Array;
  base: number;
  scale: number;
  /** A word for each of the 16 × 16 chunks; bit 4r + c removes the 2 × 2 cells at row r, column c. Or empty. */
  holes: Uint16Array;
  liquid?: Liquid;
  /** The `exploreBit` of each chunk's `Area`, or a single one for the whole tile. */
  areas?: Uint16Array;
}

export interface Liquid {
  /** `LiquidKind` flags for each of the 16 × 16 chunks; 0 where it is dry. */
  kinds: Uint8Array;
  /** The rectangle of cells that `levels` covers. */
  row: number;
  column: number;
  rows: number;
  columns: number;
  /** The surface, row by row; a single value where it is level. Below the ground where there is no liquid. */
  levels: Float32Array;
}

/** Collision triangles in their own coordinates, shared by every placement. Both faces are solid. */
export interface Model {
  /** x, y, z for each vertex. */
  vertices: Float32Array;
  triangles: Uint32Array;
}

/** A model in the world. It is listed in every tile that it reaches into. */
export interface Placement {
  model: number;
  /** Rotation and scale, row by row: world = basis × local + origin. */
  basis: number[];
  origin: Point;
}

/** What is solid in one tile. A dungeon may be all placements, with no terrain. */
export interface Ground {
  terrain?: Terrain;
  placements: Placement[];
}

/**
 * The flags of every navmesh polygon in an atlas, whichever generator made it. Each has exactly one, which is
 * its area too; but imported ground that may stop a body has the area `steep`.
 */
export const NavFlag = { ground: 1, steep: 2, water: 4, harmful: 8 } as const;

export interface TilePlace {
  map: number;
  gridX: number;
  gridY: number;
}

export interface Tile extends TilePlace {
  ground?: Ground;
  /** One Detour tile with 32-bit references and `NavFlag`s, at x = 63 − gridY, y = 63 − gridX. */
  navmesh?: Uint8Array;
}
