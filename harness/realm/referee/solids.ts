import type { Atlas } from '../../../src/atlas/atlas.ts';
import { CELLS_PER_TILE, type Ground, type Terrain } from '../../../src/atlas/geometry.ts';
import { type Point, tileKey } from '../../../src/atlas/space.ts';
import { buildPatch, CELLS_PER_PATCH, type SolidPatch } from './solid-patch.ts';
import { cellOf, footingOnCell, liquidSurface, surfaceHeight } from './terrain-surface.ts';
import { crossesTriangle, footingOn, type Shaft } from './triangles.ts';

const MAX_CACHED_BYTES = 128 * 1024 * 1024;
const ENTRY_BYTES = 1024;
const PATCHES_PER_TILE = CELLS_PER_TILE / CELLS_PER_PATCH;

const within = (cell: number, cells: number): number => Math.floor(cell) & (cells - 1);

const cellIndex = (row: number, column: number): number =>
  within(row, CELLS_PER_PATCH) * CELLS_PER_PATCH + within(column, CELLS_PER_PATCH);

const keyOfTile = (map: number, row: number, column: number): number =>
  tileKey(map, Math.floor(row / CELLS_PER_TILE), Math.floor(column / CELLS_PER_TILE));

/** Below zero, clear of the tiles' keys. */
const keyOfPatch = (map: number, row: number, column: number): number =>
  -1 -
  (keyOfTile(map, row, column) * PATCHES_PER_TILE + within(row / CELLS_PER_PATCH, PATCHES_PER_TILE)) *
    PATCHES_PER_TILE -
  within(column / CELLS_PER_PATCH, PATCHES_PER_TILE);

/**
 * The realm's own geometry, shared by all its characters. It has no code in common with the bots' physics,
 * so that a fault there cannot excuse itself.
 */
export class Solids {
  readonly #atlas: Pick<Atlas, 'ground' | 'model'>;
  readonly #maxBytes: number;
  /** Terrain by tile, and models by patch. */
  readonly #kept = new Map<
    number,
    { value: Terrain | SolidPatch | undefined; bytes: number; isUsed: boolean }
  >();
  readonly #radii = new Map<number, number>();
  #bytes = 0;
  /** Neighbouring patches are mostly wanted together. */
  #latest: { key: number; ground: Ground | undefined } | undefined;

  constructor(atlas: Pick<Atlas, 'ground' | 'model'>, maxBytes = MAX_CACHED_BYTES) {
    this.#atlas = atlas;
    this.#maxBytes = maxBytes;
  }

  /** NaN in a hole, and where there is no terrain. */
  terrainHeight(map: number, x: number, y: number): number {
    const row = cellOf(x);
    const column = cellOf(y);
    const terrain = this.#terrainAt(map, row, column);
    return terrain ? surfaceHeight(terrain, row, column) : NaN;
  }

  /** −∞, or below the ground, where it is dry. */
  liquidLevel(map: number, x: number, y: number): number {
    const row = cellOf(x);
    const column = cellOf(y);
    const terrain = this.#terrainAt(map, row, column);
    return terrain ? liquidSurface(terrain, row, column) : -Infinity;
  }

  /** Whether the atlas has anything solid here, at any height. */
  isCharted(map: number, x: number, y: number): boolean {
    const row = cellOf(x);
    const column = cellOf(y);
    const { starts } = this.#patchAt(map, row, column);
    const cell = cellIndex(row, column);
    const hasModels = starts[cell + 1] > starts[cell];
    return hasModels || !Number.isNaN(this.terrainHeight(map, x, y));
  }

  /** The highest surface, of terrain or model, within a shaft; −∞ if there is none. */
  footing(map: number, shaft: Shaft): number {
    const { x, y, reachYards } = shaft;
    let best = -Infinity;
    for (let row = Math.floor(cellOf(x + reachYards)); row <= cellOf(x - reachYards); row++) {
      for (let column = Math.floor(cellOf(y + reachYards)); column <= cellOf(y - reachYards); column++) {
        const terrain = this.#terrainAt(map, row, column);
        const { corners, starts, members } = this.#patchAt(map, row, column);
        if (terrain) best = Math.max(best, footingOnCell(terrain, row, column, shaft));
        const cell = cellIndex(row, column);
        for (let i = starts[cell]; i < starts[cell + 1]; i++) {
          best = Math.max(best, footingOn(corners, members[i], shaft));
        }
      }
    }
    return best;
  }

  /** Whether no model lies between two points. As on the emulators, terrain does not block sight. */
  inSight(map: number, from: Point, to: Point): boolean {
    const lastRow = cellOf(Math.min(from.x, to.x));
    const firstColumn = Math.floor(cellOf(Math.max(from.y, to.y)));
    const lastColumn = cellOf(Math.min(from.y, to.y));
    for (let row = Math.floor(cellOf(Math.max(from.x, to.x))); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const { corners, starts, members } = this.#patchAt(map, row, column);
        const cell = cellIndex(row, column);
        for (let i = starts[cell]; i < starts[cell + 1]; i++) {
          if (crossesTriangle(corners, members[i], from, to)) return false;
        }
      }
    }
    return true;
  }

  #groundAt(map: number, row: number, column: number): Ground | undefined {
    const key = keyOfTile(map, row, column);
    if (this.#latest?.key !== key) {
      const ground = this.#atlas.ground(
        map,
        Math.floor(row / CELLS_PER_TILE),
        Math.floor(column / CELLS_PER_TILE),
      );
      this.#latest = { key, ground };
    }
    return this.#latest.ground;
  }

  #terrainAt(map: number, row: number, column: number): Terrain | undefined {
    const key = keyOfTile(map, row, column);
    const kept = this.#use(key);
    if (kept) return kept.value as Terrain | undefined;
    const terrain = this.#groundAt(map, row, column)?.terrain;
    this.#keep(key, terrain, [terrain?.heights, terrain?.liquid?.levels]);
    return terrain;
  }

  #patchAt(map: number, row: number, column: number): SolidPatch {
    const key = keyOfPatch(map, row, column);
    const kept = this.#use(key);
    if (kept) return kept.value as SolidPatch;
    const first = (cell: number): number => Math.floor(cell) - within(cell, CELLS_PER_PATCH);
    const placements = this.#groundAt(map, row, column)?.placements ?? [];
    const patch = buildPatch(
      this.#atlas,
      placements,
      { row: first(row), column: first(column) },
      this.#radii,
    );
    this.#keep(key, patch, Object.values(patch));
    return patch;
  }

  #use(key: number): { value: unknown } | undefined {
    const kept = this.#kept.get(key);
    if (kept) kept.isUsed = true;
    return kept;
  }

  /** Makes room by forgetting the oldest, but what has been used since its last turn goes to the back instead. */
  #keep(key: number, value: Terrain | SolidPatch | undefined, arrays: (ArrayBufferView | undefined)[]): void {
    const bytes = arrays.reduce((sum, array) => sum + (array?.byteLength ?? 0), ENTRY_BYTES);
    this.#bytes += bytes;
    for (const [oldKey, old] of this.#kept) {
      if (this.#bytes <= this.#maxBytes) break;
      this.#kept.delete(oldKey);
      if (old.isUsed) this.#kept.set(oldKey, { ...old, isUsed: false });
      else this.#bytes -= old.bytes;
    }
    this.#kept.set(key, { value, bytes, isUsed: false });
  }
}
