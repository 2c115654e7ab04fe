import type { Atlas } from '../../../src/atlas/atlas.ts';
import { CELLS_PER_TILE } from '../../../src/atlas/geometry.ts';
import { type Point, tileKey } from '../../../src/atlas/space.ts';
import { buildSolidTile, type SolidTile } from './solid-tile.ts';
import { cellOf, footingOnCell, liquidSurface, surfaceHeight, withinTile } from './terrain-surface.ts';
import { crossesTriangle, footingOn, type Shaft } from './triangles.ts';

const MAX_CACHED_BYTES = 256 * 1024 * 1024;

const cellIndex = (row: number, column: number): number =>
  withinTile(row) * CELLS_PER_TILE + withinTile(column);

/**
 * The realm's own geometry, shared by all its characters. It has no code in common with the bots' physics,
 * so that a fault there cannot excuse itself.
 */
export class Solids {
  readonly #atlas: Atlas;
  readonly #maxBytes: number;
  readonly #tiles = new Map<number, SolidTile>();
  #bytes = 0;
  #latestKey = NaN;
  #latest: SolidTile | undefined;

  constructor(atlas: Atlas, maxBytes = MAX_CACHED_BYTES) {
    this.#atlas = atlas;
    this.#maxBytes = maxBytes;
  }

  /** NaN in a hole, and where there is no terrain. */
  terrainHeight(map: number, x: number, y: number): number {
    const row = cellOf(x);
    const column = cellOf(y);
    const { terrain } = this.#tileAt(map, row, column);
    return terrain ? surfaceHeight(terrain, row, column) : NaN;
  }

  /** −∞, or below the ground, where it is dry. */
  liquidLevel(map: number, x: number, y: number): number {
    const row = cellOf(x);
    const column = cellOf(y);
    const { terrain } = this.#tileAt(map, row, column);
    return terrain ? liquidSurface(terrain, row, column) : -Infinity;
  }

  /** Whether the atlas has anything solid here, at any height. */
  isCharted(map: number, x: number, y: number): boolean {
    const row = cellOf(x);
    const column = cellOf(y);
    const { starts } = this.#tileAt(map, row, column);
    const cell = cellIndex(row, column);
    const hasModels = starts.length > 0 && starts[cell + 1] > starts[cell];
    return hasModels || !Number.isNaN(this.terrainHeight(map, x, y));
  }

  /** The highest surface, of terrain or model, within a shaft; −∞ if there is none. */
  footing(map: number, shaft: Shaft): number {
    const { x, y, reachYards } = shaft;
    let best = -Infinity;
    for (let row = Math.floor(cellOf(x + reachYards)); row <= cellOf(x - reachYards); row++) {
      for (let column = Math.floor(cellOf(y + reachYards)); column <= cellOf(y - reachYards); column++) {
        const { terrain, corners, starts, members } = this.#tileAt(map, row, column);
        if (terrain) best = Math.max(best, footingOnCell(terrain, row, column, shaft));
        if (starts.length === 0) continue;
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
        const { corners, starts, members } = this.#tileAt(map, row, column);
        if (starts.length === 0) continue;
        const cell = cellIndex(row, column);
        for (let i = starts[cell]; i < starts[cell + 1]; i++) {
          if (crossesTriangle(corners, members[i], from, to)) return false;
        }
      }
    }
    return true;
  }

  #tileAt(map: number, row: number, column: number): SolidTile {
    const gridX = Math.floor(row / CELLS_PER_TILE);
    const gridY = Math.floor(column / CELLS_PER_TILE);
    const key = tileKey(map, gridX, gridY);
    if (key === this.#latestKey && this.#latest) return this.#latest;
    this.#latest = this.#tiles.get(key) ?? this.#keep(key, buildSolidTile(this.#atlas, map, gridX, gridY));
    this.#latestKey = key;
    return this.#latest;
  }

  /** Makes room by forgetting the tiles that were built first. */
  #keep(key: number, tile: SolidTile): SolidTile {
    this.#bytes += tile.bytes;
    for (const [oldKey, old] of this.#tiles) {
      if (this.#bytes <= this.#maxBytes) break;
      this.#tiles.delete(oldKey);
      this.#bytes -= old.bytes;
    }
    this.#tiles.set(key, tile);
    return tile;
  }
}
